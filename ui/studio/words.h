// The engine's values as a designer reads them.
#pragma once

#include <QString>
#include <QUrl>

#include <filesystem>

#include "engine/analysis/clip/clip_measures.h"

namespace throng {

struct Node;
struct Project;

inline constexpr const char* kEngineContext = "Engine";

inline QString to_text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}
/// The engine's own words in the user's language: a label or the help of a node, a property, a port or a
/// template. Never a name that the user gave.
QString translated(const std::string& engine_words);
/// `node_title`, translated unless it is the user's.
QString node_text(const Project& project, const Node& node);
QString path_text(const std::filesystem::path& path);
std::filesystem::path to_path(const QUrl& url);

/// "1 clip", "1,200 clips".
QString counted(std::size_t count, const QString& noun);
QString capitalised(QString phrase);
QString seconds_text(float seconds);
QString speed_text(float speed_m_s);
/// "12°/s left", or "Straight".
QString turn_text(float turn_rad_s);
/// "Forwards", "To the left", or "On the spot".
QString direction_text(const Travel& travel);
QString slide_text(float slide_m_s);
QString activity_text(Activity activity);

}  // namespace throng

#pragma once

#include <QString>

#include <optional>

namespace throng {

/// How well what was typed names `text`: higher is better, and none is no match. Each typed word must be in
/// the text, in any order, and may leave letters out or be initials: "imp fol" and "iaf" find "Import a
/// folder".
std::optional<int> fuzzy_score(const QString& typed, const QString& text);

}  // namespace throng

#pragma once

#include <QImage>

#include <functional>
#include <map>

#include "engine/document/project.h"
#include "ui/studio/background.h"
#include "ui/viewport/thumbnail.h"

namespace throng {

/// The library's pictures. Each is painted in the background when first asked for, and is null till then.
class Thumbnails {
public:
    explicit Thumbnails(std::function<void()> on_painted) : on_painted_(std::move(on_painted)) {}

    void set_colors(const ThumbnailColors& colors) { colors_ = colors; }
    QImage of_clip(const Project& project, const ClipEntry& clip);
    QImage of_character(const Project& project, const CharacterEntry& character);
    QImage of_prop(const Source& prop);
    /// Frees the pictures of items that have left the project.
    void keep_only(const Project& project);

private:
    /// All that a picture depends on.
    struct Subject {
        std::shared_ptr<const AnalysedAsset> data;
        std::string take;
        std::optional<Interval> trim;
        CharacterEntry character;
        QRgb color = 0;
        bool operator==(const Subject&) const = default;
    };
    struct Entry {
        Subject subject;
        QImage image;
    };

    /// Whether the item's picture is missing or out of date; it then counts as on its way.
    bool claim(Id item, const Subject& subject);
    void paint(Id item, std::function<QImage()> painter);

    std::function<void()> on_painted_;
    ThumbnailColors colors_;
    std::map<Id, Entry> entries_;
    Background background_;
};

}  // namespace throng

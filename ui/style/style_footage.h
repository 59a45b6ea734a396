// What the window shows of a style: a clip before and after it, and a small picture.
#pragma once

#include <map>

#include "engine/document/project.h"
#include "ui/viewport/thumbnail.h"

namespace throng {

/// All that a before and after depends on, but for the style.
struct StyleStage {
    std::vector<Source> sources;
    ClipEntry clip;
    CharacterEntry wearer;
    bool operator==(const StyleStage&) const = default;
};

struct StyleFootage {
    StyleStage stage;
    Character character;
    Rig standard;
    std::shared_ptr<const Motion>
        plain;  ///< On the standard rig. A loop goes round many times, for the noise.
    std::shared_ptr<const Motion> before;  ///< These two are on the character.
    std::shared_ptr<const Motion> after;
};

/// It is slow, and takes what has not changed from `earlier`.
StyleFootage make_style_footage(const Project& project, const StyleStage& stage, const Style& style,
                                StyleFootage earlier);

/// Stick figures in mid-stride, each painted once.
class StylePictures {
public:
    QImage of(const std::string& name, const std::shared_ptr<const Style>& style,
              const ThumbnailColors& colors);

private:
    struct Painted {
        std::shared_ptr<const Style> style;
        QColor body;
        QImage image;
    };

    std::map<std::string, Painted> painted_;
};

}  // namespace throng

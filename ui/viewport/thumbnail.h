// Small square pictures on a transparent ground. They need no window, and any thread may make them.
#pragma once

#include <QColor>
#include <QImage>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/character.h"

namespace throng {

struct ThumbnailColors {
    QColor body;
    QColor left;
    QColor right;
};

/// A stick figure in the pose that says most about the clip. `size` is in pixels.
QImage clip_thumbnail(const Rig& rig, const Clip& clip, const ClipMeasures& measures, int size,
                      const ThumbnailColors& colors);

/// A model as it was made, shaded.
QImage model_thumbnail(const Model& model, int size);

/// A character standing at ease, with the parts that its first agent shows.
QImage character_thumbnail(const Character& character, int size);

}  // namespace throng

#pragma once

#include "app/model_reader/scene.h"

struct aiScene;

namespace throng::model_reader {

/// The result points into `source`.
Scene index_scene(const aiScene& source);

/// Collada often has an animation for each bone. Joins those that follow each other and share no node.
void join_partial_animations(Scene& scene);

}  // namespace throng::model_reader

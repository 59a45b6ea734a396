#pragma once

#include "engine/core/random.h"
#include "engine/document/project.h"

namespace throng::test {

/// The plaza on the built-in clips.
Project plaza_of(int agents);

/// One edit such as the window makes: to the scene, a behaviour, the animation, a clip or the crowd. It may
/// leave the project with an error, and keeps the number of agents within a tenth of `agents`.
void edit_at_random(Project& project, int agents, Random& random);

}  // namespace throng::test

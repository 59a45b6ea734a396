#pragma once

#include "engine/export/kit/kit_clips.h"

namespace throng {

/// The project's animation for one character, with nested machines laid out flat. The clips and cycles
/// that it plays are added to the kit. It has no state only if the character has nothing to play.
Controller make_controller(KitClips& clips, Export& made);

}  // namespace throng

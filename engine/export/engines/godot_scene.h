// Godot's text scenes. Versions 3 and 4 differ in how they spell things, and hardly in what they hold.
#pragma once

#include "engine/export/kit/kit.h"

namespace throng {

enum class Godot { three, four };

/// A string in Godot's files.
std::string godot_quoted(std::string_view text);

/// The model, an AnimationTree and the controller, for "characters/STEM.tscn".
std::string godot_character_scene(const Kit& kit, Godot version);

/// The characters in a row, under the script that lets one drive them.
std::string godot_main_scene(std::span<const Kit> kits, Godot version);

}  // namespace throng

#pragma once

#include "engine/animation/character.h"
#include "engine/document/project.h"

namespace throng {

/// The rig on which a project keeps its humanoid motion: it has the proportions of most of its locomotion.
Rig project_standard_rig(const Project& project);

/// A character's rig, at the size that the user chose.
Rig character_rig(const Project& project, const CharacterEntry& entry);

/// A character with its size, parts and props settled. One with no mesh gets a fitted body.
Character bake_character(const Project& project, const CharacterEntry& entry);

}  // namespace throng

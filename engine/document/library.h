// Edits of a project's sources, clips and characters that touch more than one field.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/document/project.h"

namespace throng {

/// The mannequin, the built-in clips, a matching graph and a first state machine.
Project new_project();

enum class ImportAs {
    found,      ///< Its clips, and a character if it has a body of its own.
    character,  ///< A character even with no mesh; a humanoid's clips stay out of locomotion.
};

/// Adds an imported file, whose id is given here. A file that the project has already is re-imported.
/// The first character of the user's own takes the mannequin's place in the crowd.
Id add_source(Project& project, Source source, ImportAs use = ImportAs::found);

/// Makes the crowd of these sources' characters alone. An empty list changes nothing.
void cast_only(Project& project, std::span<const Id> sources);

/// Gives a source new contents. Clips keep their names and corrections; new takes get entries, and the
/// entries of takes that are gone are removed. Returns the names of those.
std::vector<std::string> replace_source(Project& project, Id id, Source contents);

/// Removes clips, characters and props, and the sources that are then unused. The mannequin stays.
void remove_items(Project& project, std::span<const Id> ids);

/// Makes a clip play what another does, keeping its own name, tags and uses. The other is removed.
void replace_clip(Project& project, Id clip, Id replacement);

/// Cuts a clip in two at a time inside its trim, and returns the second part; none for another time.
Id split_clip(Project& project, Id clip, float time_s);

/// Brings back the built-in clips that were removed.
void restore_built_in_clips(Project& project);

/// `wanted`, with a number if a clip has that name already.
std::string unused_clip_name(const Project& project, const std::string& wanted);

}  // namespace throng

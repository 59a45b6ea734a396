// A clip on its own body beside the same clip on another.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/animation/character.h"
#include "engine/document/project.h"

namespace throng {

/// The clips that show how a character or a skeleton is retargeted: every humanoid clip for a humanoid
/// character, and otherwise the source's own.
std::vector<const ClipEntry*> clips_to_compare(const Project& project, const CharacterEntry& subject);

/// The index of the one most like a plain walk.
int most_like_a_walk(const Project& project, const std::vector<const ClipEntry*>& clips);

/// The slow part of a comparison, made off the GUI thread.
struct Footage {
    std::shared_ptr<const Motion> motion;
    Character performer;  ///< The clip's own body.
    Rig standard;         ///< The crowd's clips pass through it, so these do too.
    Character mannequin;  ///< Shows the result where the subject is a bare skeleton.
};

Footage make_footage(const Project& project, const ClipEntry& clip);

/// Gives both bodies' local poses for any frame. They walk on the spot, so that they stay side by side.
class Comparison {
public:
    Comparison(const Footage& footage, const Rig& from, const Character& to);

    Pose source_pose(float frame) const;
    Pose result_pose(float frame) const;
    /// Frames of the clip in a second of the result.
    float frames_per_second() const;

private:
    std::shared_ptr<const Motion> motion_;
    Skeleton from_;
    Skeleton to_;
    std::vector<std::pair<Retargeter, int>> steps_;  ///< With the joints that each leads to.
};

}  // namespace throng

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/math.h"

namespace throng {

inline constexpr int kNoJoint = -1;
inline constexpr int kMaxJoints = 1024;

/// One transform for each joint: a local pose is relative to the parents, a model pose to the character.
using Pose = std::vector<Transform>;
using PoseView = std::span<const Transform>;
using PoseSpan = std::span<Transform>;

/// Joints, parents first. There may be several roots.
struct Skeleton {
    std::vector<std::string> names;  ///< Unique.
    std::vector<int> parents;        ///< kNoJoint for a root.
    Pose rest;                       ///< Local. Meshes are bound in this pose.

    int size() const { return static_cast<int>(parents.size()); }
    int add(std::string name, int parent, const Transform& local);
    /// kNoJoint if there is none.
    int find(std::string_view name) const;
    /// True also for `joint == ancestor`.
    bool descends_from(int joint, int ancestor) const;
    bool operator==(const Skeleton&) const = default;
};

/// Forward kinematics and its inverse. Input and output may be the same span.
void local_to_model(const Skeleton& skeleton, PoseView local, PoseSpan model);
void model_to_local(const Skeleton& skeleton, PoseView model, PoseSpan local);
Pose model_pose(const Skeleton& skeleton, PoseView local);

}  // namespace throng

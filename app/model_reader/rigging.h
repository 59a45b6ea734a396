#pragma once

#include <vector>

#include "app/model_reader/scene.h"
#include "engine/animation/skeleton.h"

namespace throng::model_reader {

/// A scene's skeleton, and how it lies among the nodes.
struct Rigging {
    Skeleton skeleton;
    std::vector<int> nodes;     ///< Of each joint.
    std::vector<int> carriers;  ///< For each node, the nearest joint at or above it, or kNoJoint.
    std::vector<Affine> rest;   ///< For each node, in model space.

    /// The rigid local pose in which each joint is where its node's model matrix puts it.
    void pose_from(const std::vector<Affine>& matrices, PoseSpan local) const;
};

Rigging find_rigging(const Scene& scene);

}  // namespace throng::model_reader

#pragma once

#include <memory>

#include "engine/graph/pose_node.h"

namespace throng {

/// A graph made ready for one set of motions.
class CompiledGraph {
public:
    static Result<std::shared_ptr<const CompiledGraph>> compile(const Graph& graph,
                                                                const NodeRegistry& registry,
                                                                std::shared_ptr<const MotionSet> motions);

    explicit CompiledGraph(std::unique_ptr<const PoseNode> output) : output_(std::move(output)) {}

    const PoseNode& output() const { return *output_; }

private:
    std::unique_ptr<const PoseNode> output_;
};

}  // namespace throng

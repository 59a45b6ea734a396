// The one compiled node behind every type that styles a pose.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/graph/nodes/node_types.h"

namespace throng {

/// The sum of a constant, an input and a property of the agent, each of which may be absent.
struct StyleDial {
    Numbers constant{};
    const ValueNode* input = nullptr;
    int parameter = -1;
    /// Agents lie evenly round a circle of length 1. The constant is for those on this arc of it.
    float share = 1;
    float share_start = 0;

    bool moves() const { return input != nullptr || parameter >= 0; }
    bool is_used() const { return constant != Numbers{} || moves(); }
    float read(const AgentContext& context, std::size_t place = 0) const;
};

struct StyleLayer {
    std::string name;
    std::shared_ptr<const Style> style;
    StyleDial weight;
};

struct Styling {
    std::vector<StyleLayer> layers;
    StyleDial emotion;
    StyleDial energy;
    StyleDial variation;
    float fade_s = 0;
};

/// The project's style of that name, or else the built-in one. Null, with a warning, if there is neither.
std::shared_ptr<const Style> find_style(NodeCompiler& compiler, const std::string& name);

/// Styles the input "pose". It adds the layers that the emotion and the variation need.
CompiledPose compile_styling(NodeCompiler& compiler, Styling styling);

}  // namespace throng

// The basic types one by one, and what their descriptions share.
#pragma once

#include <string>
#include <vector>

#include "engine/graph/node_compiler.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {

using CompiledPose = Result<std::unique_ptr<PoseNode>>;

NodeType clip_type();
NodeType state_machine_type();
NodeType any_state_type();
NodeType blend_tree_type();
NodeType output_type();
NodeType blend_type();
NodeType direct_blend_type();
NodeType style_blend_type();
NodeType switch_type();
NodeType layer_type();
std::vector<NodeType> value_types();

/// The first choice is the default.
PropertyType choice_property(std::string key, std::string label, std::string help,
                             std::vector<Choice> choices);
/// Names a clip, a parameter or a child.
PropertyType reference_property(std::string key, std::string label, std::string help, Picker picker);
PropertyType only_where(bool (*applies)(const Properties&, const Graph&), PropertyType property);

/// The place of the stored choice among those offered, as an enum in the same order.
template <typename Enum>
Enum chosen(const PropertyReader& reader, std::string_view key) {
    const auto value = reader.get<std::string>(key);
    const auto property = std::find_if(reader.types.begin(), reader.types.end(),
                                       [&](const PropertyType& type) { return type.key == key; });
    const std::vector<Choice>& choices = property->choices;
    return static_cast<Enum>(std::find_if(choices.begin(), choices.end(),
                                          [&](const Choice& choice) { return choice.key == value; }) -
                             choices.begin());
}

template <typename Enum>
Enum chosen(const NodeCompiler& compiler, std::string_view key) {
    return chosen<Enum>({compiler.node().properties, compiler.type().properties}, key);
}

/// The parameter that the key "parameter" names, or null.
const Parameter* parameter_in(const Properties& stored, const Graph& graph);

inline constexpr int kMostPoseInputs = 8;

/// "count": how many poses a node takes.
PropertyType pose_count_property();
int pose_count(const Properties& stored);
/// The key of a numbered port: "pose_1" for the index 0.
std::string numbered(const std::string& stem, int index);

/// A pose node whose state is a plain struct that means the same in any bake.
template <typename State>
class PlainStateNode : public PoseNode {
protected:
    State& state_of(const AgentContext& context) const { return state_in<State>(context.block); }
    std::size_t state_bytes() const override { return sizeof(State); }
    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        state_in<State>(block) =
            static_cast<const PlainStateNode&>(earlier).template state_in<State>(earlier_block);
        return true;
    }
};

}  // namespace throng

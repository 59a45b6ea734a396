// From a pack's descriptions to the registry's.
#pragma once

#include "engine/graph/node_registry.h"
#include "engine/runtime/include/throng/plugin.h"

namespace throng {

/// Finds the first thing in the descriptions that the host could not work with.
Result<> check_pack(const ThrongPack* pack);

/// Of a pack that has passed the check.
NodeType describe_pack_node(const ThrongPack& pack, const ThrongNodeType& node);

/// Of a kind of setting that can be an input.
DataType data_type_of_setting(int kind);

inline std::span<const ThrongSetting> settings_of(const ThrongNodeType& node) {
    return {node.settings, static_cast<std::size_t>(node.setting_count)};
}

Result<std::unique_ptr<BehaviourNode>> compile_pack_behaviour(BehaviourCompiler& compiler);
Result<std::unique_ptr<PoseNode>> compile_pack_pose(NodeCompiler& compiler);
Result<std::unique_ptr<ValueNode>> compile_pack_value(NodeCompiler& compiler, std::string_view output);

}  // namespace throng

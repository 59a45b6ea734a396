// The basic node types. docs/node-reference.md lists their ports, properties and tables.
#pragma once

#include "engine/graph/node_registry.h"

namespace throng {

/// The keys of the types that other code makes or looks for.
namespace node_key {
inline constexpr const char* kClip = "clip";
inline constexpr const char* kBlendSpace = "blend_space";
inline constexpr const char* kBlendTree = "blend_tree";
inline constexpr const char* kOutput = "output";
inline constexpr const char* kStateMachine = "state_machine";
inline constexpr const char* kAnyState = "any_state";
inline constexpr const char* kTransition = "transition";
inline constexpr const char* kParameter = "parameter";
inline constexpr const char* kConvert = "convert";
inline constexpr const char* kComment = "comment";
}  // namespace node_key

void add_basic_nodes(NodeRegistry& registry);

}  // namespace throng

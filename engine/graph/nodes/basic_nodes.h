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
inline constexpr const char* kBehaviour = "behaviour";  ///< A root that holds a behaviour tree.
inline constexpr const char* kBehaviourRoot = "behaviour_root";
inline constexpr const char* kBranch = "branch";  ///< The link from a parent to a child in such a tree.
inline constexpr const char* kScene = "scene";    ///< The root that holds the scene's items.
}  // namespace node_key

void add_basic_nodes(NodeRegistry& registry);

/// A pose input that may stay empty, and says so in its label.
Port optional_pose(std::string key, const std::string& label);
bool is_optional(const Port& port);

/// What is stored under a key if it has this type, for where no description is at hand.
template <typename T>
T stored_or(const Properties& stored, const std::string& key, T otherwise) {
    const auto found = stored.find(key);
    const T* held = found == stored.end() ? nullptr : std::get_if<T>(&found->second);
    return held != nullptr ? *held : otherwise;
}

}  // namespace throng

// What a graph holds and how it reads. Types are those of `built_in_nodes()`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/document/project.h"
#include "engine/graph/node_registry.h"

namespace throng {

/// Never fails: an unknown key gives a type that has nothing and goes nowhere.
const NodeType& type_named(const std::string& key);

bool can_go_in(const NodeType& type, Contents contents);
/// The same, but for what only comes with its container.
bool can_be_added(const NodeType& type, Contents contents);

/// Whether it can be neither deleted nor copied: a root, a tree's output or top, or Any State.
bool is_fixed(const Node& node);

/// A blend tree's output, a behaviour tree's top, or a machine's Any State.
Id fixture_of(const Graph& graph, Id container);

/// What the node with this id holds; none for any other id.
Contents contents_of(const Graph& graph, Id container);

/// The types that the palette offers in a container, in the registry's order.
std::vector<const NodeType*> addable_types(const Graph& graph, Id container);

/// Whether it gives a pose and lies in a state machine.
bool is_state(const Graph& graph, const Node& node);

/// The state in which a machine starts: the chosen one, or else the oldest. None if it has no state.
Id default_state(const Graph& graph, Id machine);

/// The type of a node or a link in its place: a state has the action tables too. It is a copy.
NodeType type_in_place(const Graph& graph, Id node_or_link);

/// The ports that links may join. A node in a state machine has none.
Ports ports_in_place(const Graph& graph, const Node& node);

/// Its name, or else its clip's or its parameter's, or what it does.
std::string node_title(const Project& project, const Node& node);

/// When a transition is taken, in a few words: "Speed > 0.1 and Crouch", "at 90%", "never".
std::string transition_summary(const Graph& graph, const Link& link);

/// These nodes and all that lies inside them, in the graph's order.
std::vector<Id> with_contents(const Graph& graph, std::span<const Id> nodes);

/// From the root down to the node, for a breadcrumb.
std::vector<Id> path_to(const Graph& graph, Id node);

/// The nodes and links that name a clip or a parameter.
std::vector<Id> users_of(const Graph& graph, Id clip_or_parameter);

/// The clips that the animation names, each once. They may have been deleted.
std::vector<Id> clips_named_by(const Graph& graph);
/// The same, with those of the behaviours and the scene.
std::vector<Id> all_clips_named_by(const Graph& graph);

/// Of a clip, a parameter, a source or a node; empty for one that is gone.
std::string name_of_item(const Project& project, Id item);

/// The clips, parameters, models or nodes that a property may name. A node picker with no type takes any
/// item of the scene that has a position.
std::vector<Id> pickable_items(const Project& project, const PropertyType& property);
/// The first of those with this name.
Id item_named(const Project& project, const PropertyType& property, const std::string& name);

/// What a property with `Picker::joint` may be: the humanoid roles, and the joints of generic characters.
std::vector<Choice> joint_choices(const Project& project);

}  // namespace throng

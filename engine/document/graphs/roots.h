// The roots of `Project::graph` beside the animation: any number of behaviours, and at most one scene.
#pragma once

#include <string>
#include <vector>

#include "engine/document/project.h"

namespace throng {

/// Oldest first.
std::vector<Id> behaviours_of(const Graph& graph);
Id behaviour_named(const Graph& graph, const std::string& name);

/// An empty tree. A name that another behaviour has gets a number. None if the graph is full.
Id add_behaviour(Project& project, const std::string& name);
void rename_behaviour(Graph& graph, Id behaviour, const std::string& name);
Id duplicate_behaviour(Project& project, Id behaviour);

/// Deletes a behaviour or the scene. Those who had the behaviour have none; subtree nodes that named it
/// stay, and are listed as problems.
void delete_root(Graph& graph, Id root);

/// A behaviour's tags, which are stored as one text with commas between them.
std::vector<std::string> split_tags(const std::string& text);

/// None if the project has no scene.
Id scene_of(const Graph& graph);
Id find_or_add_scene(Project& project);

/// The scene's items that can have a behaviour: placed agents, populations and entrances.
std::vector<Id> recruiters_of(const Graph& graph);
Id behaviour_given_to(const Graph& graph, Id recruiter);
void give_behaviour(Graph& graph, Id recruiter, Id behaviour);

/// The root in which a node or a link lies.
Id root_of(const Graph& graph, Id node_or_link);

/// The animation, and the parameters but for the scene's and those that only behaviours or the scene name.
Graph animation_of(const Graph& graph);

/// The behaviours and the scene, and the parameters but for those that only the animation names or sets.
Graph without_animation(const Graph& graph);

/// In a behaviour tree, in the order in which they run.
std::vector<Id> children_of(const Graph& graph, Id node);

/// Whether it is the root of a behaviour tree, or can be a child in one.
bool is_ticked(const Node& node);

}  // namespace throng

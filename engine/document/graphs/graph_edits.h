// Edits of `Project::graph`, to be called inside a history's edit. One that cannot be made, or is given an
// id that is gone, changes nothing and returns no id.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "engine/document/project.h"

namespace throng {

/// A container comes with what it needs inside. The first state of a machine becomes its default one, and
/// the first pose or action in a tree is linked to its output or its top.
Id add_node(Project& project, Id container, const std::string& type, CanvasPoint position);

/// Whether `add_node_for` takes this clip or parameter there. A behaviour tree also takes another
/// behaviour, or an item of the scene.
bool can_add_node_for(const Project& project, Id container, Id clip_or_parameter);
Id add_node_for(Project& project, Id container, Id clip_or_parameter, CanvasPoint position);

/// Deletes nodes, with their contents and links, and links. The root, a tree's output and Any State stay.
void delete_from_graph(Graph& graph, std::span<const Id> nodes_and_links);

void move_nodes(Graph& graph, std::span<const Id> nodes, CanvasPoint by);

/// Sets a property of a node or a link. Links to ports that it takes away, or whose type it changes, go.
void set_property(Graph& graph, Id node_or_link, const std::string& key, Value value);

void set_default_state(Graph& graph, Id state);

/// Adds a condition that suits the parameter's type to a transition.
void add_condition(Graph& graph, Id transition, Id parameter);

/// One end of a link. The ends of a transition or a branch have no port.
struct LinkEnd {
    Id node;
    std::string port;
};

struct LinkVerdict {
    enum class Answer { yes, converted, no };

    Answer answer = Answer::no;
    std::string reason;  ///< A sentence: why not, or what the conversion does.
    explicit operator bool() const { return answer != Answer::no; }
};

/// Whether a link between ports joins an output and an input that exist and are of one type.
bool fits_its_ports(const Graph& graph, const Link& link);

/// From an output to an input, from state to state, or from a parent to a child.
LinkVerdict can_link(const Graph& graph, const LinkEnd& from, const LinkEnd& to);

/// Adds a transition, or a link that replaces what the input had, through a conversion node if need be.
/// A pose that went to its tree's output leaves it, and the node that it now feeds takes its place there.
/// A branch replaces the child's other one, and that of a parent that takes only one child.
/// Returns the link that arrives at `to`.
Id add_link(Project& project, const LinkEnd& from, const LinkEnd& to);

/// A name that another parameter has gets a number, and an empty one is made from the type.
Id add_parameter(Project& project, const std::string& name, DataType type);
void rename_parameter(Graph& graph, Id parameter, const std::string& name);
/// Its initial value is converted, and so are the links from its nodes.
void retype_parameter(Project& project, Id parameter, DataType type);
/// Its nodes and actions go too. Conditions on it stay, are never met, and are listed as problems.
void delete_parameter(Graph& graph, Id parameter);

/// Makes what names one clip name another. With no other, table rows that name it go, and nodes stay;
/// the scene's slots stay too, without it.
void redirect_clip(Graph& graph, Id clip, Id replacement);

}  // namespace throng

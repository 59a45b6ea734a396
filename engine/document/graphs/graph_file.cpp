#include "engine/document/graphs/graph_file.h"

#include <set>

#include "engine/core/files.h"
#include "engine/document/file/project_json.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

using project_file::StoredGraph;
using IdMap = std::map<Id, Id>;

constexpr CanvasPoint kBeside{32, 32};

/// An id that the map lacks becomes none.
void change_ids(Graph& graph, const IdMap& ids) {
    const auto change = [&](Id& id) { id = ids.contains(id) ? ids.at(id) : Id(); };
    for_each_item(graph, [&](auto& item) {
        change(item.id);
        for_each_reference(item, change);
    });
    for (Node& node : graph.nodes) {
        change(node.parent);
    }
    for (Link& link : graph.links) {
        change(link.from);
        change(link.to);
    }
    for (Parameter& parameter : graph.parameters) {
        change(parameter.id);
    }
    change(graph.output);
}

constexpr const char* kModelKind = "model";

/// The models, or the nodes of one type, that have this name.
std::vector<Id> namesakes(const Project& project, const std::string& kind, const std::string& name) {
    std::vector<Id> items = pickable_items(
        project, {.picker = kind == kModelKind ? Picker::model : Picker::node, .node_type = kind});
    std::erase_if(items, [&](Id item) { return name_of_item(project, item) != name; });
    return items;
}

/// None for what is neither a model nor a node.
std::optional<project_file::OuterName> outer_name(const Project& project, Id id) {
    const Node* node = find_by_id(project.graph.nodes, id);
    project_file::OuterName outer{id, node != nullptr ? node->type : kModelKind, name_of_item(project, id)};
    const std::vector<Id> same = namesakes(project, outer.kind, outer.name);
    outer.namesakes_before = static_cast<int>(std::find(same.begin(), same.end(), id) - same.begin());
    return outer.namesakes_before < std::ssize(same) ? std::optional(outer) : std::nullopt;
}

/// Ids count from 1, so the same graph gives the same text in any project.
std::string to_text(const Project& project, const Graph& graph) {
    StoredGraph stored{graph};
    std::vector<project_file::OuterName> outer;
    IdMap ids;
    const auto number = [&](Id id) {
        return ids.emplace(id, Id{static_cast<std::uint32_t>(ids.size() + 1)}).second;
    };
    for_each_item(graph, [&](const auto& item) { number(item.id); });
    for (const Parameter& parameter : graph.parameters) {
        number(parameter.id);
    }
    for_each_item(graph, [&](const auto& item) {
        for_each_reference(item, [&](Id id) {
            if (!id || ids.contains(id)) {
                return;
            }
            if (const ClipEntry* clip = find_by_id(project.clips, id); clip != nullptr && number(id)) {
                stored.clips.push_back({ids[id], clip->name});
            } else if (auto other = outer_name(project, id); other && number(id)) {
                other->id = ids[id];
                outer.push_back(*other);
            }
        });
    });
    stored.outer = outer.empty() ? std::nullopt : std::optional(outer);
    change_ids(stored, ids);
    return project_file::write_graph_json(stored);
}

Result<StoredGraph> from_text(const std::string& text) {
    if (text.size() > kMaxGraphFileBytes) {
        return project_file::damaged_graph("It is larger than " + std::to_string(kMaxGraphFileBytes >> 20) +
                                           " MiB.");
    }
    Result<StoredGraph> stored = project_file::read_graph_json(text);
    const std::optional<std::string> fault = stored ? find_graph_fault(*stored) : std::nullopt;
    if (fault) {
        return project_file::damaged_graph(*fault);
    }
    return stored;
}

/// Finds clips, models and outer nodes by name, and returns the names that the project lacks. A node that
/// loses its clip is named after it, to say what it needs.
std::vector<std::string> match_names(const Project& project, StoredGraph& stored, IdMap& ids) {
    std::vector<std::string> missing;
    for (const project_file::ClipName& clip : stored.clips) {
        const auto found = std::find_if(project.clips.begin(), project.clips.end(),
                                        [&](const ClipEntry& entry) { return entry.name == clip.name; });
        if (found != project.clips.end()) {
            ids[clip.id] = found->id;
            continue;
        }
        missing.push_back(clip.name);
        for (Node& node : stored.nodes) {
            if (node.name.empty() && stored_or(node.properties, "clip", Id()) == clip.id) {
                node.name = clip.name;
            }
        }
    }
    for (const auto& outer : stored.outer.value_or(std::vector<project_file::OuterName>())) {
        const std::vector<Id> same = namesakes(project, outer.kind, outer.name);
        if (same.empty()) {
            missing.push_back(outer.name);
        } else {
            ids[outer.id] = same[std::min<std::size_t>(outer.namesakes_before, same.size() - 1)];
        }
    }
    ids.erase(Id());
    return missing;
}

/// Adds the nodes, links and parameters of a piece, under fresh ids. `ids` says what its clips are here.
void insert(Project& project, Graph& piece, IdMap ids) {
    Graph& graph = project.graph;
    const std::size_t known = graph.parameters.size();
    for (const Parameter& parameter : piece.parameters) {
        const auto own_end = graph.parameters.begin() + known;
        const auto same = std::find_if(graph.parameters.begin(), own_end, [&](const Parameter& own) {
            return own.name == parameter.name && own.type == parameter.type;
        });
        if (same != own_end) {
            ids[parameter.id] = same->id;
        } else if (Parameter* added = find_by_id(
                       graph.parameters,
                       ids[parameter.id] = add_parameter(project, parameter.name, parameter.type))) {
            added->initial = parameter.initial;
            added->source = parameter.source;
            added->scope = parameter.scope;
        }
    }
    for_each_item(piece, [&](const auto& item) { ids[item.id] = project.new_id(); });
    change_ids(piece, ids);
    graph.nodes.insert(graph.nodes.end(), piece.nodes.begin(), piece.nodes.end());
    graph.links.insert(graph.links.end(), piece.links.begin(), piece.links.end());
}

/// The nodes with their contents, the links among them and the parameters that they name. The outermost
/// nodes have no parent.
Graph piece_of(const Graph& graph, std::span<const Id> nodes) {
    const std::vector<Id> listed = with_contents(graph, nodes);
    const std::set<Id> inside(listed.begin(), listed.end());
    Graph piece;
    for (const Node& node : graph.nodes) {
        if (inside.contains(node.id)) {
            piece.nodes.emplace_back(node).parent = inside.contains(node.parent) ? node.parent : Id();
        }
    }
    std::copy_if(graph.links.begin(), graph.links.end(), std::back_inserter(piece.links),
                 [&](const Link& link) { return inside.contains(link.from) && inside.contains(link.to); });
    const std::set<Id> named = references_in(piece);
    std::copy_if(graph.parameters.begin(), graph.parameters.end(), std::back_inserter(piece.parameters),
                 [&](const Parameter& parameter) { return named.contains(parameter.id); });
    return piece;
}

std::vector<Id> nodes_where(const Graph& graph, const auto& holds) {
    std::vector<Id> ids;
    for (const Node& node : graph.nodes) {
        if (holds(node)) {
            ids.push_back(node.id);
        }
    }
    return ids;
}

std::vector<Id> copyable(const Graph& graph, std::span<const Id> nodes) {
    return nodes_where(graph, [&](const Node& node) {
        return std::find(nodes.begin(), nodes.end(), node.id) != nodes.end() && !is_fixed(node);
    });
}

CanvasPoint top_left(const Graph& piece) {
    CanvasPoint corner{std::numeric_limits<float>::max(), std::numeric_limits<float>::max()};
    for (const Node& node : piece.nodes) {
        if (!node.parent) {
            corner = {std::min(corner.x, node.position.x), std::min(corner.y, node.position.y)};
        }
    }
    return corner;
}

Result<std::vector<Id>> place(Project& project, Id container, const Graph& copied, const IdMap& clips,
                              CanvasPoint position) {
    const Contents contents = contents_of(project.graph, container);
    Graph piece = piece_of(copied, nodes_where(copied, [&](const Node& node) {
                               const NodeType& type = type_named(node.type);
                               return !node.parent && can_be_added(type, contents);
                           }));
    if (piece.nodes.empty()) {
        return fail("None of the copied nodes can go here.",
                    "Blends belong inside a blend tree, and actions inside a behaviour.");
    }
    std::erase_if(piece.links, [&](const Link& link) {
        const bool suits = link.type == node_key::kBranch
                               ? contents == Contents::behaviour_tree
                               : link.type.empty() != (contents == Contents::state_machine);
        return !find_by_id(piece.nodes, link.from)->parent && !suits;
    });
    Project changed = project;
    insert(changed, piece, clips);
    const std::vector<Id> outermost = nodes_where(piece, [](const Node& node) { return !node.parent; });
    const CanvasPoint corner = top_left(piece);
    move_nodes(changed.graph, outermost, {position.x - corner.x, position.y - corner.y});
    for (const Id id : outermost) {
        find_by_id(changed.graph.nodes, id)->parent = container;
    }
    if (const std::optional<std::string> fault = find_graph_fault(changed.graph)) {
        return fail("There is no room for the copied nodes. " + *fault, "Copy fewer, or put them elsewhere.");
    }
    project.graph = std::move(changed.graph);
    project.last_id = changed.last_id;
    return outermost;
}

/// What named an item of the old scene names its namesake in the new one.
void follow_scene_items(const Project& before, Project& after) {
    for (Node& node : after.graph.nodes) {
        for_each_reference(node, [&](Id& id) {
            const Node* old = find_by_id(before.graph.nodes, id);
            if (old != nullptr && find_by_id(after.graph.nodes, id) == nullptr) {
                const std::vector<Id> same = namesakes(after, old->type, node_title(before, *old));
                id = same.empty() ? id : same.front();
            }
        });
    }
}

}  // namespace

std::string copy_nodes(const Project& project, std::span<const Id> nodes) {
    const Graph piece = piece_of(project.graph, copyable(project.graph, nodes));
    return piece.nodes.empty() ? std::string() : to_text(project, piece);
}

Result<std::vector<Id>> paste_nodes(Project& project, Id container, const std::string& text,
                                    CanvasPoint position) {
    Result<StoredGraph> stored = from_text(text);
    if (!stored) {
        return fail("The clipboard holds no nodes that can be read. " + stored.error().cause,
                    "Copy some nodes first.");
    }
    IdMap clips;
    match_names(project, *stored, clips);
    return place(project, container, *stored, clips, position);
}

std::vector<Id> duplicate_nodes(Project& project, std::span<const Id> nodes) {
    const std::vector<Id> copied = copyable(project.graph, nodes);
    if (copied.empty()) {
        return {};
    }
    const Graph piece = piece_of(project.graph, copied);
    IdMap clips;
    for (const Id named : references_in(piece)) {
        clips[named] = named;
    }
    const CanvasPoint corner = top_left(piece);
    return place(project, find_by_id(project.graph.nodes, copied.front())->parent, piece, clips,
                 {corner.x + kBeside.x, corner.y + kBeside.y})
        .value_or(std::vector<Id>());
}

Result<> save_graph(const Project& project, const std::filesystem::path& path) {
    const std::string text = to_text(project, animation_of(project.graph));
    if (const Result<StoredGraph> readable = from_text(text); !readable) {
        return fail(readable.error().cause, "Nothing was written. Undo the last change, and save again.",
                    to_utf8(path));
    }
    return write_file_atomically(path, text);
}

Result<std::vector<std::string>> load_graph(Project& project, const std::filesystem::path& path) {
    Result<StoredGraph> stored = read_file(path, kMaxGraphFileBytes).and_then(from_text);
    if (stored && contents_of(*stored, stored->output) != Contents::state_machine) {
        stored = project_file::damaged_graph("Its output is not a state machine.");
    }
    if (!stored) {
        stored.error().file = to_utf8(path);
        return fail(stored.error());
    }
    IdMap clips;
    std::vector<std::string> missing = match_names(project, *stored, clips);
    Project changed = project;
    changed.graph = without_animation(project.graph);
    Graph animation = animation_of(*stored);
    insert(changed, animation, std::move(clips));
    changed.graph.output = animation.output;
    if (const std::optional<std::string> fault = find_graph_fault(changed.graph)) {
        return fail("There is no room for this graph. " + *fault, "Delete some behaviours first.",
                    to_utf8(path));
    }
    project = std::move(changed);
    return missing;
}

std::string root_to_text(const Project& project, Id root) {
    std::vector<Id> roots{root};
    const std::vector<Id> behaviours = behaviours_of(project.graph);
    Graph piece;
    for (std::size_t known = 0; known != roots.size();) {
        known = roots.size();
        piece = piece_of(project.graph, roots);
        const std::set<Id> named = references_in(piece);
        roots = {root};
        std::copy_if(behaviours.begin(), behaviours.end(), std::back_inserter(roots),
                     [&](Id behaviour) { return behaviour != root && named.contains(behaviour); });
    }
    piece.output = root;
    return to_text(project, piece);
}

Result<AddedRoot> add_root_from_text(Project& project, const std::string& text, const std::string& type) {
    Result<StoredGraph> stored = from_text(text);
    if (!stored) {
        return fail(stored.error());
    }
    const Node* root = find_by_id(stored->nodes, stored->output);
    if (root == nullptr || root->type != type) {
        return fail("It holds no " + type + ".", "Choose a " + type + " that Throng saved.");
    }
    IdMap ids;
    AddedRoot added{.missing = match_names(project, *stored, ids)};
    std::vector<Id> wanted{stored->output};
    for (const Id behaviour : behaviours_of(*stored)) {
        const Id own = behaviour_named(project.graph, find_by_id(stored->nodes, behaviour)->name);
        if (own) {
            ids[behaviour] = own;
        } else {
            wanted.push_back(behaviour);
        }
    }
    Graph piece = piece_of(*stored, wanted);
    piece.output = stored->output;
    Project changed = project;
    if (type == node_key::kScene) {
        delete_root(changed.graph, scene_of(changed.graph));
    }
    insert(changed, piece, ids);
    added.root = piece.output;
    rename_behaviour(changed.graph, added.root, root->name);
    if (type == node_key::kScene) {
        follow_scene_items(project, changed);
    }
    if (const std::optional<std::string> fault = find_graph_fault(changed.graph)) {
        return fail("There is no room for it. " + *fault, "Delete what the project does not need.");
    }
    project = std::move(changed);
    return added;
}

}  // namespace throng

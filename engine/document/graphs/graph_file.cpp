#include "engine/document/graphs/graph_file.h"

#include <set>

#include "engine/core/files.h"
#include "engine/document/file/project_json.h"
#include "engine/document/graphs/graph_check.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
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

std::set<Id> references_in(const Graph& graph) {
    std::set<Id> named;
    for_each_item(graph,
                  [&](const auto& item) { for_each_reference(item, [&](Id id) { named.insert(id); }); });
    return named;
}

/// Ids count from 1, so the same graph gives the same text in any project.
std::string to_text(const Project& project, const Graph& graph) {
    StoredGraph stored{graph};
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
            if (const ClipEntry* clip = find_by_id(project.clips, id); clip != nullptr && number(id)) {
                stored.clips.push_back({ids[id], clip->name});
            }
        });
    });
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

/// Finds clips by name, and returns the names that the project lacks. A node that loses its clip is named
/// after it, to say what it needs.
std::vector<std::string> match_clips(const Project& project, StoredGraph& stored, IdMap& ids) {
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
                               return !node.parent && !type.category.empty() && can_go_in(type, contents);
                           }));
    if (piece.nodes.empty()) {
        return fail("None of the copied nodes can go here.", "Blends and values belong inside a blend tree.");
    }
    std::erase_if(piece.links, [&](const Link& link) {
        return !find_by_id(piece.nodes, link.from)->parent &&
               link.type.empty() != (contents == Contents::blend_tree);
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
    match_clips(project, *stored, clips);
    return place(project, container, *stored, clips, position);
}

std::vector<Id> duplicate_nodes(Project& project, std::span<const Id> nodes) {
    const std::vector<Id> copied = copyable(project.graph, nodes);
    if (copied.empty()) {
        return {};
    }
    const Graph piece = piece_of(project.graph, copied);
    IdMap clips;
    for (const Id clip : clips_named_by(piece)) {
        clips[clip] = clip;
    }
    const CanvasPoint corner = top_left(piece);
    return place(project, find_by_id(project.graph.nodes, copied.front())->parent, piece, clips,
                 {corner.x + kBeside.x, corner.y + kBeside.y})
        .value_or(std::vector<Id>());
}

Result<> save_graph(const Project& project, const std::filesystem::path& path) {
    const std::string text = to_text(project, project.graph);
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
    std::vector<std::string> missing = match_clips(project, *stored, clips);
    project.graph = {};
    insert(project, *stored, std::move(clips));
    project.graph.output = stored->output;
    return missing;
}

}  // namespace throng

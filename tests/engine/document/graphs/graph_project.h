#pragma once

#include <gtest/gtest.h>

#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/library.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "tests/support/folders.h"

namespace throng::test {

/// A new project, with its first machine.
class GraphProject : public testing::Test {
protected:
    Id add(Id container, const std::string& type) { return add_node(project_, container, type, {}); }
    Node& node(Id id) { return *find_by_id(graph_.nodes, id); }

    Id clip_named(const std::string& name) const {
        const auto found = std::find_if(project_.clips.begin(), project_.clips.end(),
                                        [&](const ClipEntry& clip) { return clip.name == name; });
        return found == project_.clips.end() ? Id() : found->id;
    }

    Id node_titled(const std::string& title) const {
        const auto found = std::find_if(graph_.nodes.begin(), graph_.nodes.end(), [&](const Node& node) {
            return node_title(project_, node) == title;
        });
        return found == graph_.nodes.end() ? Id() : found->id;
    }

    /// The node that feeds an input.
    Id source_of(Id to, const std::string& input) const {
        const auto found = std::find_if(graph_.links.begin(), graph_.links.end(), [&](const Link& link) {
            return link.to == to && link.input == input;
        });
        return found == graph_.links.end() ? Id() : found->from;
    }

    Project project_ = new_project();
    Graph& graph_ = project_.graph;
    Id root_ = graph_.output;
    ScratchFolder folder_;
};

inline bool says(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

inline CanvasPoint size_for_layout(const Node& node) {
    return {120 + static_cast<float>(node.id.value % 5) * 20,
            40 + static_cast<float>(node.id.value % 7) * 15};
}

/// Whether any two nodes of one container touch.
inline bool has_overlap(const Graph& graph, const auto& size_of) {
    for (const Node& a : graph.nodes) {
        for (const Node& b : graph.nodes) {
            const CanvasPoint apart{b.position.x - a.position.x, b.position.y - a.position.y};
            if (a.id < b.id && a.parent == b.parent && apart.x < size_of(a).x && -apart.x < size_of(b).x &&
                apart.y < size_of(a).y && -apart.y < size_of(b).y) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace throng::test

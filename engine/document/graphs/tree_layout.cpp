#include "engine/document/graphs/tree_layout.h"

#include <cmath>
#include <set>

#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

constexpr float kSiblingGap = 24;
constexpr float kLevelGap = 40;
constexpr CanvasPoint kValueGap{28, 6};

/// A node with the values that feed it. They are placed relative to the middle of its top edge.
struct Cluster {
    std::vector<Node*> nodes;
    float left = 0;
    float right = 0;
    float height = 0;
    std::vector<int> children;
    float offset = 0;  ///< From its parent's middle.
    float top = 0;
};

/// Room that a branch takes.
struct Patch {
    float left;
    float right;
    float top;
    float bottom;
};

/// How far right `next` must go to clear `placed`.
float clearance(const std::vector<Patch>& placed, const std::vector<Patch>& next) {
    float shift = 0;
    for (const Patch& a : placed) {
        for (const Patch& b : next) {
            if (a.top < b.bottom + kSiblingGap && b.top < a.bottom + kSiblingGap) {
                shift = std::max(shift, a.right + kSiblingGap - b.left);
            }
        }
    }
    return shift;
}

class TreeLayout {
public:
    TreeLayout(Graph& graph, const NodeSize& size_of) : graph_(graph), size_of_(size_of) {}

    void lay_out(const std::vector<Id>& tops) {
        Cluster forest;
        for (const Id top : tops) {
            if (!taken_.contains(top)) {
                forest.children.push_back(gather(top));
            }
        }
        pack(forest.children, 0);
        for (const int top : forest.children) {
            settle(top, -clusters_[forest.children.front()].offset);
        }
    }

private:
    std::vector<Node*> take_sources(const std::vector<Node*>& fed) {
        std::vector<Node*> sources;
        for (const Node* node : fed) {
            for (const Port& port : ports_in_place(graph_, *node).inputs) {
                for (const Link& link : graph_.links) {
                    if (link.to != node->id || link.input != port.key) {
                        continue;
                    }
                    Node* source = find_by_id(graph_.nodes, link.from);
                    if (!is_ticked(*source) && taken_.insert(link.from).second) {
                        sources.push_back(source);
                    }
                }
            }
        }
        return sources;
    }

    Cluster cluster_round(Node& node) {
        const CanvasPoint size = size_of_(node);
        Cluster cluster{{&node}, -size.x / 2, size.x / 2, size.y};
        node.position = {cluster.left, 0};
        for (auto column = take_sources({&node}); !column.empty(); column = take_sources(column)) {
            const float right = cluster.left - kValueGap.x;
            float y = 0;
            for (Node* value : column) {
                const CanvasPoint own = size_of_(*value);
                value->position = {right - own.x, y};
                cluster.nodes.push_back(value);
                cluster.left = std::min(cluster.left, value->position.x);
                cluster.height = std::max(cluster.height, y + own.y);
                y += own.y + kValueGap.y;
            }
        }
        return cluster;
    }

    int gather(Id id) {
        taken_.insert(id);
        const std::vector<Id> children = children_of(graph_, id);
        Cluster cluster = cluster_round(*find_by_id(graph_.nodes, id));
        for (const Id child : children) {
            if (!taken_.contains(child)) {
                cluster.children.push_back(gather(child));
            }
        }
        clusters_.push_back(std::move(cluster));
        return static_cast<int>(clusters_.size()) - 1;
    }

    /// Sets branches side by side about 0, as close as they go, with their tops at `y`.
    std::vector<Patch> pack(const std::vector<int>& branches, float y) {
        std::vector<Patch> all;
        float shift = 0;
        for (const int branch : branches) {
            Cluster& cluster = clusters_[branch];
            cluster.top = y;
            const float below = y + cluster.height + kLevelGap;
            std::vector<Patch> own = pack(cluster.children, below);
            own.push_back({cluster.left, cluster.right, y, y + cluster.height});
            if (!cluster.children.empty()) {
                const float reach = clusters_[cluster.children.back()].offset;
                own.push_back({-reach, reach, below - kLevelGap + kSiblingGap, below});
            }
            cluster.offset = shift = clearance(all, own);
            for (const Patch& patch : own) {
                all.push_back({patch.left + shift, patch.right + shift, patch.top, patch.bottom});
            }
        }
        const float middle = std::round(shift / 2);
        for (const int branch : branches) {
            clusters_[branch].offset -= middle;
        }
        for (Patch& patch : all) {
            patch.left -= middle;
            patch.right -= middle;
        }
        return all;
    }

    void settle(int index, float parent_x) {
        const Cluster& cluster = clusters_[index];
        const float x = parent_x + cluster.offset;
        for (Node* node : cluster.nodes) {
            node->position = {node->position.x + x, node->position.y + cluster.top};
        }
        for (const int child : cluster.children) {
            settle(child, x);
        }
    }

    Graph& graph_;
    const NodeSize& size_of_;
    std::vector<Cluster> clusters_;
    std::set<Id> taken_;
};

}  // namespace

CanvasPoint tree_node_size(const Graph& graph, const Node& node) {
    const NodeType& type = type_named(node.type);
    if (type.form == Form::frame) {
        const PropertyReader reader{node.properties, type.properties};
        return {reader.get<float>("width"), reader.get<float>("height")};
    }
    if (node.type == node_key::kBehaviourRoot) {
        return {96, 28};
    }
    if (node.type == node_key::kParameter) {
        return {112, 24};
    }
    // The first output is level with the title, and takes no row.
    const Ports ports = ports_of(type, node, graph);
    const std::size_t rows = ports.inputs.size() + std::max<std::size_t>(ports.outputs.size(), 1) - 1;
    return {164, 44 + 16 * static_cast<float>(rows)};
}

void lay_out_tree(Graph& graph, Id behaviour, const NodeSize& size_of) {
    std::set<Id> held;
    for (const Link& link : graph.links) {
        held.insert(link.type == node_key::kBranch ? link.to : link.from);
    }
    // What no link holds comes first, so that only a circle is entered in its middle.
    std::vector<Id> tops;
    for (const bool is_held : {false, true}) {
        for (const Node& node : graph.nodes) {
            if (node.parent == behaviour && held.contains(node.id) == is_held &&
                type_named(node.type).form != Form::frame) {
                tops.insert(node.type == node_key::kBehaviourRoot ? tops.begin() : tops.end(), node.id);
            }
        }
    }
    TreeLayout(graph, size_of).lay_out(tops);
}

}  // namespace throng

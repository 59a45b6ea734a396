#include "engine/behaviour/behaviour_compiler.h"

#include <cstring>
#include <map>
#include <set>

#include "engine/behaviour/behaviour_nodes.h"
#include "engine/behaviour/behaviours.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "engine/graph/pack_names.h"

namespace throng {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t number) {
    return Random(hash, number).next();
}

std::uint64_t mixed(std::uint64_t hash, const std::string& text) {
    return mixed(hash, std::hash<std::string>()(text));
}

std::uint64_t mixed(std::uint64_t hash, const Properties& properties) {
    for (const auto& [key, value] : properties) {
        hash = mixed(hash, key);
        std::visit(
            [&]<typename T>(const T& held) {
                if constexpr (std::is_same_v<T, std::string>) {
                    hash = mixed(hash, held);
                } else {
                    hash = mixed(hash, std::string(reinterpret_cast<const char*>(&held), sizeof(held)));
                }
            },
            value);
    }
    return hash;
}

const Node* root_of(const Graph& graph, Id behaviour) {
    const auto found = std::find_if(graph.nodes.begin(), graph.nodes.end(), [&](const Node& node) {
        return behaviour && node.parent == behaviour && node.type == node_key::kBehaviourRoot;
    });
    return found == graph.nodes.end() ? nullptr : &*found;
}

}  // namespace

struct BehaviourCompiler::Session {
    const Graph& graph;
    const NodeRegistry& registry;
    std::vector<Diagnostic>& problems;
    NodeCompiler::Values values{graph, registry, problems};
    CompiledTree tree;
    std::map<Id, const Node*> nodes;
    std::multimap<Id, Id> feeders;
    std::set<Id> open;  ///< The nodes from the root down to the one being compiled.
    std::map<Id, std::uint64_t> hashes;
    std::map<Id, std::vector<const Node*>> branches;

    const std::vector<const Node*>& children_of(Id parent) {
        const auto [found, is_new] = branches.try_emplace(parent);
        if (is_new) {
            found->second = children_in_order(graph, parent);
        }
        return found->second;
    }

    /// Of the node's type and properties, and of all that feeds it.
    std::uint64_t settings_of(Id id, int depth = 0) {
        const auto node = nodes.find(id);
        const auto [known, is_new] = hashes.try_emplace(id);
        if (!is_new || node == nodes.end() || depth > kMaxGraphDepth) {
            return known->second;
        }
        std::uint64_t hash = mixed(mixed(0, node->second->type), node->second->properties);
        for (const auto& [key, rows] : node->second->tables) {
            for (const Properties& row : rows) {
                hash = mixed(hash, row);
            }
        }
        for (auto [link, end] = feeders.equal_range(id); link != end; ++link) {
            hash = mixed(hash, settings_of(link->second, depth + 1));
        }
        return known->second = hash;
    }

    void list_outputs() {
        for (NodeCompiler::Values::Output& output : values.outputs()) {
            const Node& node = *nodes.at(output.node);
            for (const Port& port : ports_of(*registry.find(node.type), node, graph).outputs) {
                if (port.key == output.key) {
                    tree.outputs.push_back({node.id, port.key, port.type, output.value});
                }
            }
        }
    }
};

BehaviourCompiler::BehaviourCompiler(Session& session, const Node& node, const NodeType& type)
    : session_(session), inputs_(session.values.of(node, type)), children_(session.children_of(node.id)) {}

CompiledTree BehaviourCompiler::compile(const Graph& graph, const NodeRegistry& registry, Id behaviour,
                                        std::vector<Diagnostic>& problems) {
    Session session{graph, registry, problems};
    for (const Node& node : graph.nodes) {
        session.nodes[node.id] = &node;
    }
    for (const Link& link : graph.links) {
        if (link.type.empty()) {
            session.feeders.emplace(link.to, link.from);
        }
    }
    session.tree.behaviour = behaviour;
    if (const Node* root = root_of(graph, behaviour)) {
        compile_node(session, *root, 0);
    }
    session.list_outputs();
    session.tree.values = session.values.owner();
    return std::move(session.tree);
}

CompiledBehaviour BehaviourCompiler::compile_alone(Session& session, const Node& node,
                                                   std::vector<const Node*>& children) {
    const NodeType* type = session.registry.find(node.type);
    if (type == nullptr) {
        return fail(unknown_type_message(node.type), "");
    }
    if (type->compile_behaviour == nullptr) {
        return fail("This node cannot be a branch of a tree.", "Remove the branch that leads to it.");
    }
    if (session.open.contains(node.id)) {
        return fail("This branch leads back to itself.", "Remove one branch of the circle.");
    }
    if (session.open.size() >= kMostTreeDepth) {
        return fail("The tree is more than " + std::to_string(kMostTreeDepth) + " nodes deep here.",
                    "Make this branch shorter.");
    }
    if (session.tree.items.size() >= kMostTreeNodes) {
        return fail(
            "With its subtrees, the behaviour has more than " + std::to_string(kMostTreeNodes) + " nodes.",
            "Make it smaller.");
    }
    BehaviourCompiler compiler(session, node, *type);
    if (compiler.child_count() > type->most_children) {
        return fail("This node has " + std::to_string(compiler.child_count()) + " branches, and takes " +
                        std::to_string(type->most_children) + ".",
                    "Remove some, or put them under a sequence.");
    }
    CompiledBehaviour compiled = type->compile_behaviour(compiler);
    if (compiled && compiler.child_count() == 1 && session.open.contains(compiler.children_[0]->id) &&
        compiler.children_[0]->type == node_key::kBehaviourRoot) {
        return fail("This subtree leads back to a behaviour that it is part of.",
                    "Choose another behaviour.");
    }
    if (compiled) {
        children = std::move(compiler.children_);
    }
    return compiled;
}

const BehaviourNode* BehaviourCompiler::compile_node(Session& session, const Node& node,
                                                     std::uint64_t route) {
    std::vector<const Node*> children;
    CompiledBehaviour compiled = compile_alone(session, node, children);
    if (!compiled) {
        const Error& error = compiled.error();
        const std::string message = error.remedy.empty() ? error.cause : error.message();
        session.problems.push_back({Severity::error, message, node.id});
        compiled = std::make_unique<BrokenNode>(message);
    }
    BehaviourNode& made = **compiled;
    made.id_ = node.id;
    made.offset_ = session.tree.state_bytes;
    constexpr std::size_t kAlignment = alignof(NodeMark);
    session.tree.state_bytes +=
        sizeof(NodeMark) + (made.state_bytes() + kAlignment - 1) / kAlignment * kAlignment;

    route = mixed(route, node.id.value);
    std::uint64_t settings = mixed(session.settings_of(node.id), made.state_bytes());
    for (const Node* child : children) {
        settings = mixed(settings, child->id.value);
    }
    session.tree.items.push_back({std::move(*compiled), route, settings});

    if (!children.empty()) {
        session.open.insert(node.id);
        for (const Node* child : children) {
            made.children_.push_back(compile_node(session, *child, route));
        }
        session.open.erase(node.id);
    }
    return &made;
}

void BehaviourCompiler::needs_clip(Id clip) {
    session_.tree.clips.push_back(clip);
}

bool BehaviourCompiler::hang_behaviour(Id behaviour) {
    const Node* root = root_of(session_.graph, behaviour);
    if (root != nullptr) {
        children_ = {root};
    }
    return root != nullptr;
}

std::unique_ptr<BehaviourNode> BehaviourCompiler::unfinished(const std::string& message) {
    inputs_.problem(Severity::warning, message);
    return std::make_unique<BrokenNode>(message);
}

}  // namespace throng

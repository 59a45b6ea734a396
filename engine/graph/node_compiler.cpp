#include "engine/graph/node_compiler.h"

#include <set>

#include "engine/graph/pack_names.h"

namespace throng {
namespace {

class Constant final : public ValueNode {
public:
    explicit Constant(const Numbers& numbers) : numbers_(numbers) {}
    Numbers value(const AgentContext& /*context*/) const override { return numbers_; }

private:
    Numbers numbers_;
};

Numbers to_numbers(const Value& value) {
    return std::visit(
        []<typename T>(const T& held) -> Numbers {
            if constexpr (std::is_arithmetic_v<T>) {
                return {static_cast<float>(held)};
            } else if constexpr (std::is_same_v<T, Numbers>) {
                return held;
            } else {
                return {};
            }
        },
        value);
}

}  // namespace

struct NodeCompiler::Session {
    const Graph& graph;
    const NodeRegistry& registry;
    GraphResources* resources;
    const CompiledGraph* earlier;
    CompiledGraph& result;
    std::vector<Diagnostic>& problems;
    std::map<Id, const Node*> nodes;
    std::multimap<Id, const Link*> links_into;
    std::set<Id> open;   ///< The nodes being compiled now.
    std::set<Id> posed;  ///< The pose nodes that were asked for.
    std::map<std::pair<Id, std::string>, const ValueNode*> values;
    std::map<Id, int> evaluations;

    void index() {
        for (const Node& node : graph.nodes) {
            nodes[node.id] = &node;
        }
        for (const Link& link : graph.links) {
            links_into.emplace(link.to, &link);
        }
    }

    void error(std::string message, Id subject) {
        Diagnostic problem{Severity::error, std::move(message), subject};
        if (std::find(problems.begin(), problems.end(), problem) == problems.end()) {
            problems.push_back(std::move(problem));
        }
    }

    /// Runs `compile(compiler)` on a node, and gives null where that cannot be done or fails.
    template <typename Compiled, typename Compile>
    std::unique_ptr<Compiled> visit(Id id, const Compile& compile) {
        const auto found = nodes.find(id);
        const NodeType* type = found == nodes.end() ? nullptr : registry.find(found->second->type);
        if (found == nodes.end()) {
            error("The graph refers to a node that is gone. Link it again, or make the graph afresh.", {});
        } else if (type == nullptr) {
            error(unknown_type_message(found->second->type), id);
        } else if (open.contains(id)) {
            error("This node feeds itself. Remove one link of the circle.", id);
        } else if (open.size() >= kMaxGraphDepth) {
            error("The graph is more than " + std::to_string(kMaxGraphDepth) +
                      " nodes deep here. Make this chain shorter.",
                  id);
        } else {
            NodeCompiler compiler(*this, *found->second, *type);
            open.insert(id);
            Result<std::unique_ptr<Compiled>> compiled = compile(compiler);
            open.erase(id);
            if (compiled) {
                return std::move(*compiled);
            }
            error(compiled.error().message(), id);
        }
        return nullptr;
    }
};

const PoseNode* NodeCompiler::compile_root(const Graph& graph, const NodeRegistry& registry,
                                           GraphResources& resources, const CompiledGraph* earlier,
                                           CompiledGraph& result, std::vector<Diagnostic>& problems) {
    Session session{graph, registry, &resources, earlier, result, problems};
    session.index();
    return compile_pose(session, graph.output);
}

const PoseNode* NodeCompiler::compile_pose(Session& session, Id id) {
    std::unique_ptr<PoseNode> node =
        session.visit<PoseNode>(id, [&](NodeCompiler& compiler) -> Result<std::unique_ptr<PoseNode>> {
            if (compiler.type().compile_pose == nullptr) {
                return fail("This node gives no pose, but one is needed of it.",
                            "Link a clip or a blend in its place.");
            }
            if (!session.posed.insert(id).second) {
                return fail("This pose goes to two places.",
                            "Duplicate the node, and link one copy to each.");
            }
            Result<std::unique_ptr<PoseNode>> compiled = compiler.type().compile_pose(compiler);
            // A node whose input has failed may give null, since that problem is already told.
            if (compiled && *compiled) {
                (*compiled)->inputs_ = std::move(compiler.inputs_);
            }
            return compiled;
        });
    if (!node) {
        return nullptr;
    }
    CompiledGraph& result = session.result;
    constexpr std::size_t kAlignment = alignof(std::max_align_t);
    node->id_ = id;
    node->offset_ = result.block_bytes_;
    result.block_bytes_ +=
        (sizeof(PoseNode::Header) + node->state_bytes() + kAlignment - 1) / kAlignment * kAlignment;
    return result.by_id_[id] = result.pose_nodes_.emplace_back(std::move(node)).get();
}

const ValueNode* NodeCompiler::compile_value(Session& session, const Link& link) {
    if (const auto known = session.values.find({link.from, link.output}); known != session.values.end()) {
        return known->second;
    }
    std::unique_ptr<ValueNode> value = session.visit<ValueNode>(
        link.from, [&](NodeCompiler& compiler) -> Result<std::unique_ptr<ValueNode>> {
            if (compiler.type().compile_value == nullptr) {
                return fail("This node gives no value, but one is needed of it.", "Remove the link from it.");
            }
            Result<std::unique_ptr<ValueNode>> compiled =
                compiler.type().compile_value(compiler, link.output);
            if (compiler.evaluations_ > kMaxEvaluations) {
                return fail(
                    "This value takes more than " + std::to_string(kMaxEvaluations) + " steps to work out.",
                    "Make what feeds it simpler.");
            }
            session.evaluations[link.from] = compiler.evaluations_;
            return compiled;
        });
    const ValueNode* compiled = session.values[{link.from, link.output}] = value.get();
    if (value) {
        session.result.values_.push_back({link.from, std::move(value)});
    }
    return compiled;
}

const Graph& NodeCompiler::graph() const {
    return session_.graph;
}

const NodeRegistry& NodeCompiler::registry() const {
    return session_.registry;
}

GraphResources& NodeCompiler::resources() const {
    return *session_.resources;
}

const Link* NodeCompiler::link_into(std::string_view input) const {
    const auto [begin, end] = session_.links_into.equal_range(node_.id);
    const auto found = std::find_if(begin, end, [&](const auto& item) {
        return item.second->type.empty() && item.second->input == input;
    });
    return found == end ? nullptr : found->second;
}

bool NodeCompiler::is_linked(std::string_view input) const {
    return link_into(input) != nullptr;
}

const PoseNode* NodeCompiler::pose_input(std::string_view input) {
    if (const Link* link = link_into(input)) {
        return adopt(link->from);
    }
    std::string label(input);
    for (const Port& port : ports_of(type_, node_, graph()).inputs) {
        label = port.key == input ? port.label : label;
    }
    problem(Severity::error, "Nothing is linked to \"" + label + "\". Link a clip or a blend to it.");
    return nullptr;
}

const ValueNode* NodeCompiler::value_input(std::string_view input) {
    const Link* link = link_into(input);
    if (const ValueNode* linked = link != nullptr ? compile_value(session_, *link) : nullptr) {
        evaluations_ += session_.evaluations[link->from];
        return linked;
    }
    const PropertyType* property = type_.property(input);
    auto constant = std::make_unique<Constant>(
        property != nullptr ? to_numbers(property_value(node_, *property)) : Numbers{});
    session_.result.values_.push_back({{}, std::move(constant)});
    return session_.result.values_.back().value.get();
}

const PoseNode* NodeCompiler::child(Id id) {
    return adopt(id);
}

const PoseNode* NodeCompiler::adopt(Id id) {
    const PoseNode* compiled = compile_pose(session_, id);
    if (compiled != nullptr) {
        inputs_.push_back(compiled);
    }
    return compiled;
}

const Node* NodeCompiler::source_of(std::string_view input) const {
    const Link* link = link_into(input);
    const auto found = link != nullptr ? session_.nodes.find(link->from) : session_.nodes.end();
    return found == session_.nodes.end() ? nullptr : found->second;
}

const PoseNode* NodeCompiler::helper(Node node) {
    node.id = Id{node_.id.value | kHelperIdBit};
    session_.nodes[node.id] = &node;
    const std::size_t known = session_.problems.size();
    const PoseNode* compiled = adopt(node.id);
    session_.nodes.erase(node.id);
    // The user cannot see the helper, so only what stops the graph is told, and on its owner.
    std::vector<Diagnostic> told(session_.problems.begin() + known, session_.problems.end());
    session_.problems.resize(known);
    for (Diagnostic& problem : told) {
        if (problem.severity == Severity::error) {
            session_.error(std::move(problem.message), node_.id);
        }
    }
    return compiled;
}

int NodeCompiler::parameter_index(Id id) const {
    return session_.result.parameter_index(id);
}

void NodeCompiler::problem(Severity severity, std::string message, Id subject) {
    session_.problems.push_back({severity, std::move(message), subject ? subject : node_.id});
}

std::shared_ptr<const void> NodeCompiler::reuse_untyped(
    const std::string& key, const std::function<std::shared_ptr<const void>()>& make) {
    std::shared_ptr<const void>& kept = session_.result.reusable_[key];
    if (!kept) {
        const bool is_known = session_.earlier != nullptr && session_.earlier->reusable_.contains(key);
        kept = is_known ? session_.earlier->reusable_.at(key) : make();
    }
    return kept;
}

NodeCompiler::Values::Values(const Graph& graph, const NodeRegistry& registry,
                             std::vector<Diagnostic>& problems)
    : owner_(std::make_shared<CompiledGraph>()),
      session_(new Session{graph, registry, nullptr, nullptr, *owner_, problems}) {
    owner_->parameters_ = graph.parameters;
    session_->index();
}

NodeCompiler::Values::~Values() = default;

std::vector<NodeCompiler::Values::Output> NodeCompiler::Values::outputs() const {
    std::vector<Output> outputs;
    for (const auto& [port, value] : session_->values) {
        if (value != nullptr) {
            outputs.push_back({port.first, port.second, value});
        }
    }
    return outputs;
}

}  // namespace throng

#include "engine/graph/compiled_graph.h"

#include <cstring>
#include <typeinfo>

#include "engine/graph/node_compiler.h"

namespace throng {
namespace {

float steered_value(ParameterSource source, const AskedMotion& asked) {
    return source == ParameterSource::speed
               ? asked.speed_m_s
               : degrees(source == ParameterSource::turn ? asked.turn_rad_s : asked.direction);
}

}  // namespace

bool has_error(std::span<const Diagnostic> problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Diagnostic& problem) { return problem.severity == Severity::error; });
}

CompiledGraph::Outcome CompiledGraph::compile(const Graph& graph, const NodeRegistry& registry,
                                              GraphResources& resources, const CompiledGraph* earlier) {
    auto compiled = std::make_shared<CompiledGraph>();
    compiled->parameters_ = graph.parameters;
    for (int index = 0; index < std::ssize(graph.parameters); ++index) {
        if (graph.parameters[index].source != ParameterSource::none) {
            compiled->steered_.push_back(index);
        }
    }
    compiled->block_bytes_ = graph.parameters.size() * sizeof(Numbers);

    Outcome outcome;
    compiled->root_ =
        NodeCompiler::compile_root(graph, registry, resources, earlier, *compiled, outcome.problems);
    if (compiled->root_ != nullptr && !has_error(outcome.problems)) {
        outcome.graph = std::move(compiled);
    }
    return outcome;
}

void CompiledGraph::start(std::byte* block) const {
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        new (block + index * sizeof(Numbers)) Numbers(parameters_[index].initial);
    }
}

void CompiledGraph::resume(const CompiledGraph& earlier, std::byte* earlier_block, std::byte* block) const {
    if (&earlier == this) {
        std::memcpy(block, earlier_block, block_bytes_);
        return;
    }
    start(block);
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        const Parameter& parameter = parameters_[index];
        const int old = earlier.parameter_index(parameter.id);
        if (old >= 0 && earlier.parameters_[old].initial == parameter.initial &&
            earlier.parameters_[old].type == parameter.type) {
            std::memcpy(block + index * sizeof(Numbers), earlier_block + old * sizeof(Numbers),
                        sizeof(Numbers));
        }
    }
    for (const std::unique_ptr<PoseNode>& owned : pose_nodes_) {
        const PoseNode& node = *owned;
        const PoseNode* old = earlier.find_node(node.id());
        if (old != nullptr && old->header(earlier_block).next_tick != 0 && typeid(*old) == typeid(node) &&
            node.resume(*old, earlier_block, block)) {
            node.header(block) = old->header(earlier_block);
        }
    }
}

NodeOutput CompiledGraph::play(const AgentContext& context, PoseProgram& program) const {
    if (steered_.empty()) {
        return root_->play(context, {}, program);
    }
    const AskedMotion asked = asked_motion(context);
    for (const int index : steered_) {
        context.parameter(index) = {steered_value(parameters_[index].source, asked)};
    }
    AgentContext informed = context;
    informed.asked = &asked;
    return root_->play(informed, {}, program);
}

std::vector<NodeActivity> CompiledGraph::activities(const AgentContext& context) const {
    std::vector<NodeActivity> activities;
    for (const std::unique_ptr<PoseNode>& node : pose_nodes_) {
        if (node->is_playing(context) && (node->id().value & kHelperIdBit) == 0) {
            activities.push_back({node->id(), node->header(context.block).weight, node->probe(context)});
            node->report(context, activities);
        }
    }
    for (const CompiledValue& compiled : values_) {
        if (compiled.node) {
            activities.push_back({compiled.node, 0, compiled.value->value(context)});
        }
    }
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        activities.push_back({parameters_[index].id, 0, context.parameter(static_cast<int>(index))});
    }
    return activities;
}

const PoseNode* CompiledGraph::find_node(Id id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
}

int CompiledGraph::parameter_index(Id id) const {
    const auto found = std::find_if(parameters_.begin(), parameters_.end(),
                                    [id](const Parameter& parameter) { return parameter.id == id; });
    return found == parameters_.end() ? -1 : static_cast<int>(found - parameters_.begin());
}

}  // namespace throng

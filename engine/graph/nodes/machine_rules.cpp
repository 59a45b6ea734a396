#include "engine/graph/nodes/machine_rules.h"

#include "engine/graph/data_types.h"
#include "engine/graph/node_compiler.h"

namespace throng {
namespace {

constexpr std::size_t kTaken = 1;  ///< The place in a trigger's numbers that marks it as just taken.

bool has_come(float exit_time, const Playback& progress) {
    if (progress.now < exit_time) {
        return false;
    }
    return !progress.loops ||
           std::floor(progress.now - exit_time) > std::floor(progress.before - exit_time) ||
           (exit_time == 0 && progress.before == progress.now);
}

}  // namespace

Guard::Guard(const TransitionSettings& settings, const NodeCompiler& compiler)
    : needs_all_(settings.needs_all),
      exit_time_(settings.has_exit_time ? std::optional(settings.exit_time) : std::nullopt) {
    for (const Condition& condition : settings.conditions) {
        const int index = compiler.parameter_index(condition.parameter);
        conditions_.push_back(
            {condition, index, index >= 0 && compiler.graph().parameters[index].type == DataType::trigger});
    }
}

bool Guard::Bound::holds(const AgentContext& context, bool with_taken) const {
    if (parameter < 0) {
        return false;
    }
    const Numbers& held = context.parameter(parameter);
    return condition.holds(held) || (is_trigger && with_taken && held[kTaken] != 0);
}

bool Guard::conditions_hold(const AgentContext& context, bool with_taken) const {
    const auto holds = [&](const Bound& bound) { return bound.holds(context, with_taken); };
    return needs_all_ || conditions_.empty() ? std::all_of(conditions_.begin(), conditions_.end(), holds)
                                             : std::any_of(conditions_.begin(), conditions_.end(), holds);
}

bool Guard::is_open(const AgentContext& context, const Playback& progress) const {
    return (exit_time_ ? has_come(*exit_time_, progress) : !conditions_.empty()) && conditions_hold(context);
}

bool Guard::is_open_on_entry(const AgentContext& context) const {
    return !exit_time_ && !conditions_.empty() && conditions_hold(context, true);
}

std::span<const Guard::Bound> Guard::deciding(const AgentContext& context) const {
    if (needs_all_) {
        return conditions_;
    }
    const auto first = std::find_if(conditions_.begin(), conditions_.end(),
                                    [&](const Bound& bound) { return bound.holds(context, true); });
    return std::span(conditions_).subspan(first - conditions_.begin(), first == conditions_.end() ? 0 : 1);
}

bool Guard::is_triggered(const AgentContext& context) const {
    const std::span<const Bound> bounds = deciding(context);
    return std::any_of(bounds.begin(), bounds.end(), [](const Bound& bound) { return bound.is_trigger; });
}

void Guard::take(const AgentContext& context) const {
    for (const Bound& bound : deciding(context)) {
        if (bound.is_trigger) {
            context.parameter(bound.parameter)[0] = 0;
            context.parameter(bound.parameter)[kTaken] = 1;
        }
    }
}

void Guard::forget(const AgentContext& context) const {
    for (const Bound& bound : conditions_) {
        if (bound.is_trigger) {
            context.parameter(bound.parameter)[kTaken] = 0;
        }
    }
}

Actions::Actions(const Node& state, const TableType& table, const NodeCompiler& compiler) {
    for (const StateAction& action : read_actions(state, table, compiler.graph())) {
        if (const int index = compiler.parameter_index(action.parameter); index >= 0) {
            const Parameter& parameter = compiler.graph().parameters[index];
            actions_.push_back({action, index, parameter.type, parameter.initial});
        }
    }
}

void Actions::run(const AgentContext& context, float seconds) const {
    for (const auto& [action, parameter, type, initial] : actions_) {
        Numbers& held = context.parameter(parameter);
        Numbers changed = action.kind == StateAction::Kind::reset ? initial : held;
        float& number = changed[static_cast<std::size_t>(action.part)];
        const float added = action.value * (type == DataType::whole ? 1 : seconds);
        const std::array results{1.0F, 0.0F, action.value, number + added, number};
        number = results[static_cast<std::size_t>(action.kind)];
        const float taken = held[kTaken];
        held = fit_to_type(changed, type);
        held[kTaken] = type == DataType::trigger ? taken : held[kTaken];
    }
}

}  // namespace throng

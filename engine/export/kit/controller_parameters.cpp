#include "engine/export/kit/controller_parameters.h"

#include <utility>

#include "engine/document/project.h"
#include "engine/graph/data_types.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr float kCountsAsEqual = 1e-4F;
constexpr std::size_t kMostClauses = 1024;

}  // namespace

Clause joined(Clause first, const Clause& second) {
    for (const ControllerCondition& condition : second) {
        if (std::find(first.begin(), first.end(), condition) == first.end()) {
            first.push_back(condition);
        }
    }
    return first;
}

ControllerParameters::ControllerParameters(const Graph& graph, Controller& controller)
    : graph_(graph), parameters_(controller.parameters) {
    for (const ParameterSource source :
         {ParameterSource::speed, ParameterSource::turn, ParameterSource::direction}) {
        steered(source);
    }
}

std::optional<int> ControllerParameters::find(Id parameter, VectorPart part) {
    const Parameter* found = find_by_id(graph_.parameters, parameter);
    if (found == nullptr || part == VectorPart::length) {
        return std::nullopt;
    }
    const auto [known, is_new] = known_.try_emplace({parameter, part});
    if (is_new) {
        const auto place = static_cast<std::size_t>(part);
        const bool is_vector = data_type_info(found->type).numbers > 1;
        const bool is_switch = found->type == DataType::flag || found->type == DataType::trigger;
        known->second =
            add({found->name + (is_vector ? std::string{'.', "xyzw"[place]} : ""),
                 is_switch ? found->type : DataType::number, found->initial[place], found->source},
                parameter);
    }
    return known->second;
}

int ControllerParameters::steered(ParameterSource source) {
    for (int index = 0; index < std::ssize(parameters_); ++index) {
        if (parameters_[index].source == source) {
            return index;
        }
    }
    for (const Parameter& parameter : graph_.parameters) {
        if (parameter.source == source && parameter.type == DataType::number) {
            return find(parameter.id).value_or(0);
        }
    }
    constexpr std::array kNames{"", "Speed", "Turn", "Direction"};
    return add({kNames[static_cast<std::size_t>(source)], DataType::number, 0, source}, {});
}

int ControllerParameters::add_number(const std::string& name, float initial) {
    return add({name, DataType::number, initial}, {});
}

void ControllerParameters::make_number(int parameter) {
    parameters_[parameter].type = DataType::number;
}

std::optional<std::vector<Clause>> ControllerParameters::clauses_of(const TransitionSettings& settings) {
    const bool needs_all = settings.needs_all || settings.conditions.empty();
    std::vector<Clause> clauses(needs_all ? 1 : 0);
    for (const Condition& condition : settings.conditions) {
        const std::optional<std::vector<Clause>> ways = clauses_of(condition);
        if (!ways || clauses.size() > kMostClauses) {
            return std::nullopt;
        }
        const std::vector<Clause> before = needs_all ? std::exchange(clauses, {}) : std::vector<Clause>(1);
        for (const Clause& clause : before) {
            for (const Clause& way : *ways) {
                clauses.push_back(joined(clause, way));
            }
        }
    }
    return clauses;
}

std::vector<ControllerAction> ControllerParameters::actions_of(const Node& state, const TableType& table) {
    std::vector<ControllerAction> actions;
    for (const StateAction& action : read_actions(state, table, graph_)) {
        if (const std::optional<int> index = find(action.parameter, action.part)) {
            const bool is_rate = table.key == "on_update" &&
                                 find_by_id(graph_.parameters, action.parameter)->type != DataType::whole;
            const std::array<ControllerAction, 5> by_kind{
                {{*index, 0, 1},
                 {*index, 0, 0},
                 {*index, 0, action.value},
                 {*index, 1, is_rate ? 0 : action.value, is_rate ? action.value : 0},
                 {*index, 0, parameters_[*index].initial}}};
            actions.push_back(by_kind[static_cast<std::size_t>(action.kind)]);
        }
    }
    return actions;
}

bool ControllerParameters::has_trigger(const Clause& clause) const {
    return std::any_of(clause.begin(), clause.end(), [this](const ControllerCondition& condition) {
        return parameters_[condition.parameter].type == DataType::trigger;
    });
}

int ControllerParameters::add(ControllerParameter parameter, Id owner) {
    parameter.name = names_.claim(printable(parameter.name), owner);
    parameters_.push_back(std::move(parameter));
    return static_cast<int>(parameters_.size()) - 1;
}

std::optional<std::vector<Clause>> ControllerParameters::clauses_of(const Condition& condition) {
    using Test = Condition::Test;
    const std::optional<int> index = find(condition.parameter, condition.part);
    if (!index) {
        return std::nullopt;
    }
    const auto above = [&](float value) { return ControllerCondition{*index, true, value}; };
    const auto below = [&](float value) { return ControllerCondition{*index, false, value}; };
    if (parameters_[*index].type != DataType::number) {
        // Whatever the test, a switch passes it when on, when off, always or never.
        std::vector<Clause> ways;
        for (const float state : {1.0F, 0.0F}) {
            if (condition.holds({state})) {
                ways.push_back({state == 1 ? above(0.5F) : below(0.5F)});
            }
        }
        return ways;
    }
    const float value = condition.test == Test::on || condition.test == Test::off ? 0 : condition.value;
    const float margin = std::max(kCountsAsEqual, 1e-6F * std::abs(value));
    switch (condition.test) {
        case Test::above:
            return std::vector<Clause>{Clause{above(value)}};
        case Test::below:
            return std::vector<Clause>{Clause{below(value)}};
        case Test::size_above:
            return std::vector<Clause>{Clause{above(value)}, Clause{below(-value)}};
        case Test::size_below:
            return std::vector<Clause>{Clause{above(-value), below(value)}};
        case Test::on:
        case Test::unequal:
            return std::vector<Clause>{Clause{above(value + margin)}, Clause{below(value - margin)}};
        case Test::off:
        case Test::equal:
            break;
    }
    return std::vector<Clause>{Clause{above(value - margin), below(value + margin)}};
}

}  // namespace throng

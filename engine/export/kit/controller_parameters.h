#pragma once

#include <map>

#include "engine/export/kit/controller.h"
#include "engine/export/names.h"
#include "engine/graph/nodes/transition.h"

namespace throng {

/// Conditions that must all hold.
using Clause = std::vector<ControllerCondition>;

/// Gives a controller the scalars that stand for a graph's parameters, as they are first needed.
class ControllerParameters {
public:
    ControllerParameters(const Graph& graph, Controller& controller);

    /// None for a parameter that is gone, and for a vector's length.
    std::optional<int> find(Id parameter, VectorPart part = VectorPart::x);
    /// What steering sets.
    int steered(ParameterSource source);
    /// A number of the controller's own, for an input that no parameter feeds.
    int add_number(const std::string& name, float initial);
    /// Engines blend only by numbers, so a flag that is blended by becomes one.
    void make_number(int parameter);

    /// The ways in which a transition's conditions can hold; none if one of them cannot be expressed.
    std::optional<std::vector<Clause>> clauses_of(const TransitionSettings& settings);
    std::vector<ControllerAction> actions_of(const Node& state, const TableType& table);
    bool has_trigger(const Clause& clause) const;

private:
    int add(ControllerParameter parameter, Id owner);
    std::optional<std::vector<Clause>> clauses_of(const Condition& condition);

    const Graph& graph_;
    std::vector<ControllerParameter>& parameters_;
    std::map<std::pair<Id, VectorPart>, int> known_;
    ExportNames names_;
};

/// Every condition of both, each once.
Clause joined(Clause first, const Clause& second);

}  // namespace throng

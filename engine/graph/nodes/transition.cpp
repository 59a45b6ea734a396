#include "engine/graph/nodes/transition.h"

#include "engine/graph/data_types.h"
#include "engine/graph/nodes/fade.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

constexpr float kEqualWithin = 1e-4F;

bool is_of_vector(const Properties& row, const Graph& graph) {
    const Parameter* parameter = parameter_in(row, graph);
    return parameter != nullptr && data_type_info(parameter->type).numbers > 1;
}

bool is_of_trigger(const Properties& row, const Graph& graph) {
    const Parameter* parameter = parameter_in(row, graph);
    return parameter != nullptr && parameter->type == DataType::trigger;
}

bool has_test(const Properties& row, const Graph& graph) {
    return !is_of_trigger(row, graph);
}

PropertyType part_column(bool with_length) {
    std::vector<Choice> parts{{"x", "X"}, {"y", "Y"}, {"z", "Z"}, {"w", "W"}, {"length", "Length"}};
    parts.resize(with_length ? 5 : 4);
    return only_where(is_of_vector, choice_property("part", "Part", "Of a vector.", std::move(parts)));
}

VectorPart read_part(const PropertyReader& row, const Graph& graph) {
    return is_of_vector(row.stored, graph) ? chosen<VectorPart>(row, "part") : VectorPart::x;
}

const TableType& conditions_table() {
    static const TableType table{
        "conditions",
        "Conditions",
        "What must hold for the transition to be taken. It uses up the triggers that it asks for.",
        {reference_property("parameter", "Parameter", "The parameter to look at.", Picker::parameter),
         part_column(true),
         only_where(has_test, choice_property("test", "Test", "A size leaves out the sign, as of a turn.",
                                              {{"on", "is on"},
                                               {"off", "is off"},
                                               {"above", "is above"},
                                               {"below", "is below"},
                                               {"equal", "equals"},
                                               {"unequal", "differs from"},
                                               {"size_above", "has a size above"},
                                               {"size_below", "has a size below"}})),
         only_where(
             [](const Properties& row, const Graph& graph) {
                 const auto test = stored_or<std::string>(row, "test", "on");
                 return has_test(row, graph) && test != "on" && test != "off";
             },
             {"value", "Value", "What it is compared with.", 0.0F, -kLargestValue, kLargestValue})}};
    return table;
}

std::vector<PropertyType> transition_properties() {
    std::vector<PropertyType> properties{
        choice_property("match", "Needs", "How many of the conditions must hold.",
                        {{"all", "All conditions"}, {"any", "Any condition"}}),
        {"has_exit_time", "Wait for an exit time", "Waits until enough of the state has played.", false},
        only_where(
            [](const Properties& stored, const Graph&) { return stored_or(stored, "has_exit_time", false); },
            {"exit_time", "Exit time, lengths",
             "0.9 is nine tenths through the state. In a looping clip that moment comes round on each "
             "lap; otherwise any later time will do.",
             0.9F, 0, 10})};
    for (PropertyType& property : fade_properties()) {
        properties.push_back(std::move(property));
    }
    properties.push_back({"offset", "Offset, lengths",
                          "How far into the new state it starts, before the feet are put in step.", 0.0F, 0,
                          1});
    properties.push_back({"priority", "Priority",
                          "Of two that could be taken, the higher wins, and then the older.", 0, -100, 100,
                          true});
    properties.push_back(
        choice_property("interruption", "Can be interrupted by",
                        "Whose transitions may cut this one short. Those from Any State always may.",
                        {{"none", "Nothing else"},
                         {"current", "The state it leaves"},
                         {"next", "The state it enters"},
                         {"current_then_next", "The state it leaves, then the one it enters"},
                         {"next_then_current", "The state it enters, then the one it leaves"}}));
    properties.back().advanced = true;
    return properties;
}

TableType action_table(std::string key, std::string label, std::string help) {
    return {std::move(key),
            std::move(label),
            std::move(help),
            {reference_property("parameter", "Parameter", "The parameter to change.", Picker::parameter),
             choice_property("action", "Action", "To reset is to go back to the initial value.",
                             {{"fire", "Fire, or switch on"},
                              {"clear", "Switch off"},
                              {"set", "Set to"},
                              {"add", "Add"},
                              {"reset", "Reset"}}),
             part_column(false),
             only_where(
                 [](const Properties& row, const Graph& /*graph*/) {
                     const auto action = stored_or<std::string>(row, "action", "");
                     return action == "set" || action == "add";
                 },
                 {"value", "Value", "What is set or added.", 1.0F, -kLargestValue, kLargestValue})}};
}

}  // namespace

bool Condition::holds(const Numbers& held) const {
    const float number = part == VectorPart::length
                             ? convert_value(held, DataType::vector4, DataType::number)[0]
                             : held[static_cast<std::size_t>(part)];
    const bool equal = std::abs(number - value) <= kEqualWithin;
    const std::array results{number != 0, number == 0, number > value,
                             number<value, equal, !equal, std::abs(number)> value, std::abs(number) < value};
    return results[static_cast<std::size_t>(test)];
}

const NodeType& transition_type() {
    static const NodeType type{
        .key = node_key::kTransition,
        .label = "Transition",
        .help =
            "Leads from one state to another, or back to the start of the same one. It needs a condition "
            "or an exit time.",
        .properties = transition_properties(),
        .tables = {conditions_table()},
        .allowed_in = {Contents::state_machine},
        .form = Form::link};
    return type;
}

TransitionSettings read_transition(const Link& link, const Graph& graph) {
    const PropertyReader reader{link.properties, transition_type().properties};
    TransitionSettings settings{.needs_all = reader.get<std::string>("match") == "all",
                                .has_exit_time = reader.get<bool>("has_exit_time"),
                                .exit_time = reader.get<float>("exit_time"),
                                .priority = reader.get<int>("priority"),
                                .interruption = chosen<Interruption>(reader, "interruption"),
                                .fade = read_fade(reader)};
    settings.fade.offset = reader.get<float>("offset");
    for (const PropertyReader& row : read_table(link.tables, transition_type(), "conditions")) {
        settings.conditions.push_back(
            {row.get<Id>("parameter"), read_part(row, graph),
             has_test(row.stored, graph) ? chosen<Condition::Test>(row, "test") : Condition::Test::on,
             row.get<float>("value")});
    }
    return settings;
}

Properties condition_row(const Condition& condition) {
    const std::vector<PropertyType>& columns = conditions_table().columns;
    return {{"parameter", condition.parameter},
            {"part", columns[1].choices[static_cast<std::size_t>(condition.part)].key},
            {"test", columns[2].choices[static_cast<std::size_t>(condition.test)].key},
            {"value", condition.value}};
}

const std::vector<TableType>& action_tables() {
    static const std::vector<TableType> tables{
        action_table("on_enter", "On entering", "Done once, as a transition into the state begins."),
        action_table(
            "on_update", "While in it",
            "Done on every tick. What is added counts for a second, so adding 1 makes a timer; a whole "
            "number gains it on every tick."),
        action_table("on_exit", "On leaving", "Done once, as a transition out of the state begins.")};
    return tables;
}

std::vector<StateAction> read_actions(const Node& state, const TableType& table, const Graph& graph) {
    std::vector<StateAction> actions;
    if (const auto rows = state.tables.find(table.key); rows != state.tables.end()) {
        for (const Properties& stored : rows->second) {
            const PropertyReader row{stored, table.columns};
            actions.push_back({row.get<Id>("parameter"), chosen<StateAction::Kind>(row, "action"),
                               read_part(row, graph), row.get<float>("value")});
        }
    }
    return actions;
}

}  // namespace throng

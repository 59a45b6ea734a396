#include "engine/graph/data_types.h"
#include "engine/graph/nodes/node_types.h"
#include "engine/graph/nodes/transition.h"

namespace throng {
namespace {

using CompiledValue = Result<std::unique_ptr<ValueNode>>;

constexpr std::array<const char*, 4> kPartKeys{"x", "y", "z", "w"};
constexpr std::array<const char*, 4> kPartLabels{"X", "Y", "Z", "W"};

template <typename Function>
class Formula final : public ValueNode {
public:
    Formula(DataType type, Function function) : type_(type), function_(std::move(function)) {}
    Numbers value(const AgentContext& context) const override {
        return fit_to_type(Numbers{function_(context)}, type_);
    }

private:
    DataType type_;
    Function function_;
};

/// The function gives a float or Numbers, which are then fitted to the type.
template <typename Function>
CompiledValue formula(DataType type, Function function) {
    return std::make_unique<Formula<Function>>(type, std::move(function));
}

/// A node that works out `operate(operation, a, b)` from its inputs.
template <typename Operation>
CompiledValue of_two(NodeCompiler& compiler, DataType type, float (*operate)(Operation, float, float)) {
    return formula(
        type, [operate, operation = chosen<Operation>(compiler, "operation"), a = compiler.value_input("a"),
               b = compiler.value_input("b")](const AgentContext& context) {
            return operate(operation, a->value(context)[0], b->value(context)[0]);
        });
}

template <DataType In, DataType Out>
Ports two_in_one_out(const Node& /*node*/, const Graph& /*graph*/) {
    return {{{"a", "A", In}, {"b", "B", In}}, {{"value", "Result", Out}}};
}

NodeType value_type(std::string key, std::string label, std::string help,
                    std::vector<PropertyType> properties, decltype(NodeType::ports) ports,
                    decltype(NodeType::compile_value) compile) {
    NodeType type{.key = std::move(key),
                  .label = std::move(label),
                  .help = std::move(help),
                  .properties = std::move(properties),
                  .category = "Values",
                  .allowed_in = {Contents::blend_tree, Contents::behaviour_tree},
                  .ports = ports,
                  .compile_value = compile};
    type.titled_by = type.property("operation") != nullptr ? "operation" : "";
    return type;
}

PropertyType number_property(std::string key, std::string label, float initial = 0) {
    return {std::move(key), std::move(label), "Used where nothing is linked.",
            initial,        -kLargestValue,   kLargestValue};
}

PropertyType type_property(std::string key, std::string label, std::string help, bool with_trigger) {
    std::vector<Choice> choices;
    for (const DataTypeInfo& info : std::span(kDataTypes).subspan(1)) {
        if (with_trigger || data_type_named(info.key) != DataType::trigger) {
            choices.push_back({info.key, info.label});
        }
    }
    return choice_property(std::move(key), std::move(label), std::move(help), std::move(choices));
}

DataType stored_type(const Properties& stored, const std::string& key) {
    const DataType type = data_type_named(stored_or<std::string>(stored, key, "")).value_or(DataType::number);
    return type == DataType::pose ? DataType::number : type;
}

NodeType parameter_type() {
    return value_type(
        node_key::kParameter, "Parameter", "The agent's value of a parameter.",
        {reference_property("parameter", "Parameter", "The parameter to read.", Picker::parameter)},
        [](const Node& node, const Graph& graph) -> Ports {
            const Parameter* parameter = parameter_in(node.properties, graph);
            return {{}, {{"value", "Value", parameter != nullptr ? parameter->type : DataType::number}}};
        },
        [](NodeCompiler& compiler, std::string_view /*output*/) -> CompiledValue {
            const Parameter* parameter = parameter_in(compiler.node().properties, compiler.graph());
            if (parameter == nullptr) {
                return fail("It has no parameter.", "Choose one for it.");
            }
            return formula(parameter->type,
                           [index = compiler.parameter_index(parameter->id)](const AgentContext& context) {
                               return context.parameter(index);
                           });
        });
}

/// The property that holds a constant of its type.
std::string constant_key(const Properties& stored) {
    const DataType type = stored_type(stored, "type");
    return data_type_info(type).numbers > 1 ? "vector" : type == DataType::flag ? "on" : "number";
}

NodeType constant_type() {
    PropertyType type = type_property("type", "Type", "The kind of value.", false);
    std::erase_if(type.choices,
                  [](const Choice& choice) { return data_type_named(choice.key) == DataType::place; });
    return value_type(
        "constant", "Constant", "A fixed value, to share among several inputs.",
        {std::move(type),
         only_where([](const Properties& stored, const Graph&) { return constant_key(stored) == "number"; },
                    {"number", "Value", "The number.", 0.0F, -kLargestValue, kLargestValue}),
         only_where([](const Properties& stored, const Graph&) { return constant_key(stored) == "on"; },
                    {"on", "On", "Whether it is on.", false}),
         only_where([](const Properties& stored, const Graph&) { return constant_key(stored) == "vector"; },
                    {"vector", "Values", "The vector's numbers.", Numbers{}, -kLargestValue, kLargestValue})},
        [](const Node& node, const Graph& /*graph*/) -> Ports {
            return {{}, {{"value", "Value", stored_type(node.properties, "type")}}};
        },
        [](NodeCompiler& compiler, std::string_view /*output*/) {
            const Properties& stored = compiler.node().properties;
            return formula(stored_type(stored, "type"),
                           [held = compiler.value_input(constant_key(stored))](const AgentContext& context) {
                               return held->value(context);
                           });
        });
}

enum class Arithmetic { add, subtract, multiply, divide, least, greatest, distance };

float calculate(Arithmetic operation, float a, float b) {
    const std::array results{a + b,          a - b,          a * b,          b != 0 ? a / b : 0,
                             std::min(a, b), std::max(a, b), std::abs(a - b)};
    return results[static_cast<std::size_t>(operation)];
}

NodeType arithmetic_type() {
    return value_type("arithmetic", "Arithmetic", "Adds, subtracts, multiplies or divides two numbers.",
                      {choice_property("operation", "Operation", "Dividing by 0 gives 0.",
                                       {{"add", "A + B"},
                                        {"subtract", "A - B"},
                                        {"multiply", "A times B"},
                                        {"divide", "A divided by B"},
                                        {"least", "Lesser of A and B"},
                                        {"greatest", "Greater of A and B"},
                                        {"distance", "Distance from A to B"}}),
                       number_property("a", "A"), number_property("b", "B")},
                      two_in_one_out<DataType::number, DataType::number>,
                      [](NodeCompiler& compiler, std::string_view /*output*/) {
                          return of_two(compiler, DataType::number, calculate);
                      });
}

enum class Comparison { above, below, at_least, at_most, equal, unequal };

float compare(Comparison operation, float a, float b) {
    const bool equal = Condition{.test = Condition::Test::equal, .value = b}.holds({a});
    const std::array results{a > b, a < b, a >= b, a <= b, equal, !equal};
    return results[static_cast<std::size_t>(operation)] ? 1 : 0;
}

NodeType compare_type() {
    return value_type("compare", "Compare", "Is on while one number stands so to another.",
                      {choice_property("operation", "Test", "Numbers within 0.0001 count as equal.",
                                       {{"above", "A is above B"},
                                        {"below", "A is below B"},
                                        {"at_least", "A is at least B"},
                                        {"at_most", "A is at most B"},
                                        {"equal", "A equals B"},
                                        {"unequal", "A differs from B"}}),
                       number_property("a", "A"), number_property("b", "B")},
                      two_in_one_out<DataType::number, DataType::flag>,
                      [](NodeCompiler& compiler, std::string_view /*output*/) {
                          return of_two(compiler, DataType::flag, compare);
                      });
}

enum class Logic { both, either, one, negation };

float reason(Logic operation, float a, float b) {
    const std::array results{a != 0 && b != 0, a != 0 || b != 0, (a != 0) != (b != 0), a == 0};
    return results[static_cast<std::size_t>(operation)] ? 1 : 0;
}

bool takes_two(const Properties& stored, const Graph& /*graph*/) {
    return stored_or<std::string>(stored, "operation", "") != "not";
}

NodeType logic_type() {
    return value_type(
        "logic", "Logic", "And, or and not, of values that are on or off.",
        {choice_property(
             "operation", "Operation", "When the result is on.",
             {{"and", "A and B"}, {"or", "A or B"}, {"xor", "A or B, not both"}, {"not", "Not A"}}),
         {"a", "A", "Used where nothing is linked.", false},
         only_where(takes_two, {"b", "B", "Used where nothing is linked.", false})},
        [](const Node& node, const Graph& graph) {
            Ports ports = two_in_one_out<DataType::flag, DataType::flag>(node, graph);
            ports.inputs.resize(takes_two(node.properties, graph) ? 2 : 1);
            return ports;
        },
        [](NodeCompiler& compiler, std::string_view /*output*/) {
            return of_two(compiler, DataType::flag, reason);
        });
}

CompiledValue compile_remap(NodeCompiler& compiler, std::string_view /*output*/) {
    return formula(
        DataType::number, [input = compiler.value_input("value"), low = compiler.get<float>("from_low"),
                           high = compiler.get<float>("from_high"), to_low = compiler.get<float>("to_low"),
                           to_high = compiler.get<float>("to_high"),
                           clamps = compiler.get<bool>("clamp")](const AgentContext& context) {
            const float value = input->value(context)[0];
            const float share = high != low ? (value - low) / (high - low) : value < low ? 0.0F : 1.0F;
            return mix(to_low, to_high, clamps ? saturate(share) : share);
        });
}

NodeType remap_type() {
    const auto bound = [](const char* key, const char* label, const char* help, float initial) {
        return PropertyType{key, label, help, initial, -kLargestValue, kLargestValue};
    };
    return value_type(
        "remap", "Remap and clamp",
        "Carries a number from one range to another, such as a speed to a weight. With the same range twice, "
        "it clamps.",
        {number_property("value", "Value"),
         bound("from_low", "From", "One end of the input's range.", 0),
         bound("from_high", "To", "Its other end.", 1),
         bound("to_low", "Becomes from", "What the first end becomes.", 0),
         bound("to_high", "Becomes to", "What the other end becomes.", 1),
         {"clamp", "Stay in range", "The result never goes beyond its range.", true}},
        [](const Node& /*node*/, const Graph& /*graph*/) -> Ports {
            return {{{"value", "Value", DataType::number}}, {{"result", "Result", DataType::number}}};
        },
        compile_remap);
}

PropertyType size_property() {
    return {"size", "Numbers", "How many numbers the vector has.", 2, 2, 4};
}

int vector_size(const Properties& stored) {
    return std::get<int>(property_value(stored, size_property()));
}

DataType vector_type(const Properties& stored) {
    return static_cast<DataType>(static_cast<int>(DataType::vector2) + vector_size(stored) - 2);
}

/// The numbers go in, and the vector comes out.
Ports make_vector_ports(const Node& node, const Graph& /*graph*/) {
    Ports ports{{}, {{"vector", "Vector", vector_type(node.properties)}}};
    for (int part = 0; part < vector_size(node.properties); ++part) {
        ports.inputs.push_back({kPartKeys[part], kPartLabels[part], DataType::number});
    }
    return ports;
}

NodeType make_vector_type() {
    return value_type(
        "make_vector", "Make vector", "Puts numbers together into a vector.",
        {size_property(), number_property("x", "X"), number_property("y", "Y"),
         only_where([](const Properties& stored, const Graph&) { return vector_size(stored) > 2; },
                    number_property("z", "Z")),
         only_where([](const Properties& stored, const Graph&) { return vector_size(stored) > 3; },
                    number_property("w", "W"))},
        make_vector_ports, [](NodeCompiler& compiler, std::string_view /*output*/) {
            std::array<const ValueNode*, 4> parts{};
            std::transform(kPartKeys.begin(), kPartKeys.end(), parts.begin(),
                           [&](const char* key) { return compiler.value_input(key); });
            return formula(vector_type(compiler.node().properties), [parts](const AgentContext& context) {
                return Numbers{parts[0]->value(context)[0], parts[1]->value(context)[0],
                               parts[2]->value(context)[0], parts[3]->value(context)[0]};
            });
        });
}

NodeType split_vector_type() {
    return value_type(
        "split_vector", "Split vector", "Takes a vector apart into its numbers.", {size_property()},
        [](const Node& node, const Graph& graph) {
            Ports ports = make_vector_ports(node, graph);
            std::swap(ports.inputs, ports.outputs);
            return ports;
        },
        [](NodeCompiler& compiler, std::string_view output) {
            // An output that it does not have is taken as the last.
            const auto part = std::find(kPartKeys.begin(), kPartKeys.end() - 1, output) - kPartKeys.begin();
            return formula(DataType::number,
                           [part, vector = compiler.value_input("vector")](const AgentContext& context) {
                               return vector->value(context)[part];
                           });
        });
}

NodeType convert_type() {
    return value_type(
        node_key::kConvert, "Convert",
        "Turns one type of value into another: a number is rounded, or is on unless it is 0; a vector gives "
        "its length; a number fills a vector. Linking two types puts one in by itself.",
        {type_property("from", "From", "The type that comes in.", true),
         type_property("to", "To", "The type that goes out.", false)},
        [](const Node& node, const Graph& /*graph*/) -> Ports {
            const DataType from = stored_type(node.properties, "from");
            const DataType to = stored_type(node.properties, "to");
            return {{{"value", data_type_info(from).label, from}},
                    {{"result", data_type_info(to).label, to}}};
        },
        [](NodeCompiler& compiler, std::string_view /*output*/) {
            const DataType to = stored_type(compiler.node().properties, "to");
            return formula(to, [to, from = stored_type(compiler.node().properties, "from"),
                                input = compiler.value_input("value")](const AgentContext& context) {
                return convert_value(input->value(context), from, to);
            });
        });
}

}  // namespace

std::vector<NodeType> value_types() {
    return {parameter_type(), constant_type(),    arithmetic_type(),   compare_type(), logic_type(),
            remap_type(),     make_vector_type(), split_vector_type(), convert_type()};
}

}  // namespace throng

// Values that only an agent with a tree can find out. Each is the same all through a tick.
#include "engine/behaviour/nodes/tree_types.h"

namespace throng {
namespace {

using CompiledSensor = Result<std::unique_ptr<ValueNode>>;

constexpr float kFarthestRange = 10000;

template <typename Sense>
class Sensor final : public ValueNode {
public:
    explicit Sensor(Sense sense) : sense_(std::move(sense)) {}
    Numbers value(const AgentContext& context) const override {
        return context.mind != nullptr ? sense_(*context.mind) : Numbers{};
    }

private:
    Sense sense_;
};

template <typename Sense>
CompiledSensor sensor(Sense sense) {
    return std::make_unique<Sensor<Sense>>(std::move(sense));
}

/// The function gives a Place. The output "found" tells whether that is somewhere.
template <typename Find>
CompiledSensor place_sensor(std::string_view output, Find find) {
    return sensor([find = std::move(find), asks_found = output == "found"](const Mind& mind) {
        const Place place = find(mind);
        const bool found = place.kind != Place::Kind::nowhere;
        return !found ? Numbers{} : asks_found ? Numbers{1} : to_numbers(place);
    });
}

NodeType sensor_type(const char* key, const char* label, const char* help,
                     std::vector<PropertyType> properties, Ports ports,
                     decltype(NodeType::compile_value) compile) {
    return {.key = key,
            .label = label,
            .help = help,
            .properties = std::move(properties),
            .category = "Senses",
            .allowed_in = {Contents::behaviour_tree},
            .compile_value = compile,
            .fixed_ports = std::move(ports)};
}

Ports finder_ports(std::vector<Port> inputs) {
    return {std::move(inputs), {{"place", "Place", DataType::place}, {"found", "Found", DataType::flag}}};
}

PropertyType range_property(float initial) {
    return {"range", "Range, m", "It looks no further than this.", initial, 0, kFarthestRange};
}

std::vector<PropertyType> point_search_properties() {
    return {{"type", "Type", "Such as bench or shelter; exits are of the type exit. Empty for any.",
             std::string()},
            range_property(200)};
}

CompiledSensor compile_nearest_point(NodeCompiler& compiler, std::string_view output) {
    return place_sensor(output, [type = compiler.get<std::string>("type"),
                                 range = compiler.get<float>("range")](const Mind& mind) {
        return mind.world().nearest_interest_point(mind.agent(), type, range);
    });
}

CompiledSensor compile_any_point(NodeCompiler& compiler, std::string_view output) {
    return place_sensor(
        output, [type = compiler.get<std::string>("type"), range = compiler.get<float>("range"),
                 id = compiler.node().id](const Mind& mind) {
            return mind.world().any_interest_point(mind.agent(), type, range, mind.dice(id).uniform());
        });
}

/// With no property it accepts everyone.
class PropertyFilter final : public AgentFilter {
public:
    PropertyFilter(int parameter, DataType type, NumberTest test, float limit)
        : parameter_(parameter), type_(type), test_(test), limit_(limit) {}

    bool accepts(std::span<const Numbers> properties) const override {
        if (parameter_ < 0) {
            return true;
        }
        const Numbers& held = properties[parameter_];
        const bool is_scalar = data_type_info(type_).numbers == 1;
        return passes(test_, is_scalar ? held[0] : convert_value(held, type_, DataType::number)[0], limit_);
    }

private:
    int parameter_;
    DataType type_;
    NumberTest test_;
    float limit_;
};

bool filters_by_flag(const Properties& stored, const Graph& graph) {
    const Parameter* parameter = parameter_in(stored, graph);
    return parameter != nullptr &&
           (parameter->type == DataType::flag || parameter->type == DataType::trigger);
}

bool filters_by_number(const Properties& stored, const Graph& graph) {
    return parameter_in(stored, graph) != nullptr && !filters_by_flag(stored, graph);
}

CompiledSensor compile_nearest_agent(NodeCompiler& compiler, std::string_view output) {
    const Parameter* parameter = parameter_in(compiler.node().properties, compiler.graph());
    const bool by_flag = filters_by_flag(compiler.node().properties, compiler.graph());
    return place_sensor(output, [index = parameter != nullptr ? compiler.parameter_index(parameter->id) : -1,
                                 type = parameter != nullptr ? parameter->type : DataType::number,
                                 test = by_flag ? NumberTest::equal : chosen<NumberTest>(compiler, "test"),
                                 limit = compiler.value_input(by_flag ? "on" : "limit"),
                                 range = compiler.get<float>("range")](const Mind& mind) {
        return mind.world().nearest_agent(mind.agent(), PropertyFilter(index, type, test, mind.number(limit)),
                                          range);
    });
}

NodeType nearest_agent_type() {
    NodeType type = sensor_type(
        behaviour_key::kNearestAgent, "Nearest agent",
        "The nearest other agent whose property meets a condition.",
        {reference_property("parameter", "Property", "With none, anyone will do.", Picker::parameter),
         only_where(filters_by_flag,
                    {"on", "Is on", "Whether the other's property must be on or off.", true}),
         only_where(filters_by_number, test_property()),
         only_where(filters_by_number, {"limit", "Limit", "What the other's property is compared with.", 0.0F,
                                        -kLargestValue, kLargestValue}),
         range_property(10)},
        {}, compile_nearest_agent);
    type.ports = [](const Node& node, const Graph& graph) {
        return filters_by_number(node.properties, graph)
                   ? finder_ports({{"limit", "Limit", DataType::number}})
                   : finder_ports({});
    };
    return type;
}

Place own_place(const Mind& mind) {
    return {Place::Kind::agent, mind.agent(), mind.position()};
}

/// A place input that stands for the agent itself while nothing is linked to it.
auto place_or_own(NodeCompiler& compiler, std::string_view input) {
    return [linked = compiler.is_linked(input) ? compiler.value_input(input) : nullptr](const Mind& mind) {
        return linked != nullptr ? mind.tracked(mind.place(linked)) : own_place(mind);
    };
}

/// Open ground that is in sight comes first, or strollers would gather along the walls.
Place draw_spot(const World& world, Vec3 middle, float least, float most, Random dice) {
    constexpr int kTries = 8;
    constexpr float kUnmoved = 0.3F;
    Place best;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const float radius = std::sqrt(dice.uniform(square(least), square(most)));
        const Vec3 drawn = middle + at_height(heading_direction(dice.uniform(-kPi, kPi)) * radius);
        const Place spot = world.walkable_near(drawn);
        const bool is_open =
            spot.kind != Place::Kind::nowhere && length(on_ground(spot.position - drawn)) < kUnmoved;
        if (is_open && world.clear_between(middle, spot.position)) {
            return spot;
        }
        best = is_open || best.kind == Place::Kind::nowhere ? spot : best;
    }
    return best;
}

CompiledSensor compile_random_spot(NodeCompiler& compiler, std::string_view output) {
    return place_sensor(output,
                        [around = place_or_own(compiler, "around"), least = compiler.get<float>("least"),
                         most = compiler.get<float>("range"), id = compiler.node().id](const Mind& mind) {
                            const Place middle = around(mind);
                            return middle.kind == Place::Kind::nowhere
                                       ? middle
                                       : draw_spot(mind.world(), middle.position, least, most, mind.dice(id));
                        });
}

/// The keys of the scene's node types, which are also those of the properties that name one.
constexpr std::array kItemKinds{"interest_point", "exit", "placed_agent", "prop", "smart_area"};
constexpr std::array kItemLabels{"Interest point", "Exit", "Agent", "Prop", "Smart area"};

template <std::size_t Kind>
PropertyType item_property() {
    return only_where(
        [](const Properties& stored, const Graph&) {
            return stored_or<std::string>(stored, "kind", kItemKinds[0]) == kItemKinds[Kind];
        },
        node_property(kItemKinds[Kind], kItemLabels[Kind], "The one that is meant.", kItemKinds[Kind]));
}

NodeType item_place_type() {
    std::vector<Choice> kinds(kItemKinds.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        kinds[kind] = {kItemKinds[kind], kItemLabels[kind]};
    }
    return sensor_type(
        behaviour_key::kItemPlace, "Place of", "Where one item of the scene is.",
        {choice_property("kind", "Kind", "The kind of item.", std::move(kinds)), item_property<0>(),
         item_property<1>(), item_property<2>(), item_property<3>(), item_property<4>()},
        finder_ports({}), [](NodeCompiler& compiler, std::string_view output) {
            const Id item = compiler.get<Id>(compiler.get<std::string>("kind"));
            if (!item) {
                compiler.problem(Severity::warning, "It names no item of the scene. Choose one for it.");
            }
            return place_sensor(
                output, [item](const Mind& mind) { return item ? mind.world().place_of(item) : Place{}; });
        });
}

CompiledSensor compile_distance(NodeCompiler& compiler, std::string_view /*output*/) {
    return sensor([to = compiler.value_input("to"), from = place_or_own(compiler, "from")](const Mind& mind) {
        const Place a = mind.tracked(mind.place(to));
        const Place b = from(mind);
        const bool is_known = a.kind != Place::Kind::nowhere && b.kind != Place::Kind::nowhere;
        return Numbers{is_known ? distance(a.position, b.position) : kLargestValue};
    });
}

enum class Redraw { each_time, every, once };

CompiledSensor compile_random(NodeCompiler& compiler, std::string_view /*output*/) {
    return sensor([low = compiler.value_input("low"), high = compiler.value_input("high"),
                   redraw = chosen<Redraw>(compiler, "draws"), id = compiler.node().id,
                   every = std::max(ticks_in(compiler.get<float>("seconds")), 1)](const Mind& mind) {
        std::int64_t moment = redraw == Redraw::once ? 0 : mind.now();
        if (redraw == Redraw::every) {
            // Each agent has its own beat, or all would change their minds together.
            moment = (moment + mind.dice(id, -1).below(every)) / every;
        }
        return Numbers{mind.dice(id, moment).uniform(mind.number(low), mind.number(high))};
    });
}

NodeType random_type() {
    NodeType type = sensor_type(
        behaviour_key::kRandom, "Random", "A number drawn evenly from a range. Each agent draws its own.",
        {{"low", "From", "The least it can be.", 0.0F, -kLargestValue, kLargestValue},
         {"high", "To", "The most it can be.", 1.0F, -kLargestValue, kLargestValue},
         choice_property(
             "draws", "Drawn", "For a condition that keeps checking, let the number last a while.",
             {{"each_time", "Each time"}, {"every", "Every so often"}, {"once", "Once for each agent"}}),
         only_where([](const Properties& stored,
                       const Graph&) { return stored_or<std::string>(stored, "draws", "") == "every"; },
                    seconds_property("seconds", "Every, s", "How long one number lasts.", 10))},
        {{{"low", "From", DataType::number}, {"high", "To", DataType::number}},
         {{"value", "Value", DataType::number}}},
        compile_random);
    type.category = "Values";
    return type;
}

}  // namespace

std::vector<NodeType> sensor_types() {
    return {sensor_type(behaviour_key::kNearestPoint, "Nearest interest point",
                        "The nearest interest point of a type that has room for the agent.",
                        point_search_properties(), finder_ports({}), compile_nearest_point),
            sensor_type(behaviour_key::kAnyPoint, "Any interest point",
                        "An interest point of a type that has room, picked at random each time.",
                        point_search_properties(), finder_ports({}), compile_any_point),
            nearest_agent_type(),
            sensor_type(behaviour_key::kRandomSpot, "Random spot",
                        "Somewhere to stand, picked at random each time, around the agent or another place.",
                        {{"least", "At least, m", "It is no nearer than this, where there is room.", 3.0F, 0,
                          kFarthestRange},
                         range_property(15)},
                        finder_ports({{"around", "Around", DataType::place}}), compile_random_spot),
            item_place_type(),
            sensor_type(behaviour_key::kOwnPlace, "This agent", "The agent itself, as a place.", {},
                        {{}, {{"place", "Place", DataType::place}}},
                        [](NodeCompiler& /*compiler*/, std::string_view output) {
                            return place_sensor(output, own_place);
                        }),
            sensor_type(behaviour_key::kDistanceTo, "Distance to",
                        "The straight distance to a place, from the agent or from another place. Nowhere is "
                        "a million metres away.",
                        {},
                        {{{"to", "To", DataType::place}, {"from", "From", DataType::place}},
                         {{"distance", "Distance, m", DataType::number}}},
                        compile_distance),
            random_type()};
}

}  // namespace throng

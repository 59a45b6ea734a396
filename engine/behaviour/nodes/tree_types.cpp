#include "engine/behaviour/nodes/tree_types.h"

#include "engine/graph/nodes/transition.h"

namespace throng {

NodeType ticked_type(const char* category, TickedType ticked) {
    return {.key = ticked.key,
            .label = ticked.label,
            .help = ticked.help,
            .properties = std::move(ticked.properties),
            .category = category,
            .allowed_in = {Contents::behaviour_tree},
            .compile_behaviour = ticked.compile,
            .most_children = ticked.most_children,
            .fixed_ports = {std::move(ticked.inputs), {}}};
}

PropertyType node_property(std::string key, std::string label, std::string help, std::string node_type) {
    PropertyType property =
        reference_property(std::move(key), std::move(label), std::move(help), Picker::node);
    property.node_type = std::move(node_type);
    return property;
}

PropertyType seconds_property(std::string key, std::string label, std::string help, float initial) {
    return {std::move(key), std::move(label), std::move(help), initial, 0, kLongestSeconds};
}

PropertyType folded(PropertyType property) {
    property.advanced = true;
    return property;
}

PropertyType test_property() {
    return choice_property("test", "Test", "Numbers within 0.0001 count as equal.",
                           {{"above", "Is above"},
                            {"below", "Is below"},
                            {"at_least", "Is at least"},
                            {"at_most", "Is at most"},
                            {"equal", "Equals"},
                            {"unequal", "Differs from"}});
}

bool passes(NumberTest test, float value, float limit) {
    if (test == NumberTest::equal || test == NumberTest::unequal) {
        return Condition{.test = Condition::Test::equal, .value = limit}.holds({value}) ==
               (test == NumberTest::equal);
    }
    const std::array results{value > limit, value < limit, value >= limit, value <= limit};
    return results[static_cast<std::size_t>(test)];
}

PlaceInput::PlaceInput(NodeCompiler& compiler, std::string_view input, std::string_view item_property)
    : linked_(compiler.is_linked(input) ? compiler.value_input(input) : nullptr),
      item_(compiler.get<Id>(item_property)) {}

Place PlaceInput::read(const Mind& mind) const {
    if (linked_ != nullptr) {
        return mind.tracked(mind.place(linked_));
    }
    return item_ ? mind.world().place_of(item_) : Place{};
}

PropertyType point_property() {
    return node_property("point", "Interest point", "Used where no place is linked.", "interest_point");
}

}  // namespace throng

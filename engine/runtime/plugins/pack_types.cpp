#include "engine/runtime/plugins/pack_types.h"

#include "engine/crowd/scene/scene.h"
#include "engine/graph/data_types.h"

namespace throng {
namespace {

std::string text_or_empty(const char* text) {
    return text != nullptr ? text : "";
}

Value initial_of(const ThrongSetting& setting) {
    switch (setting.kind) {
        case THRONG_NUMBER:
            return setting.initial;
        case THRONG_WHOLE:
            return static_cast<int>(setting.initial);
        case THRONG_FLAG:
            return setting.initial != 0;
        case THRONG_VECTOR:
            return Numbers{setting.initial, setting.initial, setting.initial};
        case THRONG_CHOICE:
            return std::string(
                setting.choices[std::clamp(static_cast<int>(setting.initial), 0, setting.choice_count - 1)]
                    .key);
        case THRONG_TEXT:
        case THRONG_JOINT:
            return std::string();
        default:
            return Id();
    }
}

PropertyType describe_setting(const ThrongSetting& setting) {
    constexpr std::array kPickers{Picker::none, Picker::none,   Picker::none, Picker::none,
                                  Picker::node, Picker::choice, Picker::none, Picker::parameter,
                                  Picker::clip, Picker::joint};
    PropertyType property{.key = setting.key,
                          .label = setting.label,
                          .help = text_or_empty(setting.help),
                          .initial = initial_of(setting),
                          .picker = kPickers[setting.kind],
                          .node_type = setting.kind == THRONG_PLACE ? scene_key::kInterestPoint : "",
                          .numbers = setting.kind == THRONG_VECTOR ? 3 : 0};
    if (setting.kind == THRONG_NUMBER || setting.kind == THRONG_WHOLE || setting.kind == THRONG_VECTOR) {
        property.low = setting.low < setting.high ? setting.low : -kLargestValue;
        property.high = setting.low < setting.high ? setting.high : kLargestValue;
    }
    for (int choice = 0; setting.kind == THRONG_CHOICE && choice < setting.choice_count; ++choice) {
        property.choices.push_back({setting.choices[choice].key, setting.choices[choice].label});
    }
    return property;
}

void describe_kind(const ThrongNodeType& node, NodeType& type) {
    if (node.kind == THRONG_BEHAVIOUR_NODE) {
        type.allowed_in = {Contents::behaviour_tree};
        type.compile_behaviour = compile_pack_behaviour;
        type.most_children = node.most_children;
    } else if (node.kind == THRONG_VALUE_NODE) {
        const DataType output = data_type_of_setting(node.output_kind);
        type.allowed_in = {Contents::behaviour_tree};
        if (output != DataType::place) {
            type.allowed_in.push_back(Contents::blend_tree);
        }
        type.compile_value = compile_pack_value;
        type.fixed_ports.outputs = {{"value", output == DataType::place ? "Place" : "Value", output}};
    } else {
        type.allowed_in = {Contents::blend_tree};
        type.compile_pose = compile_pack_pose;
        type.fixed_ports.outputs = {{"pose", "Pose"}};
        if (node.kind == THRONG_STATE_NODE) {
            type.allowed_in.push_back(Contents::state_machine);
        } else {
            type.fixed_ports.inputs = {{"pose", "Pose"}};
        }
    }
}

}  // namespace

DataType data_type_of_setting(int kind) {
    constexpr std::array kTypes{DataType::number, DataType::whole, DataType::flag, DataType::vector3,
                                DataType::place};
    return kTypes[kind];
}

NodeType describe_pack_node(const ThrongPack& pack, const ThrongNodeType& node) {
    NodeType type{.key = std::string(pack.name) + "." + node.key,
                  .label = node.label,
                  .help = text_or_empty(node.help),
                  .category = pack.label,
                  .pack = pack.name,
                  .definition = std::make_shared<ThrongNodeType>(node)};
    describe_kind(node, type);
    for (const ThrongSetting& setting : settings_of(node)) {
        type.properties.push_back(describe_setting(setting));
        if (setting.is_input != 0 || setting.kind == THRONG_PLACE) {
            type.fixed_ports.inputs.push_back(
                {setting.key, setting.label, data_type_of_setting(setting.kind)});
        }
    }
    return type;
}

}  // namespace throng

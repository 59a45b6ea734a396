// How a blend space node is described, read and edited.
#include "engine/graph/blend_space/blend_space_node.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

constexpr float kSameMoment = 0.02F;
constexpr float kLargestValue = 1e4F;
constexpr float kLongestClipS = 1e5F;

constexpr std::array<const char*, kMaxBlendAxes> kDefaultAxes{"speed", "turn", "direction", "none"};

const std::array<BlendAxis, 3>& measured_axes() {
    static const std::array<BlendAxis, 3> axes{{{AxisKind::speed, "speed", "Speed", "m/s"},
                                                {AxisKind::turn, "turn", "Turn", "°/s"},
                                                {AxisKind::direction, "direction", "Direction", "°"}}};
    return axes;
}

std::string numbered(const char* stem, int index) {
    return stem + std::to_string(index + 1);
}

std::string axis_choice(const Properties& stored, int index) {
    return stored_or<std::string>(stored, numbered("axis_", index), kDefaultAxes[index]);
}

template <int kIndex>
bool is_free(const Properties& stored, const Graph& /*graph*/) {
    return axis_choice(stored, kIndex) == "free";
}

bool is_placed(const Properties& row, const Graph& /*graph*/) {
    return stored_or(row, "placed", false);
}

/// An axis that is chosen twice counts once.
std::vector<BlendAxis> read_axes(const Properties& stored) {
    std::vector<BlendAxis> axes;
    for (int index = 0; index < kMaxBlendAxes; ++index) {
        const std::string choice = axis_choice(stored, index);
        for (const BlendAxis& axis : measured_axes()) {
            if (choice == axis.key && find_axis(axes, axis.kind) < 0) {
                axes.push_back(axis);
            }
        }
        if (choice == "free") {
            const auto name = stored_or(stored, numbered("name_", index), std::string());
            axes.push_back(
                {AxisKind::free, numbered("value_", index), name.empty() ? numbered("Value ", index) : name});
        }
    }
    return axes.empty() ? std::vector{measured_axes().front()} : axes;
}

std::string with_unit(const BlendAxis& axis) {
    return axis.unit.empty() ? axis.label : axis.label + ", " + axis.unit;
}

Ports blend_space_ports(const Node& node, const Graph& graph) {
    Ports ports = pose_output_only(node, graph);
    for (const BlendAxis& axis : read_axes(node.properties)) {
        ports.inputs.push_back({axis.key, with_unit(axis), DataType::number});
    }
    return ports;
}

std::vector<PropertyType> describe_properties() {
    std::vector<PropertyType> properties{
        {"automatic", "Use all locomotion",
         "Finds and places its samples by itself. Off, it has only those that you add.", true},
        {"mirrors", "Fill gaps with mirror images",
         "Adds the mirror image of a locomotion clip where no clip does the same.", true}};
    const std::array applies{is_free<0>, is_free<1>, is_free<2>, is_free<3>};
    for (int index = 0; index < kMaxBlendAxes; ++index) {
        properties.push_back(
            {.key = numbered("axis_", index),
             .label = numbered("Axis ", index),
             .help = "What samples are placed by. Speed, turn and direction are measured, and follow "
                     "steering unless their inputs are linked.",
             .initial = std::string(kDefaultAxes[index]),
             .picker = Picker::choice,
             .choices = {{"speed", "Speed"},
                         {"turn", "Turn"},
                         {"direction", "Direction of travel"},
                         {"free", "A value of your own"},
                         {"none", "None"}}});
        properties.push_back({.key = numbered("name_", index),
                              .label = numbered("Name of axis ", index),
                              .help = "Labels its input and the plot.",
                              .initial = std::string(),
                              .applies = applies[index]});
        properties.push_back({.key = numbered("value_", index),
                              .label = numbered("Value ", index),
                              .help = "Where on this axis to play while its input is not linked.",
                              .initial = 0.0F,
                              .low = -kLargestValue,
                              .high = kLargestValue,
                              .applies = applies[index]});
    }
    properties.insert(
        properties.end(),
        {{"sync", "Keep feet in step", "Plays the samples so that their feet land and lift together.", true,
          0, 0, true},
         {"warp", "Match the motion asked for",
          "Makes up what the samples lack by play rate, stride, hips and lean.", true, 0, 0, true},
         {"lock_feet", "Lock planted feet", "Holds each foot where it lands, until it lifts.", true, 0, 0,
          true},
         {"smoothing_s", "Smoothing, seconds", "How long a sudden change of the inputs takes to be followed.",
          BlendOptions().smoothing_s, 0.1F, 2, true}});
    return properties;
}

TableType describe_samples() {
    TableType table{
        kSamplesTable,
        "Changed samples",
        "Clips that you added, and samples that you moved or removed.",
        {{.key = "clip",
          .label = "Clip",
          .help = "A cycle is one sample; a raw take gives its good strides.",
          .initial = Id(),
          .picker = Picker::clip},
         {"mirror", "Mirror", "Swaps left and right.", false},
         {"removed", "Removed", "Keeps this sample out of the space.", false},
         {"start_s", "From, seconds", "The start of a stretch to loop.", 0.0F, 0, kLongestClipS, true},
         {"end_s", "To, seconds", "Its end; 0 for the whole clip.", 0.0F, 0, kLongestClipS, true},
         {"placed", "Place by hand", "Off, it lies where it was measured.", false}}};
    const auto add_place = [&](const std::string& key, const std::string& label) {
        table.columns.push_back({.key = key,
                                 .label = label,
                                 .help = "Its place on this axis, if the space has it.",
                                 .initial = 0.0F,
                                 .low = -kLargestValue,
                                 .high = kLargestValue,
                                 .applies = is_placed});
    };
    for (const BlendAxis& axis : measured_axes()) {
        add_place(axis.key, with_unit(axis));
    }
    for (int index = 0; index < kMaxBlendAxes; ++index) {
        add_place(numbered("value_", index), numbered("Value ", index));
    }
    return table;
}

const NodeType& own_type() {
    static const NodeType type = blend_space_node_type();
    return type;
}

SampleKey key_of(const Properties& row) {
    const PropertyReader reader{row, own_type().tables.front().columns};
    const SampleKey key{reader.get<Id>("clip"), reader.get<bool>("mirror"), reader.get<float>("start_s"),
                        reader.get<float>("end_s")};
    return key.end_s > key.start_s ? key : SampleKey{key.clip, key.mirrored};
}

template <typename Test>
void erase_rows(Node& node, const Test& test) {
    std::vector<Properties>& rows = node.tables[kSamplesTable];
    std::erase_if(rows, test);
    if (rows.empty()) {
        node.tables.erase(kSamplesTable);
    }
}

void erase_row(Node& node, const SampleKey& key) {
    erase_rows(node, [&](const Properties& row) { return same_sample(key_of(row), key); });
}

/// The sample's row, with nothing in it but its key. One that is there keeps its place in the table.
Properties& fresh_row(Node& node, const SampleKey& key) {
    std::vector<Properties>& rows = node.tables[kSamplesTable];
    const auto found = std::find_if(rows.begin(), rows.end(),
                                    [&](const Properties& row) { return same_sample(key_of(row), key); });
    Properties& row = found == rows.end() ? rows.emplace_back() : *found;
    row = {{"clip", key.clip}};
    if (key.mirrored) {
        row["mirror"] = true;
    }
    if (key.end_s > key.start_s) {
        row["start_s"] = key.start_s;
        row["end_s"] = key.end_s;
    }
    return row;
}

}  // namespace

bool same_sample(const SampleKey& a, const SampleKey& b) {
    return a.clip == b.clip && a.mirrored == b.mirrored && std::abs(a.start_s - b.start_s) < kSameMoment &&
           std::abs(a.end_s - b.end_s) < kSameMoment;
}

NodeType blend_space_node_type() {
    return {
        .key = node_key::kBlendSpace,
        .label = "Blend space",
        .help =
            "Blends cycles by speed, turn, direction or values of your own, and moves the agent as asked.",
        .properties = describe_properties(),
        .tables = {describe_samples()},
        .category = "Motion",
        .allowed_in = {Contents::blend_tree, Contents::state_machine},
        .ports = blend_space_ports,
        .compile_pose = compile_blend_space};
}

BlendSpaceSettings read_blend_space(const Node& node) {
    const PropertyReader reader{node.properties, own_type().properties};
    BlendSpaceSettings settings{read_axes(node.properties),
                                reader.get<bool>("automatic"),
                                reader.get<bool>("mirrors"),
                                {reader.get<bool>("sync"), reader.get<bool>("warp"),
                                 reader.get<bool>("lock_feet"), reader.get<float>("smoothing_s")}};
    for (const PropertyReader& stored : read_table(node.tables, own_type(), kSamplesTable)) {
        SampleRow& row =
            settings.rows.emplace_back(SampleRow{key_of(stored.stored), stored.get<bool>("removed")});
        for (std::size_t axis = 0; axis < settings.axes.size() && stored.get<bool>("placed"); ++axis) {
            // An axis that was chosen after the sample was placed has it where it was measured.
            if (stored.stored.contains(settings.axes[axis].key) ||
                settings.axes[axis].kind == AxisKind::free) {
                row.place[axis] = stored.get<float>(settings.axes[axis].key);
            }
        }
    }
    return settings;
}

void add_sample(Node& node, const SampleKey& key, const std::optional<BlendPoint>& position) {
    Properties& row = fresh_row(node, key);
    if (position) {
        row["placed"] = true;
        const std::vector<BlendAxis> axes = read_axes(node.properties);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            row[axes[axis].key] = (*position)[axis];
        }
    }
}

void move_sample(Node& node, const BlendSample& sample, const BlendPoint& position) {
    add_sample(node, sample.key, position);
}

void remove_sample(Node& node, const BlendSample& sample) {
    if (sample.automatic) {
        fresh_row(node, sample.key)["removed"] = true;
    } else {
        erase_row(node, sample.key);
    }
}

void reset_sample(Node& node, const BlendSample& sample) {
    if (sample.automatic) {
        erase_row(node, sample.key);
    } else {
        fresh_row(node, sample.key);
    }
}

void restore_removed_samples(Node& node) {
    erase_rows(node, [](const Properties& row) { return stored_or(row, "removed", false); });
}

}  // namespace throng

// How a joint is described to the inspector. Only what has a say for the chosen kind and motions shows.
#include "engine/crowd/physics/joint_node.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

using JointCondition = bool (*)(const Properties&, const Graph&);
using JointProperties = std::vector<PropertyType>;

constexpr float kGreatestJointForce = 1e7F;

/// A drive's keys start with its stem. It works on the motions from `first` to `last`.
struct DriveDescription {
    const char* stem;
    const char* label;
    int first;
    int last;
};

constexpr int kSlerpDrive = 5;
constexpr auto kDriveDescriptions = std::to_array<DriveDescription>({
    {"drive_x", "Drive along X", 0, 0},
    {"drive_y", "Drive along Y", 1, 1},
    {"drive_z", "Drive along Z", 2, 2},
    {"drive_twist", "Drive about X", 3, 3},
    {"drive_swing", "Drive about Y and Z", 4, 5},
    {"drive_slerp", "Slerp drive", 3, 5},
});

std::string stored_choice(const Properties& stored, const std::string& key) {
    return stored_or<std::string>(stored, key, "");
}

bool is_spring_joint(const Properties& stored, const Graph& /*graph*/) {
    return stored_choice(stored, joint_key::kKind) == "spring";
}

bool is_configurable(const Properties& stored, const Graph& /*graph*/) {
    return stored_choice(stored, joint_key::kKind) == "configurable";
}

bool has_anchor_by_hand(const Properties& stored, const Graph& graph) {
    return (is_spring_joint(stored, graph) || is_configurable(stored, graph)) &&
           !stored_or(stored, joint_key::kAutomaticAnchor, true);
}

bool can_choose_anchor(const Properties& stored, const Graph& graph) {
    return is_spring_joint(stored, graph) || is_configurable(stored, graph);
}

bool can_project(const Properties& stored, const Graph& graph) {
    return !is_spring_joint(stored, graph);
}

bool is_projected(const Properties& stored, const Graph& graph) {
    return can_project(stored, graph) && stored_or(stored, "projection", false);
}

bool has_motion(const Properties& stored, int first, int last, const char* freedom) {
    return std::any_of(joint_key::kMotions.begin() + first, joint_key::kMotions.begin() + last + 1,
                       [&](const char* key) { return stored_choice(stored, key) == freedom; });
}

template <int First, int Last>
bool is_limited(const Properties& stored, const Graph& graph) {
    return is_configurable(stored, graph) && has_motion(stored, First, Last, "limited");
}

template <int First, int Last>
bool can_move(const Properties& stored, const Graph& graph) {
    return is_configurable(stored, graph) &&
           (has_motion(stored, First, Last, "limited") || has_motion(stored, First, Last, "free"));
}

template <int Drive>
bool offers_drive(const Properties& stored, const Graph& graph) {
    constexpr DriveDescription kDrive = kDriveDescriptions[Drive];
    const bool by_slerp = stored_choice(stored, "turn_drives") == "slerp";
    return can_move<kDrive.first, kDrive.last>(stored, graph) &&
           (kDrive.first < 3 || by_slerp == (Drive == kSlerpDrive));
}

/// Whether any of the drives is set to the mode, or to both modes.
template <bool ToPosition, int... Drives>
bool is_driven_to(const Properties& stored, const Graph& graph) {
    const auto has_mode = [&](int drive) {
        const std::string mode = stored_choice(stored, kDriveDescriptions[drive].stem);
        return mode == "both" || mode == (ToPosition ? "position" : "velocity");
    };
    return ((offers_drive<Drives>(stored, graph) && has_mode(Drives)) || ...);
}

template <int Drive>
bool is_driven(const Properties& stored, const Graph& graph) {
    return is_driven_to<true, Drive>(stored, graph) || is_driven_to<false, Drive>(stored, graph);
}

PropertyType folded(JointCondition applies, PropertyType property) {
    property.advanced = true;
    return only_where(applies, std::move(property));
}

PropertyType joint_vector(const char* key, const char* label, const char* help, Vec3 initial = {}) {
    return {.key = key,
            .label = label,
            .help = help,
            .initial = Numbers{initial.x, initial.y, initial.z, 0},
            .low = -10000,
            .high = 10000,
            .numbers = 3};
}

PropertyType joined_prop(const char* key, const char* label, const char* help) {
    PropertyType property = reference_property(key, label, help, Picker::node);
    property.node_type = scene_key::kProp;
    return property;
}

JointProperties placing_properties() {
    return {
        choice_property(joint_key::kKind, "Kind", "How it holds the prop.",
                        {{"fixed", "Fixed"}, {"spring", "Spring"}, {"configurable", "Configurable"}}),
        joined_prop(joint_key::kBody, "Prop", "The prop that it holds."),
        joined_prop(joint_key::kBase, "Joined to", "Another prop. With none, it is joined to the world."),
        joint_vector(joint_key::kAnchor, "Anchor, metres", "From the prop's origin, along the prop's axes."),
        only_where(can_choose_anchor, {joint_key::kAutomaticAnchor, "Set the other anchor automatically",
                                       "Puts it where the prop's anchor starts.", true}),
        only_where(has_anchor_by_hand,
                   joint_vector(joint_key::kBaseAnchor, "Other anchor, metres",
                                "From the other prop's origin, along its axes; or in the world.")),
        only_where(is_configurable,
                   joint_vector(joint_key::kAxis, "Axis", "The direction of the joint's X.", kLeft)),
        folded(is_configurable, joint_vector(joint_key::kSecondAxis, "Second axis",
                                             "The direction of the joint's Y, squared up to its X.", kUp)),
        folded(is_configurable, {joint_key::kWorldAxes, "Axes are in world space",
                                 "Otherwise they are given along the prop's own axes.", false}),
        only_where(is_spring_joint, {"rest_length", "Rest length, metres",
                                     "The distance between the anchors at which it is slack.", 0.0F, 0, 100}),
        only_where(is_spring_joint, {"spring", "Spring, N/m", "The force for each metre of stretch.", 500.0F,
                                     0, kGreatestJointForce}),
        only_where(is_spring_joint,
                   {"damper", "Damper, N s/m", "Calms its bouncing.", 10.0F, 0, kGreatestJointForce}),
        only_where(is_spring_joint, {"only_pulls", "Only pulls", "Like a rope, it never pushes.", false})};
}

template <int Motion>
void add_motion_properties(JointProperties& properties) {
    constexpr bool kTurns = Motion >= 3;
    constexpr float kUsual = kTurns ? 45 : 0.5F;
    constexpr float kMost = kTurns ? degrees(kWidestJointTurn) : kLongestJointSlide;
    const std::string key = joint_key::kMotions[Motion];
    const std::string label = std::string(kTurns ? "Turn about " : "Slide along ") + "XYZ"[Motion % 3];
    const std::string unit = kTurns ? ", degrees" : ", metres";
    properties.push_back(only_where(
        is_configurable, choice_property(key, label, "Whether the prop can move this way.",
                                         {{"locked", "Locked"}, {"limited", "Limited"}, {"free", "Free"}})));
    properties.push_back(only_where(is_limited<Motion, Motion>,
                                    {key + "_low", label + " from" + unit,
                                     "The low limit, from where it starts.", -kUsual, -kMost, kMost}));
    properties.push_back(only_where(is_limited<Motion, Motion>,
                                    {key + "_high", label + " to" + unit,
                                     "The high limit, from where it starts.", kUsual, -kMost, kMost}));
}

void add_limit_properties(JointProperties& properties, const std::string& stem, const std::string& label,
                          JointCondition applies) {
    const bool turns = stem != "slide";
    for (PropertyType& property : JointProperties{
             {stem + "_limit_spring", label + (turns ? " spring, N m/rad" : " spring, N/m"),
              "Pulls it back from beyond the limit. With 0 the limit is a hard stop.", 0.0F, 0,
              kGreatestJointForce},
             {stem + "_limit_damper", label + (turns ? " damper, N m s/rad" : " damper, N s/m"),
              "Calms the limit's spring.", 0.0F, 0, kGreatestJointForce},
             {stem + "_limit_bounce", label + " bounce",
              "The share of its speed with which it leaves a hard stop.", 0.0F, 0, 1},
             {stem + "_limit_contact", label + " contact distance, " + (turns ? "degrees" : "metres"),
              "A hard stop is looked out for from this near. Raise it if a fast prop overshoots.",
              turns ? 10.0F : 0.1F, 0, turns ? 90.0F : 10.0F}}) {
        properties.push_back(folded(applies, std::move(property)));
    }
}

template <int Drive>
void add_drive_properties(JointProperties& properties) {
    constexpr bool kTurns = kDriveDescriptions[Drive].first >= 3;
    const std::string stem = kDriveDescriptions[Drive].stem;
    const std::string label = kDriveDescriptions[Drive].label;
    properties.push_back(
        folded(offers_drive<Drive>,
               choice_property(
                   stem, label, "What a motor in the joint aims for.",
                   {{"off", "Off"}, {"position", "Position"}, {"velocity", "Velocity"}, {"both", "Both"}})));
    properties.push_back(folded(is_driven_to<true, Drive>,
                                {stem + "_spring", label + (kTurns ? ": spring, N m/rad" : ": spring, N/m"),
                                 "How hard it pulls towards the target.", 100.0F, 0, kGreatestJointForce}));
    properties.push_back(folded(
        is_driven<Drive>, {stem + "_damper", label + (kTurns ? ": damper, N m s/rad" : ": damper, N s/m"),
                           "How hard it holds to the target velocity, or to rest where it has none.", 10.0F,
                           0, kGreatestJointForce}));
    properties.push_back(folded(
        is_driven<Drive>, {stem + "_most", label + (kTurns ? ": most torque, N m" : ": most force, N"),
                           "The drive's strength. With 0 it has no bound.", 0.0F, 0, kGreatestJointForce}));
}

void add_all_drive_properties(JointProperties& properties) {
    add_drive_properties<0>(properties);
    add_drive_properties<1>(properties);
    add_drive_properties<2>(properties);
    properties.push_back(
        folded(is_driven_to<true, 0, 1, 2>,
               joint_vector("target_position", "Target position, metres", "Along the joint's axes.")));
    properties.push_back(
        folded(is_driven_to<false, 0, 1, 2>,
               joint_vector("target_velocity", "Target velocity, m/s", "Along the joint's axes.")));
    properties.push_back(folded(
        can_move<3, 5>, choice_property("turn_drives", "Turns are driven",
                                        "Slerp is one drive that turns the shortest way to the target.",
                                        {{"axes", "By axis"}, {"slerp", "By slerp"}})));
    add_drive_properties<3>(properties);
    add_drive_properties<4>(properties);
    add_drive_properties<kSlerpDrive>(properties);
    properties.push_back(folded(is_driven_to<true, 3, 4, kSlerpDrive>,
                                joint_vector("target_rotation", "Target rotation, degrees",
                                             "About the joint's axes, as its limits are measured.")));
    properties.push_back(
        folded(is_driven_to<false, 3, 4, kSlerpDrive>,
               joint_vector("target_spin", "Target spin, degrees per second", "About the joint's axes.")));
}

JointProperties holding_properties() {
    return {{"break_force", "Breaks at a force of, N",
             "With 0 it never does. The prop's weight counts, and a walker leans with about 260 N.", 0.0F, 0,
             kGreatestJointForce},
            {"break_torque", "Breaks at a torque of, N m", "About the anchor. With 0 it never does.", 0.0F, 0,
             kGreatestJointForce},
            {"bodies_collide", "The two props collide", "Otherwise they pass through each other.", false},
            folded(can_project, {"projection", "Projection",
                                 "Snaps the prop back when a great load pulls the joint apart.", false}),
            folded(is_projected, {"projection_distance", "Projection distance, metres",
                                  "How far apart it may be pulled.", 0.01F, 0, 10}),
            folded(is_projected, {"projection_angle", "Projection angle, degrees",
                                  "How far out of line it may be turned.", 2.0F, 0, 180})};
}

NodeType describe_joint() {
    JointProperties properties = placing_properties();
    add_motion_properties<0>(properties);
    add_motion_properties<1>(properties);
    add_motion_properties<2>(properties);
    add_motion_properties<3>(properties);
    add_motion_properties<4>(properties);
    add_motion_properties<5>(properties);
    for (PropertyType& property : holding_properties()) {
        properties.push_back(std::move(property));
    }
    add_limit_properties(properties, "slide", "Slide limit", is_limited<0, 2>);
    add_limit_properties(properties, "twist", "X turn limit", is_limited<3, 3>);
    add_limit_properties(properties, "swing", "Y and Z turn limit", is_limited<4, 5>);
    add_all_drive_properties(properties);
    return {.key = scene_key::kJoint,
            .label = "Joint",
            .help = "Holds a prop that has a mass to another prop, or to the world.",
            .properties = std::move(properties),
            .category = "Physics",
            .allowed_in = {Contents::scene}};
}

}  // namespace

const NodeType& joint_node_type() {
    static const NodeType type = describe_joint();
    return type;
}

}  // namespace throng

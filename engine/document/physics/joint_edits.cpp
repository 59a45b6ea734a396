#include "engine/document/physics/joint_edits.h"

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/scene/scene_edits.h"
#include "engine/document/scene/scene_items.h"

namespace throng {
namespace {

constexpr float kUsualPropMassKg = 20;
constexpr float kPostWidth = 0.12F;
constexpr Vec3 kPostColour{0.09F, 0.09F, 0.1F};

Properties open_motions(std::initializer_list<const char*> motions, const char* freedom) {
    Properties properties{{joint_key::kKind, std::string("configurable")}};
    for (const char* motion : motions) {
        properties[motion] = std::string(freedom);
    }
    return properties;
}

Properties properties_of_sort(JointSort sort) {
    switch (sort) {
        case JointSort::spring:
            return {{joint_key::kKind, std::string("spring")}, {joint_key::kAutomaticAnchor, false}};
        case JointSort::hinge: {
            Properties hinge = open_motions({"turn_x"}, "limited");
            hinge.insert({{joint_key::kAxis, as_numbers(kUp)},
                          {joint_key::kSecondAxis, as_numbers(kLeft)},
                          {"turn_x_low", -90.0F},
                          {"turn_x_high", 90.0F}});
            return hinge;
        }
        case JointSort::ball:
            return open_motions({"turn_x", "turn_y", "turn_z"}, "free");
        case JointSort::slider:
            return open_motions({"slide_x"}, "limited");
        case JointSort::fixed:
            break;
    }
    return {};
}

/// Lays boxes out from a place on the ground.
struct PresetBuilder {
    Project& project;
    Transform origin;
    float heading = 0;
    std::vector<Id> props;

    Id box(const std::string& name, Vec3 base, Vec3 size, Vec3 colour = kPostColour, float mass_kg = 0) {
        return props.emplace_back(add_scene_item(project, scene_key::kProp, name,
                                                 {{"position", tidy_numbers(origin * base)},
                                                  {"rotation", Numbers{0, tidy_degrees(heading)}},
                                                  {"size", as_numbers(size)},
                                                  {"colour", as_numbers(colour)},
                                                  {"mass_kg", mass_kg}}));
    }
    Id post(const std::string& name, float across, float height) {
        return box(name, kLeft * across, {kPostWidth, height, kPostWidth});
    }
    void joint(const std::string& name, const JointEnd& body, Id base, Properties properties) {
        properties.insert({{joint_key::kBody, body.prop},
                           {joint_key::kBase, base},
                           {joint_key::kAnchor, as_numbers(body.anchor)}});
        add_scene_item(project, scene_key::kJoint, name, std::move(properties));
    }
};

/// A drive towards where the hinge starts.
Properties closer(float spring, float damper) {
    return {{"drive_twist", std::string("position")},
            {"drive_twist_spring", spring},
            {"drive_twist_damper", damper}};
}

void build_swing_door(PresetBuilder& builder, float across) {
    constexpr float kHeight = 2.1F;
    const float width = 2 * across - kPostWidth - 0.06F;
    const Id post = builder.post("Door post", across, kHeight + 0.1F);
    builder.post("Door post", -across, kHeight + 0.1F);
    const Id leaf = builder.box("Door", kUp * 0.04F, {width, kHeight, 0.06F}, {0.36F, 0.18F, 0.07F}, 25);
    Properties hinge = closer(18, 12);
    hinge.insert({{"turn_x_low", -110.0F}, {"turn_x_high", 110.0F}});
    hinge.merge(properties_of_sort(JointSort::hinge));
    builder.joint("Door hinge", {leaf, {width / 2, kHeight / 2, 0}}, post, std::move(hinge));
}

void build_hanging_sign(PresetBuilder& builder, float across) {
    constexpr float kHeight = 2.9F;
    constexpr Vec3 kBoard{0.8F, 0.5F, 0.04F};
    constexpr float kGap = 0.05F;
    builder.post("Sign post", across, kHeight + 0.2F);
    const Id arm = builder.box("Sign arm", kUp * kHeight, {2 * across, 0.06F, 0.06F});
    const Id board =
        builder.box("Sign", {-0.1F, kHeight - kGap - kBoard.y, 0}, kBoard, {0.05F, 0.25F, 0.45F}, 6);
    Properties hinge = closer(0, 0.25F);
    hinge.merge(open_motions({"turn_x"}, "limited"));
    hinge.insert({{"turn_x_low", -100.0F}, {"turn_x_high", 100.0F}, {"twist_limit_bounce", 0.3F}});
    builder.joint("Sign hinge", {board, kUp * (kBoard.y + kGap)}, arm, std::move(hinge));
}

/// It holds one who walks into it, and gives way to two, or to one who runs.
void build_breaking_barrier(PresetBuilder& builder, float across) {
    const Vec3 size{2 * across - kPostWidth - 0.04F, 0.14F, 0.06F};
    const Id post = builder.post("Barrier post", across, 1.1F);
    builder.post("Barrier post", -across, 1.1F);
    const Id bar = builder.box("Barrier", kUp * 0.88F, size, {0.7F, 0.05F, 0.03F}, 16);
    builder.joint("Barrier fixing", {bar, {size.x / 2, size.y / 2, 0}}, post, {{"break_force", 400.0F}});
}

}  // namespace

Id join_props(Project& project, JointSort sort, const JointEnd& body, const JointEnd& base) {
    constexpr std::array kNames{"Fixed joint", "Spring", "Hinge", "Ball joint", "Slider"};
    const Scene scene = read_scene(project.graph);
    const Prop* held = find_by_id(scene.props, body.prop);
    const Prop* other = find_by_id(scene.props, base.prop);
    if (held == nullptr || held == other) {
        return {};
    }
    if (held->mass_kg <= 0 && (other == nullptr || other->mass_kg <= 0)) {
        set_property(project.graph, body.prop, "mass_kg", kUsualPropMassKg);
    }
    Properties properties = properties_of_sort(sort);
    properties.insert({{joint_key::kBody, body.prop},
                       {joint_key::kBase, other != nullptr ? base.prop : Id()},
                       {joint_key::kAnchor, tidy_numbers(body.anchor)}});
    if (sort == JointSort::spring) {
        const Vec3 far_end = other != nullptr ? start_of(*other) * base.anchor : base.anchor;
        properties[joint_key::kBaseAnchor] = tidy_numbers(base.anchor);
        properties["rest_length"] = tidy_numbers(kLeft * distance(start_of(*held) * body.anchor, far_end))[0];
    }
    return add_scene_item(project, scene_key::kJoint, kNames.at(static_cast<int>(sort)),
                          std::move(properties));
}

float preset_width_m(JointPreset preset) {
    return std::array{1.6F, 1.3F, 3.0F}.at(static_cast<int>(preset));
}

std::vector<Id> place_preset(Project& project, JointPreset preset, Vec3 position, float heading) {
    constexpr std::array kBuilders{build_swing_door, build_hanging_sign, build_breaking_barrier};
    PresetBuilder builder{project, {yaw(heading), position}, heading};
    kBuilders.at(static_cast<int>(preset))(builder, (preset_width_m(preset) - kPostWidth) / 2);
    return std::move(builder.props);
}

}  // namespace throng

#include "engine/crowd/physics/ragdoll_plan.h"

#include "engine/core/percentile.h"

namespace throng {
namespace {

enum class LimbForm { trunk, skull, long_bone, foot };

struct LimbRecipe {
    Role role;
    Role stand_in;  ///< Where the rig lacks the role.
    Role end;       ///< A long bone's.
    LimbForm form;
    float mass_share;
    Vec3 usual_half_size;  ///< As a share of the height, for where the skin does not tell.
};

constexpr auto kLimbRecipes = [] {
    using enum Role;
    using enum LimbForm;
    constexpr Vec3 kArm{0.026F, 0, 0};
    constexpr Vec3 kFoot{0.027F, 0.02F, 0.07F};
    return std::to_array<LimbRecipe>({
        {hips, hips, hips, trunk, 15, {0.09F, 0, 0.06F}},
        {spine, spine, spine, trunk, 12, {0.08F, 0, 0.055F}},
        {chest, upper_chest, chest, trunk, 17, {0.09F, 0, 0.06F}},
        {neck, head, neck, skull, 7, {0.06F, 0.06F, 0.06F}},
        {left_upper_arm, left_upper_arm, left_lower_arm, long_bone, 3.5F, kArm},
        {left_lower_arm, left_lower_arm, left_hand, long_bone, 3, kArm},
        {right_upper_arm, right_upper_arm, right_lower_arm, long_bone, 3.5F, kArm},
        {right_lower_arm, right_lower_arm, right_hand, long_bone, 3, kArm},
        {left_upper_leg, left_upper_leg, left_lower_leg, long_bone, 10, {0.042F, 0, 0}},
        {left_lower_leg, left_lower_leg, left_foot, long_bone, 5.5F, {0.03F, 0, 0}},
        {left_foot, left_foot, left_foot, foot, 2.5F, kFoot},
        {right_upper_leg, right_upper_leg, right_lower_leg, long_bone, 10, {0.042F, 0, 0}},
        {right_lower_leg, right_lower_leg, right_foot, long_bone, 5.5F, {0.03F, 0, 0}},
        {right_foot, right_foot, right_foot, foot, 2.5F, kFoot},
    });
}();

constexpr std::size_t kFewestSkinPoints = 8;
constexpr float kHandLength = 0.07F;  ///< Of the height. A forearm's body takes the hand in.

/// The skin of each limb, in the T-pose.
std::vector<std::vector<Vec3>> skin_by_limb(const Character& character, const RagdollPlan& plan) {
    std::vector<std::vector<Vec3>> skins(plan.limbs.size());
    if (!character.model) {
        return skins;
    }
    const Pose rest = model_pose(character.rig.skeleton, character.rig.skeleton.rest);
    for (const Mesh& mesh : character.model->meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            const auto heaviest = std::max_element(vertex.weights.begin(), vertex.weights.end());
            const std::size_t joint = vertex.joints[heaviest - vertex.weights.begin()];
            if (*heaviest > 0 && joint < rest.size()) {
                skins[plan.carriers[joint]].push_back(plan.t_pose[joint] *
                                                      (inverse(rest[joint]) * vertex.position));
            }
        }
    }
    return skins;
}

struct SkinBox {
    Vec3 middle;
    Vec3 half_size;
};

/// The bounds of most of the skin, so that a plume or a cape does not count, within some times the usual.
SkinBox fit_skin_box(const std::vector<Vec3>& skin, const SkinBox& usual, float most_growth) {
    if (skin.size() < kFewestSkinPoints) {
        return usual;
    }
    SkinBox box;
    for (const Vec3 axis : kJointAxes) {
        std::vector<float> along(skin.size());
        std::transform(skin.begin(), skin.end(), along.begin(), [&](Vec3 point) { return dot(point, axis); });
        const float low = percentile(along, 0.04F);
        const float high = percentile(along, 0.96F);
        const float usual_half = dot(usual.half_size, axis);
        const float usual_middle = dot(usual.middle, axis);
        const float half = std::clamp((high - low) / 2, 0.6F * usual_half, most_growth * usual_half);
        box.half_size += axis * half;
        box.middle += axis * std::clamp((low + high) / 2, usual_middle - half, usual_middle + half);
    }
    return box;
}

/// Gives the limb its collider, and gives the collider's place in the T-pose.
Transform fit_long_bone(Vec3 from, Vec3 to, float usual_radius, const std::vector<Vec3>& skin,
                        RagdollLimb& limb) {
    const Vec3 along = normalized(to - from);
    std::vector<float> radii;
    for (const Vec3 point : skin) {
        const float reach = dot(point - from, along);
        if (reach > 0 && reach < distance(from, to)) {
            radii.push_back(distance(point, from + along * reach));
        }
    }
    const float radius = radii.size() < kFewestSkinPoints
                             ? usual_radius
                             : std::clamp(percentile(radii, 0.6F), 0.6F * usual_radius, 2.2F * usual_radius);
    limb.collider = {Collider::Kind::capsule,
                     {radius, std::max(distance(from, to) / 2 + radius / 3, radius), radius}};
    return {rotation_between(kUp, along), mix(from, to, 0.5F)};
}

Transform fit_limb(const Rig& rig, const LimbRecipe& recipe, const std::vector<Vec3>& skin, int index,
                   RagdollPlan& plan) {
    RagdollLimb& limb = plan.limbs[index];
    const auto at = [&](Role role) { return plan.t_pose[(*rig.humanoid)[role]].position; };
    const Vec3 start = at(limb.role);
    SkinBox box{start, recipe.usual_half_size * rig.height_m};
    if (recipe.form == LimbForm::long_bone) {
        const bool has_hand = recipe.end == Role::left_hand || recipe.end == Role::right_hand;
        const Vec3 hand = normalized(at(recipe.end) - start) * (has_hand ? kHandLength * rig.height_m : 0);
        return fit_long_bone(start, at(recipe.end) + hand, box.half_size.x, skin, limb);
    }
    if (recipe.form == LimbForm::skull) {
        box.middle = at(Role::head) + kUp * std::max(rig.height_m - at(Role::head).y, 0.0F) / 2;
        box = fit_skin_box(skin, box, 4.5F);
        const float radius = (box.half_size.x + box.half_size.y + box.half_size.z) / 3;
        limb.collider = {Collider::Kind::sphere, {radius, radius, radius}};
        return {{}, box.middle};
    }
    const bool is_foot = recipe.form == LimbForm::foot;
    box.middle.z += is_foot ? box.half_size.z / 2 : 0;
    box = fit_skin_box(skin, box, 2.2F);
    const float seat = std::min(start.y, at(Role::left_upper_leg).y) - 0.03F * rig.height_m;
    const float bottom = is_foot ? 0 : index == 0 ? seat : start.y;
    const float top = is_foot ? start.y : at(plan.limbs[index + 1].role).y;
    box.half_size.y = std::max((top - bottom) / 2, 0.018F * rig.height_m);
    box.middle.y = bottom + box.half_size.y;
    limb.collider = {Collider::Kind::box, box.half_size};
    return {{}, box.middle};
}

/// A limb turns as far as its own muscles let it. The head takes some of the neck's range as well.
void add_limb_ranges(const MuscleLimits& limits, RagdollLimb& limb) {
    const bool is_arm = limb.role >= Role::left_shoulder && limb.role <= Role::right_hand;
    limb.axes = is_arm ? Quat{} : from_axes(kUp, kForward, kLeft);
    for (const Muscle& muscle : muscles()) {
        const bool shares = limb.role == Role::neck && muscle.role == Role::head;
        if (muscle.role != limb.role && !shares) {
            continue;
        }
        const auto changed = limits.find(muscle.key);
        const MuscleRange range = changed == limits.end() ? muscle.range : changed->second;
        for (int axis = 0; axis < 3; ++axis) {
            const float sign =
                std::round(dot(limb.axes * kJointAxes[axis], muscle.axis)) * (shares ? 0.3F : 1);
            limb.ranges[axis].low += std::min(sign * range.low, sign * range.high);
            limb.ranges[axis].high += std::max(sign * range.low, sign * range.high);
        }
    }
}

/// Lists the limbs with their joints and parents, and gives the recipe of each.
std::vector<const LimbRecipe*> list_limbs(const HumanoidMap& map, RagdollPlan& plan) {
    std::vector<const LimbRecipe*> recipes;
    for (const LimbRecipe& recipe : kLimbRecipes) {
        const Role role = map.has(recipe.role) ? recipe.role : recipe.stand_in;
        if (!map.has(role) || (recipe.form == LimbForm::long_bone && !map.has(recipe.end))) {
            continue;
        }
        RagdollLimb limb{.role = role, .joint = map[role], .mass_kg = recipe.mass_share};
        for (auto above = role_info(role).parent; above && limb.parent < 0;
             above = role_info(*above).parent) {
            for (int other = 0; other < plan.limb_count(); ++other) {
                limb.parent = plan.limbs[other].role == *above ? other : limb.parent;
            }
        }
        if (recipe.form == LimbForm::skull) {
            plan.head = plan.limb_count();
            plan.chest = limb.parent;
        }
        plan.limbs.push_back(limb);
        recipes.push_back(&recipe);
    }
    return recipes;
}

void weigh_limbs(RagdollPlan& plan) {
    float shares = 0;
    for (const RagdollLimb& limb : plan.limbs) {
        shares += limb.mass_kg;
    }
    for (int index = 0; index < plan.limb_count(); ++index) {
        RagdollLimb& limb = plan.limbs[index];
        limb.mass_kg *= kAgentMassKg / shares;
        const Vec3 middle = plan.body_in(plan.t_pose, index, 1).position;
        for (int above = index; above >= 0; above = plan.limbs[above].parent) {
            const Vec3 arm = middle - plan.t_pose[plan.limbs[above].joint].position;
            plan.limbs[above].carried_inertia +=
                limb.mass_kg * (dot(arm, arm) + dot(limb.collider.half_size, limb.collider.half_size) / 3);
        }
    }
}

}  // namespace

std::optional<RagdollPlan> plan_ragdoll(const Character& character) {
    const Rig& rig = character.rig;
    if (!rig.humanoid || rig.legs.size() < 2 || !rig.humanoid->has(Role::head)) {
        return std::nullopt;
    }
    RagdollPlan plan;
    const std::vector<const LimbRecipe*> recipes = list_limbs(*rig.humanoid, plan);
    if (plan.limb_count() < kMostLimbs - 1) {
        return std::nullopt;  // Only the chest may be missing.
    }
    plan.t_pose = model_pose(rig.skeleton, rig.reference_pose);
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        const int parent = rig.skeleton.parents[joint];
        plan.carriers.push_back(parent == kNoJoint ? 0 : plan.carriers[parent]);
        for (int limb = 0; limb < plan.limb_count(); ++limb) {
            plan.carriers.back() = plan.limbs[limb].joint == joint ? limb : plan.carriers.back();
        }
    }
    const std::vector<std::vector<Vec3>> skins = skin_by_limb(character, plan);
    for (int index = 0; index < plan.limb_count(); ++index) {
        const Transform place = fit_limb(rig, *recipes[index], skins[index], index, plan);
        RagdollLimb& limb = plan.limbs[index];
        limb.body = inverse(plan.t_pose[limb.joint]) * place;
        add_limb_ranges(character.retarget.muscle_limits, limb);
    }
    weigh_limbs(plan);
    for (const int side : {kLeftFoot, kRightFoot}) {
        plan.legs.emplace_back(rig, rig.legs[side]);
        plan.ankles[side] = rig.legs[side].ankle;
    }
    return plan;
}

}  // namespace throng

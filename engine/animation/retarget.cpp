#include "engine/animation/retarget.h"

#include "engine/animation/retargeting/body_writer.h"
#include "engine/animation/retargeting/footing.h"
#include "engine/core/lane_math.h"

namespace throng {
namespace {

using enum Role;

/// A tempo this near to 1 is not worth the blur of resampling.
constexpr float kSameTempo = 0.01F;

/// The fingertips' distance from the elbow, in forearms.
constexpr float kForearmWithHand = 1.5F;
/// Fingers hang no further below the shoulders than this share of the shoulders' height.
constexpr float kLowestReach = 0.72F;

/// Swings hanging arms away from the body. Raised ones stay where they are.
void spread_arms(BodyPose& body, float angle) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Vec3s up = body.turn(upper_chest) * Vec3s(kUp);
        const Vec3s forward = body.turn(upper_chest) * Vec3s(kForward);
        for (const SideRoles& side : kSides) {
            const Floats lowered = -dot(body.turn(side.upper_arm) * Vec3s(side.outwards), up);
            const Quats out = axis_angle(forward, angle * side.outwards.x * smoothstep(0, 0.85F, lowered));
            for (const Role role : {side.upper_arm, side.lower_arm, side.hand}) {
                body.turn(role) = out * body.turn(role);
            }
        }
    });
}

/// How far the elbows must bend for the fingers of hanging arms to stay well off the ground.
float least_elbow_bend(const Rig& rig) {
    const HumanoidMap map = rig.humanoid.value_or(HumanoidMap{});
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    const Vec3 shoulder = reference[map[left_upper_arm]].position;
    const Vec3 elbow = reference[map[left_lower_arm]].position;
    const float forearm = distance(elbow, reference[map[left_hand]].position) * kForearmWithHand;
    return std::acos(saturate((kLowestReach * shoulder.y - distance(shoulder, elbow)) / forearm));
}

/// Bends hanging arms that are straighter than `least`, and fades out for bent or raised ones.
void bend_elbows(BodyPose& body, float least) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        for (const SideRoles& side : kSides) {
            const Vec3s forearm = body.turn(side.lower_arm) * Vec3s(side.outwards);
            const Vec3s hinge = body.turn(side.upper_arm) * Vec3s(cross(side.outwards, kForward));
            const Floats bend = angle_between(body.turn(side.upper_arm) * Vec3s(side.outwards), forearm);
            const Quats more = axis_angle(
                hinge, (square_root(square(bend) + square(least)) - bend) * smoothstep(0, 0.6F, -forearm.y));
            for (const Role role : {side.lower_arm, side.hand}) {
                body.turn(role) = more * body.turn(role);
            }
        }
    });
}

/// Spaces the spine and neck joints that a rig lacks between those that it has.
void fill_centre_line(const HumanoidMap& map, RolePositions& positions) {
    for (int index = index_of(chest); index < index_of(head); ++index) {
        int next = index;
        while (!map.has(role_at(next))) {
            ++next;
        }
        const float share = role_at(index) == neck ? 0.7F : 1 / static_cast<float>(next - index + 1);
        if (next != index) {
            positions[index] = mix(positions[index - 1], positions[next], share);
        }
    }
}

/// The same motion in fewer or more frames. Its ends stay, so a loop stays closed.
Motion resample(const Motion& motion, float tempo) {
    const int last = motion.frame_count() - 1;
    const int steps = std::max(static_cast<int>(std::lround(static_cast<float>(last) / tempo)), 1);
    const float step = static_cast<float>(last) / static_cast<float>(steps);
    Motion result = motion;
    result.poses.keys.resize(static_cast<std::size_t>(steps + 1) * motion.poses.joint_count);
    result.root.resize(steps + 1);
    result.contacts.resize(steps + 1);
    result.phase.resize(steps + 1);
    for (int frame = 0; frame <= steps; ++frame) {
        const float at = frame == steps ? static_cast<float>(last) : static_cast<float>(frame) * step;
        const int before = std::min(static_cast<int>(at), last - 1);
        sample_cubic(motion.poses, at / motion.poses.fps, result.poses.frame(frame));
        result.root[frame] = root_at(motion, at);
        result.contacts[frame] = motion.contacts[std::lround(at)];
        result.phase[frame] =
            mix(motion.phase[before], motion.phase[before + 1], at - static_cast<float>(before));
    }
    for (Event& event : result.events) {
        event.time_s /= step;
    }
    result.source_step_s *= step;
    return result;
}

/// Legs that are very short for their body take longer and slower steps, at the same speed.
float stride_stretch(const Rig& source, const Rig& target) {
    const float stubbiness =
        (target.height_m / target.leg_length_m) / (source.height_m / source.leg_length_m);
    return mix(1, 1.25F, saturate((stubbiness - 1.25F) / 0.75F));
}

bool needs_retargeting(const Rig& source, const Rig& target, const RetargetSettings& settings) {
    return source.humanoid && target.humanoid && (source != target || settings != RetargetSettings{});
}

}  // namespace

struct Retargeter::Plan {
    float stride;
    float tempo;
    float arm_spacing;
    float elbow_bend;
    BodyReader reader;
    BodyWriter writer;
    Footing footing;
};

Retargeter::Retargeter(const Rig& source, const Rig& target, const RetargetSettings& settings) {
    if (needs_retargeting(source, target, settings)) {
        const float scale = target.leg_length_m / source.leg_length_m;
        const float stride = scale * stride_stretch(source, target);
        plan_ = std::make_shared<const Plan>(Plan{
            stride, std::sqrt(scale) / stride,
            settings.arm_spacing + target.arm_clearance - source.arm_clearance,
            least_elbow_bend(target) - least_elbow_bend(source), BodyReader(source, settings.muscle_limits),
            BodyWriter(source, target), Footing(source, target, scale, stride)});
    }
}

float Retargeter::stride_scale() const {
    return plan_ ? plan_->stride : 1;
}

float Retargeter::tempo() const {
    return plan_ ? plan_->tempo : 1;
}

const BodyWriter* Retargeter::writer() const {
    return plan_ ? &plan_->writer : nullptr;
}

float Retargeter::arm_spacing() const {
    return plan_ ? plan_->arm_spacing : 0;
}

float Retargeter::elbow_bend() const {
    return plan_ ? plan_->elbow_bend : 0;
}

Retargeter Retargeter::only_for(std::span<const int> joints) const {
    Retargeter reduced = *this;
    if (plan_) {
        Plan plan = *plan_;
        plan.writer.keep_only(joints);
        const std::span<const BodyWriter::Drive> drives = plan.writer.drives();
        if (std::none_of(drives.begin(), drives.end(), [](const BodyWriter::Drive& drive) {
                return drive.role >= index_of(left_shoulder) && drive.role <= index_of(right_hand);
            })) {
            plan.arm_spacing = 0;
            plan.elbow_bend = 0;
        }
        reduced.plan_ = std::make_shared<const Plan>(std::move(plan));
    }
    return reduced;
}

void Retargeter::apply(PoseLanesView source_model, PoseLanes target_model) const {
    if (!plan_) {
        std::copy_n(source_model.begin(), std::min(source_model.size(), target_model.size()),
                    target_model.begin());
        return;
    }
    BodyPose body;
    plan_->reader.read(source_model, body);
    if (plan_->arm_spacing != 0) {
        spread_arms(body, plan_->arm_spacing);
    }
    if (plan_->elbow_bend > 0) {
        bend_elbows(body, plan_->elbow_bend);
    }
    plan_->footing.lift_toes(body);
    plan_->writer.write(body, target_model);
    Footing::Stance stance;
    plan_->footing.find_stance(body, target_model, stance);
    plan_->writer.shift(target_model, stance.shift);
    plan_->footing.plant(stance, target_model);
}

void Retargeter::apply(PoseView source_model, PoseSpan target_model) const {
    const std::vector<Transforms> source(source_model.begin(), source_model.end());
    std::vector<Transforms> target(target_model.begin(), target_model.end());
    apply(source, target);
    read_lane(target, 0, target_model);
}

Rig standard_rig_like(const Rig& humanoid) {
    if (!humanoid.humanoid) {
        return humanoid;
    }
    const HumanoidMap& map = *humanoid.humanoid;
    const Pose reference = model_pose(humanoid.skeleton, humanoid.reference_pose);
    RolePositions found{};
    const auto at = [&found](Role role) -> Vec3& { return found[index_of(role)]; };
    for (int index = 0; index < kRoleCount; ++index) {
        if (map.has(role_at(index))) {
            found[index] = reference[map[role_at(index)]].position;
        }
    }
    fill_centre_line(map, found);
    for (const int index : {kLeftFoot, kRightFoot}) {
        const SideRoles& side = kSides[index];
        if (!map.has(side.shoulder)) {
            at(side.shoulder) = at(side.upper_arm);
            at(side.shoulder).x *= 0.25F;
        }
        // The user's rest rotations correct this rig against the standard one, whose limbs are straight.
        const RolePositions bent = found;
        const auto bone = [&bent](Role from, Role to) {
            return distance(bent[index_of(from)], bent[index_of(to)]);
        };
        at(side.lower_arm) = at(side.upper_arm) + side.outwards * bone(side.upper_arm, side.lower_arm);
        at(side.hand) = at(side.lower_arm) + side.outwards * bone(side.lower_arm, side.hand);
        at(side.lower_leg) = at(side.upper_leg) - kUp * bone(side.upper_leg, side.lower_leg);
        at(side.foot) = at(side.lower_leg) - kUp * bone(side.lower_leg, side.foot);
        at(side.toes) = at(side.foot) + ankle_to_ball(humanoid, reference, index);
    }
    RolePositions symmetric{};
    for (int index = 0; index < kRoleCount; ++index) {
        const Vec3 twin = at(role_info(role_at(index)).opposite);
        symmetric[index] = mix(found[index], {-twin.x, twin.y, twin.z}, 0.5F);
    }
    return make_standard_rig(symmetric, humanoid.height_m);
}

Motion retarget_motion(const Motion& motion, const Rig& source, const Rig& target,
                       const RetargetSettings& settings) {
    if (!needs_retargeting(source, target, settings)) {
        return motion;
    }
    const Retargeter retargeter(source, target, settings);
    Motion result =
        std::abs(retargeter.tempo() - 1) > kSameTempo ? resample(motion, retargeter.tempo()) : motion;
    const Clip poses = result.poses;
    result.poses.joint_count = target.skeleton.size();
    result.poses.keys.resize(static_cast<std::size_t>(result.frame_count()) * target.skeleton.size());
    std::vector<Transforms> from(source.skeleton.size());
    std::vector<Transforms> to(target.skeleton.size());
    for (int first = 0; first < result.frame_count(); first += kLaneCount) {
        load_frames(poses, first, from);
        local_to_model(source.skeleton, from);
        retargeter.apply(from, to);
        store_frames(to, first, result.poses);
    }
    for (int frame = 0; frame < result.frame_count(); ++frame) {
        const PoseSpan pose = result.poses.frame(frame);
        model_to_local(target.skeleton, pose, pose);
        result.root[frame].position = result.root[frame].position * retargeter.stride_scale();
    }
    return result;
}

}  // namespace throng

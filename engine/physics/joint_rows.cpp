#include "engine/physics/joint_rows.h"

#include "engine/animation/swing_twist.h"

namespace throng {
namespace {

constexpr float kErrorMended = 0.25F;  ///< The share of a joint's error that each step takes out.
constexpr float kFastestMending = 4;   ///< Metres or radians a second, so that no error throws a body.
constexpr float kSlowestBounce = 0.1F;
constexpr int kSlotsOfMotion = 3;

/// One of the six motions, as it is now.
struct MotionNow {
    int index = 0;
    Vec3 axis;  ///< The relative velocity along it is the rate of the position.
    float position = 0;
    float speed = 0;
};

/// An angle as near to a limited turn's range as it can be written.
float about_range(float angle, const JointMotion& motion) {
    const float middle = motion.freedom == Freedom::limited ? (motion.low + motion.high) / 2 : 0;
    return middle + wrap_angle(angle - middle);
}

/// What multiplies a spin to give the rate of the part of swing-and-twist angles that lies along `axis`.
Vec3 angle_gradient(Vec3 angles, Vec3 bone, Vec3 axis) {
    const Vec3 swing = angles - bone * dot(angles, bone);
    const float size = std::min(length(swing), radians(175));
    if (size < 1e-4F) {
        return axis;
    }
    const Vec3 about = normalized(swing);
    const Vec3 swung = axis_angle(about, size) * bone;
    if (axis == bone) {
        return (bone + swung) / (1 + dot(bone, swung));
    }
    return about * dot(axis, about) +
           cross(swung, about) * (dot(axis, cross(bone, about)) * size / std::sin(size));
}

class RowMaker {
public:
    RowMaker(const JointSettings& joint, float seconds, JointRows& rows)
        : joint_(joint), seconds_(seconds), rows_(rows) {}

    /// Stepped implicitly, a spring is steady however stiff it is.
    JointRow soft_row(JointRow row, float spring, float damper, float way_to_go, float velocity) const {
        const float resistance = damper + seconds_ * spring;
        row.target = (spring * way_to_go + damper * velocity) / resistance;
        row.softness = 1 / (seconds_ * resistance);
        return row;
    }

    /// No row gives more than the joint can bear, so what breaks it keeps the rest of its momentum.
    void add(JointRow row, float most_force = 0) {
        for (const float bound : {most_force, row.turns ? joint_.break_torque : joint_.break_force}) {
            if (bound > 0) {
                row.least = std::max(row.least, -bound * seconds_);
                row.most = std::min(row.most, bound * seconds_);
            }
        }
        rows_.rows[rows_.count++] = row;
    }

    void add_drive(const JointDrive& drive, const JointRow& row, float way_to_go, float velocity) {
        if (drive.is_on()) {
            add(soft_row(row, drive.spring, drive.damper, way_to_go, velocity), drive.most_force);
        }
    }

    /// Adds a motion's lock or limits, and gives the row for its drive.
    JointRow hold(const JointMotion& motion, const MotionNow& now) {
        const JointRow row{.slot = now.index * kSlotsOfMotion, .turns = now.index >= 3, .axis = now.axis};
        if (motion.freedom == Freedom::locked) {
            add({row.slot, row.turns, row.axis, mending(-now.position)});
        } else if (motion.freedom == Freedom::limited) {
            add_limit(motion.response, row, now.position - motion.low, now.speed);
            add_limit(motion.response, {row.slot + 1, row.turns, -row.axis}, motion.high - now.position,
                      -now.speed);
        }
        return {row.slot + 2, row.turns, row.axis};
    }

private:
    float mending(float way_to_go) const {
        return std::clamp(way_to_go * kErrorMended / seconds_, -kFastestMending, kFastestMending);
    }

    /// The row's axis points away from the limit, and `room` is negative beyond it.
    void add_limit(const LimitResponse& response, JointRow row, float room, float speed) {
        row.least = 0;
        if (response.spring > 0) {
            if (room < 0) {
                add(soft_row(row, response.spring, response.damper, -room, 0));
            }
        } else if (room <= response.contact_distance + 1e-4F) {
            row.target = room > 0 ? -room / seconds_ : mending(-room);
            if (response.bounce > 0 && speed < -kSlowestBounce && room + speed * seconds_ < 0) {
                row.target = std::max(row.target, -speed * response.bounce);
            }
            add(row);
        }
    }

    const JointSettings& joint_;
    float seconds_;
    JointRows& rows_;
};

/// The first row lies along what the drive wants, so that its greatest torque holds in any direction.
void add_slerp_rows(const JointSettings& joint, Quat base, Quat turn, Vec3 spin, RowMaker& maker) {
    const Vec3 way_to_go = base * to_rotation_vector(joint.target.place.rotation * inverse(turn));
    const Vec3 wanted_spin = base * joint.target.spin;
    const Vec3 torque = way_to_go * joint.slerp.spring + (wanted_spin - spin) * joint.slerp.damper;
    const Quat axes = rotation_between(kLeft, torque);
    for (const Vec3 unit : kJointAxes) {
        const Vec3 axis = axes * unit;
        maker.add_drive(joint.slerp, {.turns = true, .axis = axis}, dot(way_to_go, axis),
                        dot(wanted_spin, axis));
    }
}

void add_turn_rows(const JointSettings& joint, Quat base, Quat turn, Vec3 spin, RowMaker& maker) {
    const Vec3 bone = kJointAxes[twist_axis_of(joint)];
    const Vec3 angles = to_swing_twist(turn, bone);
    const bool by_slerp = joint.slerp.is_on();
    if (by_slerp) {
        add_slerp_rows(joint, base, turn, spin, maker);
    }
    const Vec3 target = by_slerp ? Vec3{} : to_swing_twist(joint.target.place.rotation, bone);
    for (int index = 0; index < 3; ++index) {
        const JointMotion& motion = joint.turns[index];
        const Vec3 unit = kJointAxes[index];
        const Vec3 axis = base * angle_gradient(angles, bone, unit);
        const float angle = about_range(dot(angles, unit), motion);
        const JointRow row = maker.hold(motion, {3 + index, axis, angle, dot(spin, axis)});
        if (!by_slerp && motion.freedom != Freedom::locked) {
            const float way_to_go = about_range(dot(target, unit), motion) - angle;
            maker.add_drive(motion.drive, row,
                            motion.freedom == Freedom::free ? wrap_angle(way_to_go) : way_to_go,
                            dot(joint.target.spin, unit));
        }
    }
}

void add_spring_row(const JointSpring& spring, Vec3 apart, RowMaker& maker) {
    const float way_to_go = spring.rest_length - length(apart);
    if (spring.only_pulls && way_to_go > 0) {
        return;
    }
    const JointDrive drive{spring.spring, spring.damper};
    const Quat axes = rotation_between(kLeft, normalized(apart));
    JointRow row{.slot = kJointSlots - 1, .axis = axes * kLeft};
    row.most = spring.only_pulls ? 0 : row.most;
    if (spring.rest_length > 0) {
        maker.add_drive(drive, row, way_to_go, 0);
        return;
    }
    // With no length it has no direction of its own, and holds every way alike.
    for (const Vec3 unit : kJointAxes) {
        maker.add_drive(drive, {.axis = axes * unit}, -dot(apart, axes * unit), 0);
    }
}

/// The nearest position that locks and hard limits allow.
Vec3 allowed_by(const std::array<JointMotion, 3>& motions, Vec3 position) {
    Vec3 allowed;
    for (int index = 0; index < 3; ++index) {
        const JointMotion& motion = motions[index];
        const float value = dot(position, kJointAxes[index]);
        if (motion.freedom == Freedom::limited && motion.response.spring <= 0) {
            allowed += kJointAxes[index] * std::clamp(value, motion.low, motion.high);
        } else if (motion.freedom != Freedom::locked) {
            allowed += kJointAxes[index] * value;
        }
    }
    return allowed;
}

}  // namespace

void make_joint_rows(const JointSettings& joint, const BodyState& body, const BodyState& base, float seconds,
                     JointRows& rows) {
    const Transform body_frame = body.place * joint.body_frame;
    const Transform base_frame = base.place * joint.base_frame;
    const Transform frame = inverse(base_frame) * body_frame;
    rows.count = 0;
    rows.body_arm = body_frame.position - body.place.position;
    rows.base_arm = (joint.spring ? base_frame : body_frame).position - base.place.position;
    const Vec3 velocity =
        body.velocity + cross(body.spin, rows.body_arm) - base.velocity - cross(base.spin, rows.base_arm);

    RowMaker maker(joint, seconds, rows);
    add_turn_rows(joint, base_frame.rotation, frame.rotation, body.spin - base.spin, maker);
    for (int index = 0; index < 3; ++index) {
        const JointMotion& motion = joint.slides[index];
        const Vec3 unit = kJointAxes[index];
        const Vec3 axis = base_frame.rotation * unit;
        const JointRow row =
            maker.hold(motion, {index, axis, dot(frame.position, unit), dot(velocity, axis)});
        if (motion.freedom != Freedom::locked) {
            maker.add_drive(motion.drive, row, dot(joint.target.place.position - frame.position, unit),
                            dot(joint.target.velocity, unit));
        }
    }
    if (joint.spring && rows.count + 3 <= kJointSlots) {
        add_spring_row(*joint.spring, body_frame.position - base_frame.position, maker);
    }
}

std::optional<Transform> projected_frame(const JointSettings& joint, const Transform& frame) {
    if (!joint.projection) {
        return std::nullopt;
    }
    const Vec3 bone = kJointAxes[twist_axis_of(joint)];
    const Transform allowed{
        from_swing_twist(allowed_by(joint.turns, to_swing_twist(frame.rotation, bone)), bone),
        allowed_by(joint.slides, frame.position)};
    const float off = distance(frame.position, allowed.position);
    const float turned = angle_between(frame.rotation, allowed.rotation);
    const bool too_far = off > joint.projection->distance + 1e-5F;
    const bool too_turned = turned > joint.projection->angle + 1e-4F;
    if (!too_far && !too_turned) {
        return std::nullopt;
    }
    return Transform{
        too_turned ? slerp(allowed.rotation, frame.rotation, joint.projection->angle / turned)
                   : frame.rotation,
        too_far ? mix(allowed.position, frame.position, joint.projection->distance / off) : frame.position};
}

}  // namespace throng

#include "ui/physics/joint_marks.h"

#include "engine/document/project.h"
#include "ui/scene/item_shapes.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr float kJointAxisPx = 42;
constexpr float kJointArcPx = 66;

void draw_coil(ViewMarks& marks, Vec3 from, Vec3 to, float radius_m, float width_px) {
    constexpr int kPoints = 64;
    constexpr float kTurns = 7;
    const Quat axes = rotation_between(kUp, to - from);
    Outline coil;
    for (int point = 0; point <= kPoints; ++point) {
        const float share = static_cast<float>(point) / kPoints;
        const float out = radius_m * smoothstep(0.5F, 0.4F, std::abs(share - 0.5F));
        coil.push_back(mix(from, to, share) +
                       axes * at_height(heading_direction(2 * kPi * kTurns * share) * out));
    }
    draw_outline(marks, coil, width_px, kJointColor, true);
}

void draw_track(ViewMarks& marks, const DrawnJoint& joint, int index) {
    const JointMotion& motion = joint.motion(index);
    const bool turns = index >= 3;
    const bool is_free = motion.freedom == Freedom::free;
    const float reach = turns ? kPi : 2 * kJointArcPx * joint.pixel_m;
    const float low = is_free ? -reach : motion.low;
    const float high = is_free ? reach : motion.high;
    const int pieces = turns ? 40 : 1;
    Outline track;
    for (int point = 0; point <= pieces; ++point) {
        track.push_back(
            joint.on_track(index, mix(low, high, static_cast<float>(point) / static_cast<float>(pieces))));
    }
    const Rgba color = kJointAxisColors[index % 3];
    draw_outline(marks, track, is_free ? 1.5F : 3, with_alpha(color, is_free ? 0.6F : 1), true);
    if (turns && !is_free) {
        draw_outline(marks, {track.front(), joint.base_frame().position, track.back()}, 1,
                     with_alpha(color, 0.7F), true);
    }
}

}  // namespace

Transform drawn_frame(const CrowdView& view, const Scene& scene, Id prop) {
    const Prop* found = find_by_id(scene.props, prop);
    const PropPlace place = found == nullptr ? PropPlace() : view.place_of(*found);
    return {place.rotation, place.position};
}

Vec3 DrawnJoint::on_track(int index, float value) const {
    const Transform frame = base_frame();
    if (index < 3) {
        return frame.position + axis(index) * value;
    }
    // An arc is about the side of the anchor that the prop is on, so that it shows where the prop can go.
    const Vec3 unit = kJointAxes[index % 3];
    const Vec3 inwards = inverse(settings.body_frame).position;
    const Vec3 next = kJointAxes[(index + 1) % 3];
    const Vec3 last = kJointAxes[(index + 2) % 3];
    const Vec3 nearest = std::abs(dot(inwards, next)) >= std::abs(dot(inwards, last)) ? next : last;
    const Vec3 spoke = dot(inwards, nearest) < 0 ? -nearest : nearest;
    return frame *
           (axis_angle(unit, value) * spoke * ((kJointArcPx + 10 * static_cast<float>(index - 3)) * pixel_m));
}

Vec3 DrawnJoint::axis_tip(int index) const {
    return body_frame() * (kJointAxes[index] * (kJointAxisPx * pixel_m));
}

void draw_joint(ViewMarks& marks, const DrawnJoint& joint, bool selected) {
    const Vec3 anchor = joint.body_frame().position;
    const Vec3 other = joint.base_frame().position;
    if (joint.settings.spring) {
        draw_coil(marks, anchor, other, std::min(5 * joint.pixel_m, 0.1F), selected ? 2 : 1.5F);
        return;
    }
    if (!selected) {
        return;
    }
    marks.line(anchor, other, 1, with_alpha(kJointColor, 0.6F));
    for (int index = 0; index < 6; ++index) {
        if (joint.motion(index).freedom != Freedom::locked) {
            draw_track(marks, joint, index);
        }
    }
}

}  // namespace throng

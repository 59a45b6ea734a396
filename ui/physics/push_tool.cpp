#include "ui/physics/push_tool.h"

#include "engine/crowd/physics/ragdoll_plan.h"
#include "engine/workspace/workspace.h"
#include "ui/scene/item_shapes.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr float kFullPushPx = 70;  ///< A drag this long gives the set strength.
constexpr float kMostPushShare = 5;
constexpr Rgba kPushColor = 0xFFFF8A3D;

void draw_push_arrow(ViewMarks& marks, Vec3 from, Vec3 to, Vec3 eye) {
    const Vec3 back = normalized(from - to) * (12 * marks.pixel_m(to));
    const Vec3 across = normalized(cross(back, to - eye)) * (6 * marks.pixel_m(to));
    draw_outline(marks, {from, to}, 3, kPushColor, true);
    draw_outline(marks, {to + back + across, to, to + back - across}, 3, kPushColor, true);
}

}  // namespace

void PushTool::set_strength(float strength) {
    strengths_.at(kind_) = strength;
    Q_EMIT changed();
}

QString PushTool::unit() const {
    return kind_ == ByImpulse ? tr("N s") : kind_ == ByForce ? tr("N") : tr("N m");
}

std::optional<Transform> PushTool::frame_of(const Target& target) const {
    const Snapshot* snapshot = studio()->snapshot().get();
    if (target.agent >= 0) {
        if (snapshot == nullptr || target.agent >= std::ssize(snapshot->agents)) {
            return std::nullopt;
        }
        const AgentView& agent = snapshot->agents[target.agent];
        return Transform{{}, at_height(agent.placement.position, agent.elevation)};
    }
    const Prop* prop = view()->scene() ? find_by_id(view()->scene()->props, target.prop) : nullptr;
    if (prop == nullptr || prop->mass_kg <= 0) {
        return std::nullopt;
    }
    const PropPlace place = view()->place_of(*prop);
    return Transform{place.rotation, place.position};
}

std::optional<PushTool::Target> PushTool::target_under(const Pointer& pointer) const {
    Target target{pointer.agent, pointer.agent >= 0 ? Id() : pointer.prop};
    const std::optional<Transform> frame = frame_of(target);
    if (!frame) {
        return std::nullopt;
    }
    target.local = inverse(*frame) * (pointer.agent >= 0 ? pointer.on_agent : pointer.on_prop);
    return target;
}

QString PushTool::caption(const Target& target) const {
    const float size = strength() * length(aim_);
    const QString amount = QString("%1 %2").arg(std::lround(size)).arg(unit());
    const bool fells = target.agent >= 0 && kind_ == ByImpulse && size >= kFallingSpeed * kAgentMassKg;
    return fells ? tr("%1: knocks down").arg(amount) : amount;
}

void PushTool::show(ViewMarks& marks) {
    if (!active()) {
        return;
    }
    const std::optional<Transform> frame = held_ ? frame_of(*held_) : std::nullopt;
    if (held_ && frame) {
        const Vec3 point = *frame * held_->local;
        const Vec3 tip = point + aim_ * (kFullPushPx * marks.pixel_m(point));
        marks.line(point, point, 9, kPushColor);
        draw_push_arrow(marks, point, tip, view()->camera().eye());
        marks.labels.push_back({caption(*held_), tip + kUp * (12 * marks.pixel_m(tip)), true});
    } else if (hovered_.ground && hovered_.agent < 0 && hovered_.prop && !target_under(hovered_)) {
        marks.labels.push_back({tr("It has no mass, so it cannot be pushed"),
                                hovered_.on_prop + kUp * (12 * marks.pixel_m(hovered_.on_prop))});
    }
}

void PushTool::hover(const Pointer& pointer) {
    hovered_ = pointer;
    redraw();
}

bool PushTool::press(const Pointer& pointer) {
    held_ = active() ? target_under(pointer) : std::nullopt;
    pressed_ = pointer;
    pressed_at_ = pointer.agent >= 0 ? pointer.on_agent : pointer.on_prop;
    aim_ = normalized(at_height(on_ground(pointer.ray)), kForward);
    dragged_ = false;
    redraw();
    return held_.has_value();
}

void PushTool::drag(const Pointer& pointer) {
    // Across the picture is the same for any camera, whereas level ground may be seen edge on.
    const std::optional<Vec3> point = meet_plane(pointer.eye, pointer.ray, pressed_at_, -pressed_.ray);
    if (!point) {
        return;
    }
    const Vec3 way =
        (*point - pressed_at_) * (view()->projection().pixels_per_metre(pressed_at_) / kFullPushPx);
    const Vec3 up = view()->camera().up();
    const Vec3 away = normalized(at_height(on_ground(pressed_.ray + up)), kForward);
    aim_ = pointer.modifiers.testFlag(Qt::ShiftModifier)
               ? way
               : normalized(at_height(on_ground(way + (away - up) * dot(way, up))), away) * length(way);
    aim_ = aim_ * std::min(1.0F, kMostPushShare / std::max(length(aim_), 1e-3F));
    dragged_ = true;
    redraw();
}

void PushTool::release(const Pointer& /*pointer*/) {
    const std::optional<Target> target = std::exchange(held_, std::nullopt);
    const std::optional<Transform> frame = target ? frame_of(*target) : std::nullopt;
    if (target && frame) {
        const Vec3 way = kind_ != ByTorque ? aim_ : dragged_ ? cross(kUp, aim_) : kUp;
        studio()->workspace().simulation().push({.order = {.prop = target->prop,
                                                           .target = {Place::Kind::agent, target->agent},
                                                           .amount = way * strength(),
                                                           .kind = static_cast<PushOrder::Kind>(kind_)},
                                                 .seconds = seconds_,
                                                 .world_point = *frame * target->local,
                                                 .turns_with_body = relative_});
    }
    redraw();
}

}  // namespace throng

#include "ui/physics/joint_tool.h"

#include "ui/physics/joint_marks.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr int kJointSorts = static_cast<int>(JointSort::slider) + 1;

}  // namespace

QStringList JointTool::choices() {
    return {tr("Fixed joint"), tr("Spring"),     tr("Hinge"),        tr("Ball joint"),
            tr("Slider"),      tr("Swing door"), tr("Hanging sign"), tr("Barrier that breaks")};
}

std::optional<JointPreset> JointTool::preset() const {
    return choice_ < kJointSorts ? std::nullopt
                                 : std::optional(static_cast<JointPreset>(choice_ - kJointSorts));
}

QString JointTool::hint() const {
    if (preset()) {
        return tr("Click to place it, or drag along the way through it.");
    }
    return choice_ == static_cast<int>(JointSort::spring)
               ? tr("Drag from a prop to another, or into the air.")
               : tr("Click a prop to hold it there, or drag from it to another.");
}

Footprint JointTool::planned_preset(JointPreset preset) const {
    const Vec3 position = pressed_.value_or(pointer_).ground.value_or(Vec3());
    Footprint area{pointer_.modifiers.testFlag(Qt::ControlModifier) ? snapped_place(position) : position,
                   wrap_angle(std::round(view()->camera().heading / (kPi / 2)) * (kPi / 2) + kPi),
                   {preset_width_m(preset), 0.2F}};
    if (const std::optional<Vec3> to = meet_plane(pointer_.eye, pointer_.ray, position, kUp);
        to && dragged_) {
        const float heading = heading_of(on_ground(*to - position));
        area.heading = pointer_.modifiers.testFlag(Qt::ControlModifier) ? snapped_angle(heading) : heading;
    }
    return area;
}

Vec3 JointTool::far_end() const {
    const Pointer from = pressed_.value_or(pointer_);
    if (pointer_.prop && pointer_.prop != from.prop) {
        return pointer_.on_prop;
    }
    const Vec3 facing = normalized(at_height(on_ground(-from.ray)), kForward);
    return meet_plane(pointer_.eye, pointer_.ray, from.on_prop, facing).value_or(from.on_prop);
}

JointEnd JointTool::end_at(Id prop, Vec3 point) const {
    return {prop, inverse(drawn_frame(*view(), editor_->scene(), prop)) * point};
}

void JointTool::show(ViewMarks& marks) {
    if (!active()) {
        return;
    }
    if (const std::optional<JointPreset> placing = preset()) {
        if (pressed_ || pointer_.ground) {
            const Footprint area = planned_preset(*placing);
            draw_outline(marks, footprint_outline(area), 2, kJointColor, true);
            draw_outline(marks, facing_outline(area.position, area.heading, 0.6F), 2, kJointColor, true);
        }
    } else if (pressed_) {
        marks.line(pressed_->on_prop, pressed_->on_prop, 9, kJointColor);
        marks.line(pressed_->on_prop, far_end(), 2, kJointColor);
        marks.line(far_end(), far_end(), 9, kJointColor);
    } else if (pointer_.prop) {
        marks.line(pointer_.on_prop, pointer_.on_prop, 9, kJointColor);
    }
}

void JointTool::hover(const Pointer& pointer) {
    pointer_ = pointer;
    redraw();
}

bool JointTool::press(const Pointer& pointer) {
    const bool takes = active() && (preset() ? pointer.ground.has_value() : static_cast<bool>(pointer.prop));
    pressed_ = takes ? std::optional(pointer) : std::nullopt;
    pointer_ = pointer;
    return takes;
}

void JointTool::drag(const Pointer& pointer) {
    dragged_ = true;
    hover(pointer);
}

void JointTool::release(const Pointer& /*pointer*/) {
    std::vector<Id> added;
    const QString label = tr("Add %1").arg(choices().value(choice_).toLower());
    if (const std::optional<JointPreset> placing = preset(); placing && pressed_) {
        const Footprint area = planned_preset(*placing);
        studio()->edit(label, [&](Project& edited) {
            added = place_preset(edited, *placing, area.position, area.heading);
        });
    } else if (pressed_) {
        const JointEnd body = end_at(pressed_->prop, pressed_->on_prop);
        const JointEnd base = end_at(pointer_.prop == body.prop ? Id() : pointer_.prop, far_end());
        studio()->edit(label, [&](Project& edited) {
            added = {join_props(edited, static_cast<JointSort>(choice_), body, base)};
        });
    }
    pressed_.reset();
    dragged_ = false;
    // Its handles show only once the tool is down.
    set_active(false);
    editor_->select(std::move(added));
}

}  // namespace throng

#include "ui/physics/joint_handles.h"

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "ui/studio/words.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

/// Within a few degrees of an axis, it is that axis.
Vec3 squared_up(Vec3 direction) {
    for (const Vec3 axis : kJointAxes) {
        if (std::abs(dot(direction, axis)) > std::cos(radians(8))) {
            return dot(direction, axis) > 0 ? axis : -axis;
        }
    }
    return direction;
}

float rounded_to(float value, float step) {
    return std::round(value / step) * step;
}

/// Drags a point that is stored in the space of a prop.
ViewHandle point_handle(const QString& action, Id joint, const char* key, const Transform& prop, Vec3 local) {
    return {action, prop * local, kJointColor, [=](Project& project, const HandleMove& move) {
                Vec3 to = local + inverse(prop.rotation) * move.by;
                if (move.snaps) {
                    to = {rounded_to(to.x, 0.05F), rounded_to(to.y, 0.05F), rounded_to(to.z, 0.05F)};
                }
                set_property(project.graph, joint, key, tidy_numbers(to));
            }};
}

bool is_of_kind(const Node& joint, const char* kind) {
    return PropertyReader{joint.properties, joint_node_type().properties}.get<std::string>(
               joint_key::kKind) == kind;
}

bool is_set(const Node& joint, const char* flag) {
    return PropertyReader{joint.properties, joint_node_type().properties}.get<bool>(flag);
}

}  // namespace

void JointHandles::refresh() {
    std::vector<Diagnostic> problems;  // The bake lists them.
    const bool in_scene = project().crowd.scenario == Scenario::scene;
    scene_ = in_scene ? read_scene(project().graph) : Scene();
    joints_ = read_joints(project().graph, scene_.props, problems);
    redraw();
}

void JointHandles::show(ViewMarks& marks) {
    for (const PropJoint& joint : joints_) {
        const bool selected = editor_ != nullptr && editor_->selected() == to_int(joint.id);
        if (!selected && !all_shown_) {
            continue;
        }
        DrawnJoint drawn{joint.settings, drawn_frame(*view(), scene_, joint.body),
                         drawn_frame(*view(), scene_, joint.base)};
        const Vec3 anchor = drawn.body_frame().position;
        drawn.pixel_m = marks.pixel_m(drawn.base_frame().position);
        const Node* node = find_by_id(project().graph.nodes, joint.id);
        if (node == nullptr || !(drawn.pixel_m > 0)) {
            continue;
        }
        draw_joint(marks, drawn, selected);
        if (!selected) {
            marks.handles.push_back(
                {.action = to_text(name_of_item(project(), joint.id)),
                 .position = anchor,
                 .color = kJointColor,
                 .click = [this, id = joint.id](Qt::KeyboardModifiers) { editor_->select({id}); }});
            continue;
        }
        add_anchor_handles(marks, *node, drawn);
        if (is_of_kind(*node, "configurable")) {
            add_axis_handles(marks, *node, drawn, start_of(*find_by_id(scene_.props, joint.body)).rotation);
            add_limit_handles(marks, joint.id, drawn);
        }
    }
}

void JointHandles::add_anchor_handles(ViewMarks& marks, const Node& node, const DrawnJoint& joint) {
    const JointSettings& settings = joint.settings;
    marks.handles.push_back(point_handle(tr("Move the anchor"), node.id, joint_key::kAnchor, joint.body,
                                         settings.body_frame.position));
    if (!is_of_kind(node, "fixed") && !is_set(node, joint_key::kAutomaticAnchor)) {
        ViewHandle other = point_handle(tr("Move the other anchor"), node.id, joint_key::kBaseAnchor,
                                        joint.base, settings.base_frame.position);
        // Where the joint holds the two together, this one stands aside to be told apart.
        const Vec3 place = other.position;
        if (distance(place, joint.body_frame().position) < 12 * joint.pixel_m) {
            other.position -= view()->camera().up() * (18 * joint.pixel_m);
            marks.line(place, other.position, 1, kJointColor);
        }
        other.color = 0xFFFFFFFF;
        marks.handles.push_back(std::move(other));
    }
}

void JointHandles::add_axis_handles(ViewMarks& marks, const Node& node, const DrawnJoint& joint,
                                    Quat prop_at_start) {
    const Vec3 anchor = joint.body_frame().position;
    const Quat to_stored =
        (is_set(node, joint_key::kWorldAxes) ? prop_at_start : Quat{}) * inverse(joint.body.rotation);
    for (int index = 0; index < 3; ++index) {
        marks.line(anchor, joint.axis_tip(index), 2, kJointAxisColors[index]);
    }
    for (const int index : {0, 1}) {
        const auto aim = [=, id = node.id](Project& project, const HandleMove& move) {
            set_property(project.graph, id, index == 0 ? joint_key::kAxis : joint_key::kSecondAxis,
                         tidy_numbers(squared_up(to_stored * normalized(move.position - anchor))));
        };
        marks.handles.push_back({index == 0 ? tr("Aim the axis") : tr("Aim the second axis"),
                                 joint.axis_tip(index), kJointAxisColors[index], aim,
                                 index == 0 ? ViewHandle::Motion::free : ViewHandle::Motion::plane,
                                 joint.body_frame().rotation * kLeft});
    }
}

void JointHandles::add_limit_handles(ViewMarks& marks, Id id, const DrawnJoint& joint) {
    const Vec3 middle = joint.base_frame().position;
    for (int index = 0; index < 6; ++index) {
        const JointMotion& motion = joint.motion(index);
        if (motion.freedom != Freedom::limited) {
            continue;
        }
        const bool turns = index >= 3;
        const Vec3 axis = joint.axis(index);
        for (const bool is_high : {false, true}) {
            const float value = is_high ? motion.high : motion.low;
            const Vec3 place = joint.on_track(index, value);
            const float least = is_high ? motion.low : turns ? -kWidestJointTurn : -kLongestJointSlide;
            const float most = !is_high ? motion.high : turns ? kWidestJointTurn : kLongestJointSlide;
            const std::string key = std::string(joint_key::kMotions[index]) + (is_high ? "_high" : "_low");
            const auto set = [=](Project& project, const HandleMove& move) {
                const Vec3 from = place - middle;
                const Vec3 to = move.position - middle;
                const float change =
                    turns ? std::atan2(dot(cross(from, to), axis), dot(from, to)) : dot(move.by, axis);
                const float limit = std::clamp(value + change, least, most);
                set_property(project.graph, id, key,
                             turns ? rounded_to(degrees(limit), move.snaps ? 15 : 1)
                                   : rounded_to(limit, move.snaps ? 0.25F : 0.01F));
            };
            marks.handles.push_back({is_high ? tr("Set the high limit") : tr("Set the low limit"), place,
                                     0xFFFFFFFF, set,
                                     turns ? ViewHandle::Motion::plane : ViewHandle::Motion::line, axis});
        }
    }
}

}  // namespace throng

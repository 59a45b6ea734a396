// The handles of what is selected in the scene.
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/scene/scene_items.h"
#include "ui/scene/scene_editor.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

using Grab = ViewHandle::Motion;

constexpr std::array<Vec3, 3> kAxes{kLeft, kUp, kForward};
constexpr std::array<Rgba, 3> kAxisColors{0xFFF2555A, 0xFF7ED957, 0xFF4C9AFF};
constexpr Rgba kPlainHandle = 0xFFF4F5F8;
constexpr float kArrowPx = 62;
constexpr float kRingPx = 78;
constexpr float kThinnestM = 0.1F;

Vec3 shift_of(const HandleMove& move) {
    const Vec3 snap = move.snaps ? snapped_place(move.position) - move.position : Vec3();
    return move.by + snap;
}

Quat turn_of(const HandleMove& move, Vec3 axis) {
    return axis_angle(axis, move.snaps ? snapped_angle(move.angle) : move.angle);
}

/// Pulls one face of a box, and leaves the opposite one where it is. A model keeps its proportions.
ViewHandle face_handle(const ItemRow& subject, const PropPlace& place, const Bounds& bounds, Vec3 outwards,
                       bool is_model) {
    const Vec3 half = scaled(outwards, bounds.size()) / 2;
    const Vec3 opposite = bounds.middle() - half;
    const float extent_m = std::max(length(scaled(half, place.size)) * 2, 1e-3F);
    const Vec3 axis = place.rotation * outwards;
    const auto drag = [=](Project& project, const HandleMove& move) {
        const float wanted_m = extent_m + dot(move.by, axis);
        const float factor =
            std::max(move.snaps ? snapped_place({wanted_m}).x : wanted_m, kThinnestM) / extent_m;
        const Vec3 growth = is_model ? Vec3{1, 1, 1} : scaled(outwards, outwards);
        PropPlace grown = place;
        grown.size += scaled(place.size, growth) * (factor - 1);
        const Vec3 anchor = at_height(on_ground(opposite), bounds.low.y);
        resize_item(project.graph, subject, place.position + place * anchor - grown * anchor, grown.size);
    };
    return {
        SceneEditor::tr("Resize"), place * (bounds.middle() + half), kPlainHandle, drag, Grab::line, axis};
}

std::optional<Footprint> footprint_of(const Scene& scene, Id item) {
    std::optional<Footprint> found;
    const auto look_in = [&](const auto& items) {
        if (const auto* own = find_by_id(items, item)) {
            found = own->area;
        }
    };
    look_in(scene.areas);
    look_in(scene.entrances);
    look_in(scene.exits);
    if (const Population* population = find_by_id(scene.populations, item);
        population != nullptr && population->dabs.empty()) {
        found = population->area;
    }
    return found;
}

}  // namespace

Vec3 snapped_place(Vec3 position) {
    return {std::round(2 * position.x) / 2, position.y, std::round(2 * position.z) / 2};
}

float snapped_angle(float angle) {
    return std::round(angle / radians(15)) * radians(15);
}

std::optional<Vec3> SceneEditor::pivot() const {
    Vec3 sum;
    float count = 0;
    for (const Id item : selection_) {
        if (const Prop* prop = find_by_id(scene_.props, item)) {
            sum += view()->place_of(*prop).position;
            ++count;
        } else if (const ItemShape* shape = find_by_id(shapes_, item)) {
            sum += shape->pin;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

ItemRow SceneEditor::subject() const {
    return picked_.table == "keys" ? picked_ : ItemRow{to_id(selected())};
}

std::function<void(Project&, const ItemMotion&)> SceneEditor::mover() const {
    auto start = std::make_shared<std::vector<Node>>();
    for (const Id item : selection_) {
        start->push_back(*find_by_id(project().graph.nodes, item));
    }
    return [start, items = selection_, row = subject()](Project& edited, const ItemMotion& motion) {
        restore_items(edited.graph, *start);
        if (row.table.empty()) {
            move_items(edited.graph, items, motion);
        } else {
            move_row(edited.graph, row, motion);
        }
    };
}

void SceneEditor::add_gizmo(ViewMarks& marks) {
    const std::optional<Vec3> middle = pivot();
    if (!middle || distance(*middle, marks.projection.eye()) < 1) {
        return;
    }
    const Id only = to_id(selected());
    const Path* path = find_by_id(scene_.paths, only);
    const bool tilts = find_by_id(scene_.props, only) != nullptr;
    const bool is_camera = find_by_id(scene_.cameras, only) != nullptr;
    const bool all = gizmo_ == Everything && path == nullptr;
    const auto move = mover();
    for (int index = 0; index < 3; ++index) {
        const Vec3 axis = kAxes[index];
        if (gizmo_ == Move || (all && (axis != kUp || is_camera))) {
            const auto drag = [=](Project& edited, const HandleMove& by) {
                move(edited, {axis * dot(shift_of(by), axis)});
            };
            marks.handles.push_back(
                {tr("Move"), *middle, kAxisColors[index], drag, Grab::line, axis, kArrowPx});
        }
        if (axis == kUp ? all || gizmo_ == Turn : gizmo_ == Turn && tilts) {
            const auto drag = [=](Project& edited, const HandleMove& by) {
                move(edited, {{}, turn_of(by, axis), *middle});
            };
            marks.handles.push_back(
                {tr("Turn"), *middle, kAxisColors[index], drag, Grab::turn, axis, kRingPx});
        }
    }
    if (all || gizmo_ == Move) {
        const auto drag = [=](Project& edited, const HandleMove& by) { move(edited, {shift_of(by)}); };
        marks.handles.push_back(
            {tr("Move"), *middle, selection_color_.rgba(), drag, is_camera ? Grab::free : Grab::surface});
    }
    if (gizmo_ == Everything || gizmo_ == Resize) {
        add_size_handles(marks);
    }
    if (gizmo_ == Everything && path != nullptr) {
        add_path_handles(marks, *path);
    }
    if (const InterestPoint* point = find_by_id(scene_.points, only);
        point != nullptr && gizmo_ == Everything) {
        add_slot_handles(marks, *point);
    }
}

void SceneEditor::add_size_handles(ViewMarks& marks) {
    const ItemRow row = subject();
    if (const Prop* prop = find_by_id(scene_.props, row.item); prop != nullptr && view()->form_of(*prop)) {
        const PropPlace own = row.table.empty() ? prop->place : view()->place_of(*prop);
        const Bounds& bounds = view()->form_of(*prop)->bounds;
        for (const Vec3 outwards : {kLeft, -kLeft, kUp, kForward, -kForward}) {
            ViewHandle handle = face_handle(row, own, bounds, outwards, prop->shape == Shape::model);
            // A prop with keys is drawn away from its own place.
            handle.position = face_handle(row, view()->place_of(*prop), bounds, outwards, false).position;
            // The top of something flat would cover the dot that moves it.
            if (gizmo_ == Resize || outwards != kUp || own.size.y * bounds.size().y > kThinnestM) {
                marks.handles.push_back(std::move(handle));
            }
        }
    } else if (const std::optional<Footprint> area = footprint_of(scene_, row.item)) {
        const PropPlace place{area->position, yaw(area->heading), at_height(area->size, 1)};
        for (const Vec3 outwards : {kLeft, -kLeft, kForward, -kForward}) {
            marks.handles.push_back(
                face_handle(row, place, {{-0.5F, 0, -0.5F}, {0.5F, 0, 0.5F}}, outwards, false));
        }
    } else if (const InterestPoint* point = find_by_id(scene_.points, row.item);
               point != nullptr && point->slots.empty()) {
        const Vec3 axis = yaw(point->heading) * -kLeft;
        const auto drag = [axis, id = point->id, radius = point->radius](Project& edited,
                                                                         const HandleMove& move) {
            set_property(edited.graph, id, "radius",
                         tidy_numbers({std::max(radius + dot(move.by, axis), kThinnestM)})[0]);
        };
        marks.handles.push_back(
            {tr("Resize"), point->position + axis * point->radius, kPlainHandle, drag, Grab::line, axis});
    }
}

ViewHandle SceneEditor::row_handle(const QString& action, const ItemRow& row, Vec3 position) {
    const auto drag = [row, position, start = *find_row(project().graph, row)](Project& edited,
                                                                               const HandleMove& move) {
        if (Properties* stored = find_row(edited.graph, row)) {
            *stored = start;
            move_row(edited.graph, row, {shift_of(move), turn_of(move, kUp), position});
        }
    };
    ViewHandle handle{action, position, row == picked_ ? selection_color_.rgba() : kPlainHandle, drag,
                      Grab::surface};
    handle.click = [this, row](Qt::KeyboardModifiers /*modifiers*/) { select({row.item}, row); };
    return handle;
}

void SceneEditor::add_path_handles(ViewMarks& marks, const Path& path) {
    const auto start = std::make_shared<Node>(*find_by_id(project().graph.nodes, path.id));
    const std::size_t count = path.points.size();
    for (std::size_t index = 0; index < count; ++index) {
        marks.handles.push_back(
            row_handle(tr("Move a point"), {path.id, "points", static_cast<int>(index)}, path.points[index]));
        if (index + 1 < count || (path.closed && count > 2)) {
            const auto drag = [start, index](Project& edited, const HandleMove& move) {
                restore_items(edited.graph, std::span(start.get(), 1));
                insert_path_point(edited.graph, start->id, index + 1,
                                  move.snaps ? snapped_place(move.position) : move.position);
            };
            marks.handles.push_back({tr("Add a point"),
                                     mix(path.points[index], path.points[(index + 1) % count], 0.5F),
                                     item_color(scene_key::kPath), drag, Grab::surface});
        }
    }
}

void SceneEditor::add_slot_handles(ViewMarks& marks, const InterestPoint& point) {
    constexpr float kSlotRingPx = 26;
    for (int index = 0; index < std::ssize(point.slots); ++index) {
        const ItemRow row{point.id, "slots", index};
        // A slot may be beside a seat that it is not on, so it stays at its height.
        marks.handles.push_back(row_handle(tr("Move a slot"), row, point.slots[index].position));
        marks.handles.back().motion = Grab::plane;
        if (row == picked_) {
            ViewHandle ring = row_handle(tr("Turn a slot"), row, point.slots[index].position);
            ring.motion = Grab::turn;
            ring.reach_px = kSlotRingPx;
            marks.handles.push_back(std::move(ring));
        }
    }
}

}  // namespace throng

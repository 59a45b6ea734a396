#include "ui/scene/scene_editor.h"

#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/levels.h"
#include "engine/document/scene/scene_items.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr float kThickestPavingM = 0.1F;
constexpr float kClimbM = 2;  // A dragged item steps up onto ground that is at most this much higher.

bool adds_to_selection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

}  // namespace

void SceneEditor::attach() {
    connect(this, &SceneEditor::lookChanged, this, [this] { redraw(); });
    connect(studio(), &Studio::pulsed, this, &SceneEditor::check_building);
    const auto give_way = [this] {
        if (studio()->selected_agent() >= 0 || !studio()->selection().empty()) {
            select({});
        }
    };
    connect(studio(), &Studio::selectedAgentChanged, this, give_way);
    connect(studio(), &Studio::selectionChanged, this, give_way);
}

void SceneEditor::refresh() {
    const Graph& graph = project().graph;
    in_scene_ = project().crowd.scenario == Scenario::scene;
    root_ = scene_of(graph);
    scene_ = read_scene(graph);
    shapes_ = shapes_of(project(), scene_);
    cameras_.clear();
    for (const SavedCamera& camera : scene_.cameras) {
        cameras_.push_back(find_by_id(shapes_, camera.id)->name);
    }
    std::erase_if(selection_, [&](Id id) {
        return !root_ || find_by_id(graph.nodes, id) == nullptr || root_of(graph, id) != root_;
    });
    if (selection_.empty() || find_row(graph, picked_) == nullptr) {
        picked_ = {};
    }
    follow_selection();
}

void SceneEditor::follow_selection() {
    if (view() != nullptr) {
        // The scene lists keys by time, and the table as they were added.
        const Properties* key = picked_.table == "keys" ? find_row(project().graph, picked_) : nullptr;
        view()->hold_prop(key == nullptr ? Id() : picked_.item,
                          key == nullptr ? PropPlace() : stored_place(*key));
        view()->set_carried(selection_);
    }
    Q_EMIT changed();
}

void SceneEditor::check_building() {
    const Snapshot* running = studio()->snapshot().get();
    const Venue* venue = running == nullptr ? nullptr : running->bundle->cast.venue.get();
    const bool building = in_scene_ && !studio()->workspace().idle() && !studio()->workspace().progress() &&
                          (venue == nullptr || !same_ground(venue->scene, scene_));
    if (std::exchange(building_, building) != building) {
        Q_EMIT buildingChanged();
    }
}

bool SceneEditor::is_selected(Id item) const {
    return std::find(selection_.begin(), selection_.end(), item) != selection_.end();
}

QString SceneEditor::selected_type() const {
    const Node* node = selected() == 0 ? nullptr : find_by_id(project().graph.nodes, selection_.front());
    return node == nullptr ? QString() : to_text(node->type);
}

int SceneEditor::carried() const {
    return selected() == 0 ? 0 : to_int(point_on(project().graph, selection_.front()));
}

QString SceneEditor::picked_name() const {
    if (picked_.table.empty()) {
        return {};
    }
    return (picked_.table == "keys"    ? tr("key %1")
            : picked_.table == "slots" ? tr("slot %1")
                                       : tr("point %1"))
        .arg(picked_.row + 1);
}

void SceneEditor::select(std::vector<Id> items, const ItemRow& row) {
    std::erase(items, Id());
    if (items == selection_ && row == picked_) {
        return;
    }
    selection_ = std::move(items);
    picked_ = row;
    if (!selection_.empty()) {
        studio()->select({});
        studio()->select_agent(-1);
        Q_EMIT chosen();
    }
    follow_selection();
}

void SceneEditor::selectItem(int item, int modifiers) {
    std::vector<Id> items;
    if (adds_to_selection(Qt::KeyboardModifiers::fromInt(modifiers)) && has_items() && to_id(item) != root_) {
        items = selection_;
    }
    if (std::erase(items, to_id(item)) == 0) {
        items.push_back(to_id(item));
    }
    select(std::move(items));
}

bool SceneEditor::reveal(int item) {
    const Id id = to_id(item);
    if (!root_ || find_by_id(project().graph.nodes, id) == nullptr || root_of(project().graph, id) != root_) {
        return false;
    }
    select({id});
    if (const SavedCamera* camera = find_by_id(scene_.cameras, id)) {
        view()->look_from(camera_looking(camera->position, camera->target));
    } else if (id == root_ || is_ground(id)) {
        view()->frameAll();
    } else if (const std::optional<Vec3> middle = pivot(); middle && in_scene_) {
        const OrbitCamera& now = view()->camera();
        view()->look_from({*middle, now.heading, std::max(now.pitch, radians(25)),
                           std::clamp(now.distance_m, 10.0F, 24.0F)});
    }
    return true;
}

void SceneEditor::remove() {
    if (const ItemRow row = picked_; !row.table.empty()) {
        const QString label = tr("Delete %1").arg(picked_name());
        select(selection_);
        studio()->edit(label, [&](Project& edited) { delete_row(edited.graph, row); });
    } else if (has_items()) {
        studio()->edit(tr("Delete from the scene"),
                       [items = selection_](Project& edited) { delete_from_graph(edited.graph, items); });
    }
}

void SceneEditor::duplicate() {
    std::vector<Id> copies;
    studio()->edit(tr("Duplicate"), [&](Project& edited) { copies = duplicate_items(edited, selection_); });
    select(std::move(copies));
}

void SceneEditor::saveCamera() {
    const OrbitCamera now = view()->camera();
    Id saved;
    view()->look_from(now);
    studio()->edit(tr("Save a camera"),
                   [&](Project& edited) { saved = save_camera(edited, now.eye(), now.target); });
    select({saved});
}

void SceneEditor::lookThrough(int camera) {
    if (camera >= 0 && camera < std::ssize(scene_.cameras)) {
        view()->look_from(camera_looking(scene_.cameras[camera].position, scene_.cameras[camera].target));
    }
}

void SceneEditor::aimCamera() {
    const OrbitCamera& now = view()->camera();
    studio()->edit(tr("Aim the camera"), [&](Project& edited) {
        set_property(edited.graph, to_id(selected()), "position", tidy_numbers(now.eye()));
        set_property(edited.graph, to_id(selected()), "target", tidy_numbers(now.target));
    });
}

void SceneEditor::dropModel(int source, QPointF position) {
    const Source* model = find_by_id(project().sources, to_id(source));
    if (model == nullptr) {
        return;
    }
    const bool level = is_level(*model);
    const Vec3 place =
        view()->pointer_at(position).ground.value_or(at_height(on_ground(view()->camera().target)));
    Id placed;
    view()->look_from(view()->camera());
    studio()->edit(tr("Place a model"), [&](Project& edited) {
        placed = level ? place_level(edited, to_id(source)) : place_model(edited, to_id(source), place);
    });
    select({placed});
}

bool SceneEditor::is_ground(Id item) const {
    const std::vector<SceneryPiece>& pieces = view()->scenery().pieces;
    return std::any_of(pieces.begin(), pieces.end(), [&](const SceneryPiece& piece) {
        return piece.prop == item &&
               (piece.is_level || (piece.place.size.y < kThickestPavingM && is_level_size(piece.place.size)));
    });
}

void SceneEditor::show(ViewMarks& marks) {
    constexpr float kNearPixelM = 0.06F;
    if (!in_scene_) {
        return;
    }
    for (const ItemShape& shape : shapes_) {
        const bool lit = is_lit(shape);
        if (lit || (markers_shown_ && !shape.carrier)) {
            draw_shape(marks, shape, lit);
        }
        const bool has_room =
            !shape.quiet && (!shape.named_from_near || marks.pixel_m(shape.pin) < kNearPixelM);
        if (is_selected(shape.id) || (labels_shown_ && markers_shown_ && !shape.carrier && has_room)) {
            marks.labels.push_back(
                {shape.name, shape.pin + view()->camera().up() * (10 * marks.pixel_m(shape.pin)), lit});
        }
    }
    for (const Prop& prop : scene_.props) {
        if (is_selected(prop.id)) {
            mark_prop(marks, prop);
        }
    }
    add_gizmo(marks);
}

void SceneEditor::mark_prop(ViewMarks& marks, const Prop& prop) {
    const Rgba color = selection_color_.rgba();
    const std::shared_ptr<const PropForm> form = view()->form_of(prop);
    const Bounds& bounds = (form ? form : built_in_form(Shape::box))->bounds;
    const PropPlace place = view()->place_of(prop);
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            if ((corner & axis) == 0) {
                draw_outline(marks, {place * bounds.corner(corner), place * bounds.corner(corner | axis)},
                             1.5F, color, true);
            }
        }
    }
    Outline track;
    for (const PropKey& key : prop.keys) {
        track.push_back(key.place.position);
        marks.line(track.back(), track.back(), 7, color);
    }
    draw_outline(marks, track, 1.5F, with_alpha(color, 0.7F), true);
    const Vec3 top = place * at_height(on_ground(bounds.middle()), bounds.high.y);
    const QString name = to_text(name_of_item(project(), prop.id));
    marks.labels.push_back({picked_.table == "keys" ? name + ", " + picked_name() : name,
                            top + view()->camera().up() * (12 * marks.pixel_m(top)), true});
}

Id SceneEditor::item_under(const Pointer& pointer) const {
    constexpr float kNearLinePx = 5;
    if (!in_scene_) {
        return {};
    }
    Id nearest;
    Id around;
    float least_px = pointer.agent >= 0 ? 0 : kNearLinePx;
    for (const ItemShape& shape : shapes_) {
        if (!is_selected(shape.id) && (!markers_shown_ || shape.carrier)) {
            continue;
        }
        if (const float gap = gap_to_shape_px(shape, is_lit(shape), view()->projection(), pointer.pixel);
            gap < least_px) {
            nearest = shape.id;
            least_px = gap;
        }
        around = shape.filled && pointer.ground && holds(*shape.filled, *pointer.ground) ? shape.id : around;
    }
    if (nearest || pointer.agent >= 0) {
        return nearest;
    }
    // An area lies on its ground, but a prop may stand in it.
    const bool on_its_ground =
        !pointer.prop || (pointer.ground && distance(*pointer.ground, pointer.on_prop) < 0.01F && around &&
                          std::abs(find_by_id(shapes_, around)->pin.y - pointer.on_prop.y) < 0.2F);
    return around && on_its_ground ? around : pointer.prop;
}

bool SceneEditor::press(const Pointer& pointer) {
    const Id item = item_under(pointer);
    const std::optional<Vec3> middle = pivot();
    if (!middle || !is_selected(item) || is_ground(item) || adds_to_selection(pointer.modifiers)) {
        return false;
    }
    const std::optional<Vec3> point =
        item == pointer.prop ? pointer.on_prop : meet_plane(pointer.eye, pointer.ray, *middle, kUp);
    if (point) {
        grip_ = {*point, *middle, view()->scenery().ground_below(*middle + kUp * 0.01F, selection_).y,
                 mover()};
    }
    return point.has_value();
}

void SceneEditor::drag(const Pointer& pointer) {
    const std::optional<Vec3> point = meet_plane(pointer.eye, pointer.ray, grip_->point, kUp);
    if (!point) {
        return;
    }
    Vec3 place = grip_->pivot + at_height(on_ground(*point - grip_->point));
    place = pointer.modifiers.testFlag(Qt::ControlModifier) ? snapped_place(place) : place;
    const float reach_y = pivot().value_or(place).y + kClimbM;
    place.y +=
        view()->scenery().ground_below(at_height(on_ground(place), reach_y), selection_).y - grip_->ground_y;
    studio()->edit(
        tr("Move"), [&](Project& edited) { grip_->move(edited, {place - grip_->pivot}); }, "grip");
}

bool SceneEditor::click(const Pointer& pointer) {
    const Id item = item_under(pointer);
    if (item || !adds_to_selection(pointer.modifiers)) {
        selectItem(to_int(item), pointer.modifiers.toInt());
    }
    return static_cast<bool>(item);
}

bool SceneEditor::double_click(const Pointer& pointer) {
    const Id item = item_under(pointer);
    return item && !is_ground(item) && reveal(to_int(item));
}

}  // namespace throng

#include "ui/scene/scene_placer.h"

#include "engine/crowd/scene/prop_shapes.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/scene/scene_items.h"
#include "ui/studio/words.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr Vec3 kWallSize{4, 2.5F, 0.3F};
constexpr int kStageShape = static_cast<int>(Shape::model);  // It is listed after the built-in shapes.
constexpr float kShortestDragM = 0.3F;
constexpr float kFarthestPlaceM = 400;  // From the eye. Near the horizon a pixel spans more than a scene.

std::optional<Vec3> aimed_place(const Pointer& pointer) {
    if (!pointer.ground || distance(*pointer.ground, pointer.eye) > kFarthestPlaceM) {
        return std::nullopt;
    }
    return pointer.modifiers.testFlag(Qt::ControlModifier) ? snapped_place(*pointer.ground) : *pointer.ground;
}

}  // namespace

void ScenePlacer::attach() {
    connect(this, &ViewTool::activeChanged, this, &ScenePlacer::changed);
    connect(this, &ScenePlacer::changed, this, [this] { redraw(); });
}

void ScenePlacer::set_tool(Tool tool) {
    tool_ = tool;
    start_ = place_ = std::nullopt;
    growing_ = {};
    set_active(tool != NoTool);
    Q_EMIT changed();
}

QStringList ScenePlacer::shapes() {
    QStringList labels;
    for (const Choice& choice : type_named(scene_key::kProp).property("shape")->choices) {
        labels.push_back(translated(choice.label));
    }
    return labels.first(kStageShape) << tr("Stage");
}

const char* ScenePlacer::item_type() const {
    using namespace scene_key;
    constexpr std::array kTypes{"",    kAgent,         kPopulation,    kPopulation, kPath,     kProp,
                                kProp, kInterestPoint, kInterestPoint, kArea,       kEntrance, kExit};
    return kTypes.at(tool_);
}

bool ScenePlacer::draws_rectangle() const {
    return tool_ == CrowdTool || tool_ == AreaTool || tool_ == EntranceTool || tool_ == ExitTool;
}

Footprint ScenePlacer::planned() const {
    const Vec3 from = start_.value_or(*place_);
    const Vec2 way = on_ground(*place_ - from);
    const bool drawn = start_ && dragged_ && length(way) > kShortestDragM;
    // Left alone, it faces the camera, square to the world.
    Footprint area{
        from, wrap_angle(std::round(view()->camera().heading / (kPi / 2)) * (kPi / 2) + kPi), {0.8F, 0.8F}};
    if (draws_rectangle()) {
        const Numbers usual = std::get<Numbers>(type_named(item_type()).property("size")->initial);
        const Vec2 local = rotate(way, -area.heading);
        area.size = drawn ? Vec2{std::max(std::abs(local.x), kShortestDragM),
                                 std::max(std::abs(local.z), kShortestDragM)}
                          : Vec2{usual[0], usual[1]};
        area.position += at_height(drawn ? way / 2 : Vec2());
    } else if (tool_ == WallTool) {
        area = drawn ? Footprint{from + at_height(way / 2),
                                 heading_of(left_of(way)),
                                 {length(way) + kWallSize.z, kWallSize.z}}
                     : Footprint{from, area.heading, on_ground(kWallSize)};
    } else {
        area.heading = !drawn ? area.heading : snaps_ ? snapped_angle(heading_of(way)) : heading_of(way);
        if (tool_ == PropTool) {
            area.size =
                on_ground(shape_ == kStageShape ? kStageSize : usual_size(static_cast<Shape>(shape_)));
        }
    }
    return area;
}

Id ScenePlacer::place(Project& project, const Footprint& area) const {
    switch (tool_) {
        case AgentTool:
            return place_agent(project, area.position, area.heading);
        case PropTool:
            return shape_ == kStageShape
                       ? place_stage(project, area.position, area.heading)
                       : place_prop(project, static_cast<Shape>(shape_), area.position, area.heading);
        case WallTool:
            return place_wall(project, area, kWallSize.y);
        case PointTool:
            return place_interest_point(project, area.position, area.heading);
        case ChatTool:
            return place_chat_spot(project, area.position);
        case CrowdTool:
            return populate_area(project, area, density_ / 100);
        default:
            return place_footprint(project, item_type(), area);
    }
}

const Path* ScenePlacer::open_path() const {
    const Path* path = find_by_id(editor_->scene().paths, growing_);
    return path != nullptr && !path->points.empty() && editor_->is_selected(growing_) ? path : nullptr;
}

void ScenePlacer::show(ViewMarks& marks) {
    if (!active() || !place_) {
        return;
    }
    const Rgba color = tool_ == PropTool || tool_ == WallTool ? 0xFFF4F5F8 : item_color(item_type());
    const auto draw = [&](const Outline& outline) { draw_outline(marks, outline, 2, color, true); };
    if (tool_ == PaintTool) {
        draw(circle_outline(*place_, brush_radius_m_));
    } else if (tool_ == PathTool) {
        draw({open_path() == nullptr ? *place_ : open_path()->points.back(), *place_});
        marks.line(*place_, *place_, 8, color);
    } else {
        const Footprint area = planned();
        const bool is_round = tool_ == AgentTool || tool_ == PointTool || tool_ == ChatTool;
        draw(is_round ? circle_outline(area.position, area.size.x / 2) : footprint_outline(area));
        if (is_round || tool_ == PropTool) {
            draw(facing_outline(area.position, area.heading, area.size.z / 2 + 0.45F));
        } else if (dragged_ && start_) {
            marks.labels.push_back({tr("%1 × %2 m").arg(area.size.x, 0, 'f', 1).arg(area.size.z, 0, 'f', 1),
                                    area.position, true});
        }
    }
}

void ScenePlacer::hover(const Pointer& pointer) {
    place_ = aimed_place(pointer);
    redraw();
}

bool ScenePlacer::press(const Pointer& pointer) {
    if (!active()) {
        return false;
    }
    view()->set_carried({});
    start_ = place_ = aimed_place(pointer);
    dragged_ = false;
    if (start_ && tool_ == PaintTool) {
        const Population* selected = find_by_id(editor_->scene().populations, to_id(editor_->selected()));
        growing_ = selected != nullptr && !selected->dabs.empty() ? selected->id : Id();
        paint(pointer);
    }
    return start_.has_value();
}

void ScenePlacer::drag(const Pointer& pointer) {
    if (!start_) {
        return;
    }
    dragged_ = true;
    snaps_ = pointer.modifiers.testFlag(Qt::ControlModifier);
    Pointer level = pointer;
    if (tool_ != PaintTool && tool_ != PathTool) {
        level.ground = meet_plane(pointer.eye, pointer.ray, *start_, kUp);
    }
    place_ = aimed_place(level).value_or(place_.value_or(*start_));
    if (tool_ == PaintTool) {
        paint(pointer);
    }
    redraw();
}

void ScenePlacer::release(const Pointer& pointer) {
    if (start_ && place_ && tool_ == PathTool) {
        extend_path(pointer);
    } else if (start_ && place_ && tool_ != PaintTool) {
        const Footprint area = planned();
        const QString label = tool_ == PropTool   ? shapes().at(shape_)
                              : tool_ == WallTool ? tr("Wall")
                                                  : translated(type_named(item_type()).label);
        Id placed;
        studio()->edit(tr("Add %1").arg(label.toLower()),
                       [&](Project& edited) { placed = place(edited, area); });
        editor_->select({placed});
    }
    start_.reset();
}

bool ScenePlacer::double_click(const Pointer& /*pointer*/) {
    if (!active()) {
        return false;
    }
    // Its first click has placed the item.
    start_.reset();
    if (tool_ == PathTool) {
        set_tool(NoTool);
    }
    return true;
}

void ScenePlacer::paint(const Pointer& pointer) {
    const bool erases = pointer.modifiers.testFlag(Qt::ShiftModifier);
    // A quick stroke is filled in between the places that the mouse reports.
    const Vec3 from = std::exchange(*start_, *place_);
    const int dabs = std::clamp(static_cast<int>(2 * distance(from, *place_) / brush_radius_m_), 1, 50);
    const auto stroke = [&](Project& edited) {
        for (int index = 1; index <= dabs; ++index) {
            const Dab dab{mix(from, *place_, static_cast<float>(index) / static_cast<float>(dabs)),
                          brush_radius_m_};
            if (erases) {
                erase_paint(edited.graph, dab);
            } else {
                growing_ = paint_population(edited, growing_, dab, density_ / 100);
            }
        }
    };
    studio()->edit(erases ? tr("Erase agents") : tr("Paint agents"), stroke, "paint");
    if (!erases) {
        editor_->select({growing_});
    }
}

void ScenePlacer::extend_path(const Pointer& pointer) {
    constexpr float kOnFirstPointPx = 9;
    const Path* path = open_path();
    if (path == nullptr) {
        studio()->edit(tr("Start a path"), [&](Project& edited) { growing_ = start_path(edited, *place_); });
        editor_->select({growing_});
        return;
    }
    const Pixel first = view()->projection().pixel_of(path->points.front());
    if (path->points.size() > 2 && gap_to_stroke_px(pointer.pixel, first, first) < kOnFirstPointPx) {
        studio()->edit(tr("Close the path"),
                       [&](Project& edited) { set_property(edited.graph, growing_, "closed", true); });
        set_tool(NoTool);
    } else {
        studio()->edit(tr("Add a point"), [&](Project& edited) {
            insert_path_point(edited.graph, growing_, kMostItemRows, *place_);
        });
    }
}

}  // namespace throng

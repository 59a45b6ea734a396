#include "ui/viewport/crowd_view.h"

#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/scene/levels.h"
#include "engine/workspace/snapshot.h"
#include "ui/studio/studio.h"
#include "ui/viewport/figure_renderer.h"

namespace throng {
namespace {

constexpr float kHomeHeading = radians(205);  // The sun is then behind the left shoulder.

struct Extent {
    Vec2 centre;
    float radius_m = 0;
    float size_m = 0;  ///< Of the largest body.
};

Extent extent_of(std::span<const SceneFigure> figures) {
    Extent extent;
    for (const SceneFigure& figure : figures) {
        extent.centre += figure.placement.position / static_cast<float>(figures.size());
        extent.size_m = std::max(extent.size_m, figure.body->size_m);
    }
    for (const SceneFigure& figure : figures) {
        extent.radius_m = std::max(extent.radius_m, length(figure.placement.position - extent.centre));
    }
    return extent;
}

/// There is at least one figure.
const SceneFigure& nearest_to(std::span<const SceneFigure> figures, Vec2 point) {
    return *std::min_element(figures.begin(), figures.end(), [&](const SceneFigure& a, const SceneFigure& b) {
        return length(a.placement.position - point) < length(b.placement.position - point);
    });
}

/// Only what decides where agents start.
CrowdSettings layout_of(const CrowdSettings& crowd) {
    return {crowd.scenario, crowd.agents, crowd.seed};
}

OrbitCamera view_of(const Bounds& scenery, float heading, float pitch, float aspect) {
    const Bounds bounds = scenery.empty() ? Bounds{{-10, 0, -10}, {10, 0, 10}} : scenery;
    OrbitCamera camera{.heading = heading, .pitch = pitch};
    const Vec3 middle = at_height(on_ground(bounds.middle()), mix(bounds.low.y, bounds.high.y, 0.2F));
    camera.frame(middle, 0.38F * length(bounds.size()) + 1, aspect * 0.75F);
    return camera;
}

void add_trajectory(Decals& decals, std::span<const Placement> path, float radius_m, float arrow_m,
                    Rgba color) {
    add_path(decals, path, radius_m, color);
    // Arrowheads keep their distance, and the last one is always there.
    const float spacing_m = std::max(0.4F, 2.5F * arrow_m);
    std::optional<Vec2> last;
    for (auto point = path.rbegin(); point != path.rend(); ++point) {
        if (!last || length(point->position - *last) > spacing_m) {
            add_facing(decals, *point, arrow_m, color);
            last = point->position;
        }
    }
}

}  // namespace

CrowdView::CrowdView(QQuickItem* parent) : SceneView(parent) {
    setAcceptHoverEvents(true);
    yields_to_editors_ = true;
}

void CrowdView::putToolDown() {
    if (ViewTool* tool = tools_.active()) {
        tool->set_active(false);
    }
}

void CrowdView::set_studio(Studio* studio) {
    if (studio_ != nullptr || studio == nullptr) {
        return;
    }
    studio_ = studio;
    connect(studio, &Studio::snapshotChanged, this, &CrowdView::redraw);
    connect(studio, &Studio::selectedAgentChanged, this, [this] {
        set_following(following_ && studio_->selected_agent() >= 0);
        redraw();
    });
    connect(studio, &Studio::projectChanged, this, &CrowdView::read_project);
    read_project();
    Q_EMIT studioChanged();
}

void CrowdView::read_project() {
    const Project& project = studio_->project();
    scene_ =
        project.crowd.scenario == Scenario::scene ? std::optional(read_scene(project.graph)) : std::nullopt;
    models_ = imported_models(project);
    redraw();
}

PropPlace CrowdView::place_of(const Prop& prop) const {
    if (prop.id == held_prop_) {
        return held_place_;
    }
    return crowd_.snapshot() == nullptr ? prop.place : live_place(prop, *crowd_.snapshot());
}

void CrowdView::hold_prop(Id prop, const PropPlace& place) {
    held_prop_ = prop;
    held_place_ = place;
    redraw();
}

void CrowdView::look_from(const OrbitCamera& camera) {
    set_following(false);
    at_home_ = false;
    glide_to(camera);
}

void CrowdView::startAfresh() {
    set_following(false);
    at_home_ = true;
    glide_to(goal());
    homed_for_.reset();
}

void CrowdView::set_following(bool following) {
    following = following && !figures_.empty();
    if (following == following_) {
        return;
    }
    if (following && selected_figure() == nullptr) {
        studio_->select_agent(nearest_to(figures_, on_ground(goal().target)).agent);
    }
    following_ = following;
    followed_ = -1;
    redraw();
    Q_EMIT followingChanged();
}

void CrowdView::frameAll() {
    if (!figures_.empty() || scene_) {
        look_from(overview());
    }
}

void CrowdView::resetCamera() {
    if (!figures_.empty() || scene_) {
        set_following(false);
        at_home_ = true;
        glide_to(home());
    }
}

OrbitCamera CrowdView::overview() const {
    if (scene_) {
        return view_of(scenery_.bounds(), goal().heading, radians(42), aspect());
    }
    const Extent extent = extent_of(figures_);
    OrbitCamera camera = goal();
    camera.pitch = radians(35);
    // A flat crowd seen at a slant needs the view's width more than its height.
    camera.frame(at_height(extent.centre, extent.size_m / 2), 0.8F * extent.radius_m + extent.size_m,
                 aspect() * 0.75F);
    return camera;
}

OrbitCamera CrowdView::home() const {
    if (scene_) {
        return scene_->cameras.empty()
                   ? view_of(scenery_.bounds(), kHomeHeading, radians(36), aspect())
                   : camera_looking(scene_->cameras[0].position, scene_->cameras[0].target);
    }
    // From just inside the crowd's edge, so that some agents are close and all the others are behind them.
    const Extent extent = extent_of(figures_);
    const Vec2 edge = extent.centre - heading_direction(kHomeHeading) * (0.62F * extent.radius_m);
    return {at_height(nearest_to(figures_, edge).placement.position, 0.6F * extent.size_m), kHomeHeading,
            radians(13.5F), 6 * extent.size_m};
}

const SceneFigure* CrowdView::selected_figure() const {
    const int agent = studio_ == nullptr ? -1 : studio_->selected_agent();
    const auto found = std::partition_point(figures_.begin(), figures_.end(),
                                            [&](const SceneFigure& figure) { return figure.agent < agent; });
    return found != figures_.end() && found->agent == agent ? &*found : nullptr;
}

void CrowdView::compose() {
    if (studio_ == nullptr || !studio_->snapshot()) {
        return;
    }
    const Bundle& bundle = *studio_->snapshot()->bundle;
    crowd_.compose(studio_->snapshot(), *renderer(), figures_);
    compose_scenery();
    const CrowdSettings crowd = layout_of(studio_->project().crowd);
    // The open plane's first view depends on its crowd, so it waits for that.
    const bool settled = scene_ || (!figures_.empty() && layout_of(bundle.crowd) == crowd);
    if (settled && homed_for_ != crowd) {
        if (!homed_for_) {
            jump_to(home());
        } else if (at_home_ && !camera_touched()) {
            glide_to(home());
        }
        homed_for_ = crowd;
    }
    follow();
}

void CrowdView::compose_scenery() {
    const Snapshot& snapshot = *crowd_.snapshot();
    weather_time_s_ = static_cast<double>(snapshot.tick) / kTickHz;
    if (!scene_) {
        scenery_ = {};
        levels_ = 0;
        return;
    }
    Scene shown{.floor_size = scene_->floor_size, .props = scene_->props};
    if (Prop* held = find_by_id(shown.props, held_prop_)) {
        held->keys.assign(2, {0, place_of(*held)});
    }
    scenery_maker_.make(shown, models_, snapshot, scenery_);
    const auto levels =
        std::count_if(scenery_.pieces.begin(), scenery_.pieces.end(), std::mem_fn(&SceneryPiece::is_level));
    if (std::exchange(levels_, levels) < levels && homed_for_) {
        look_from(overview());
    }
}

void CrowdView::follow() {
    const SceneFigure* figure = selected_figure();
    if (!following_ || figure == nullptr) {
        return;
    }
    const Vec3 target = figure->base() + kUp * (0.5F * figure->height_m());
    if (std::exchange(followed_, figure->look) == figure->look) {
        carry_camera(target - goal().target);
        return;
    }
    at_home_ = false;
    glide_to({target, goal().heading, std::max(goal().pitch, radians(20)),
              std::min(goal().distance_m, 4 * figure->body->size_m)});
}

void CrowdView::finish() {
    mark_selected_agent();
    ViewMarks marks{projection()};
    tools_.show(marks);
    decals_.insert(decals_.end(), marks.decals.begin(), marks.decals.end());
    patches_ = std::move(marks.patches);
    place_labels(std::move(marks.labels));
}

void CrowdView::mark_selected_agent() {
    const SceneFigure* figure = selected_figure();
    if (figure == nullptr) {
        return;
    }
    // Decals keep a least size on screen, so that the selected agent can be found from afar.
    const Vec3 place = figure->base();
    const float pixel_m = 1 / projection().pixels_per_metre(place);
    add_ring(decals_, place, std::max(0.28F * figure->body->size_m, 8 * pixel_m), selection_color_.rgba());
    if (const Snapshot& snapshot = *crowd_.snapshot();
        snapshot.report && snapshot.selected == figure->agent) {
        const std::size_t first = decals_.size();
        const float line_m = std::max(0.016F, 1.2F * pixel_m);
        add_trajectory(decals_, snapshot.report->desired, 1.7F * line_m, 13 * line_m, desired_color_.rgba());
        add_trajectory(decals_, snapshot.report->matched, line_m, 8 * line_m, matched_color_.rgba());
        for (Decal& decal : std::span(decals_).subspan(first)) {
            decal.from.y = decal.to.y = figure->elevation;
        }
    }
    const float pin_m = std::max(0.05F, 5 * pixel_m);
    const Vec3 tip =
        at_height(on_ground(figure->pelvis()), figure->elevation + 1.06F * figure->height_m() + pin_m);
    for (const float side : {-pin_m, pin_m}) {
        add_overlay(decals_, tip, tip + camera().up() * pin_m + camera().right() * side, 0.36F * pin_m,
                    selection_color_.rgba(), camera().eye());
    }
}

void CrowdView::place_labels(std::vector<MarkLabel> labels) {
    constexpr std::size_t kMostLabels = 32;
    constexpr qreal kLetterPx = 6.5;
    constexpr qreal kWidestPx = 168;
    constexpr qreal kHeightPx = 20;
    // Where labels would overlap, the selected one shows, and then the nearest.
    const Projection view = projection();
    std::stable_sort(labels.begin(), labels.end(), [&](const MarkLabel& a, const MarkLabel& b) {
        return a.selected != b.selected ? a.selected
                                        : !a.selected && view.depth(a.position) < view.depth(b.position);
    });
    std::vector<QRectF> taken;
    std::vector<QVariantList> rows;
    for (const MarkLabel& label : labels) {
        const Pixel pixel = view.pixel_of(label.position);
        const qreal width_px = std::min(kLetterPx * static_cast<qreal>(label.text.size()) + 12, kWidestPx);
        const QRectF box(pixel.x - width_px / 2, pixel.y - kHeightPx, width_px, kHeightPx);
        if (rows.size() < kMostLabels && view.depth(label.position) > 0 && boundingRect().contains(box) &&
            std::none_of(taken.begin(), taken.end(),
                         [&](const QRectF& other) { return other.intersects(box); })) {
            taken.push_back(box);
            rows.push_back({label.text, qRound(pixel.x), qRound(pixel.y), label.selected});
        }
    }
    labels_.set(std::move(rows));
}

}  // namespace throng

#include "ui/viewport/scene_view.h"

#include <QQuickWindow>

#include "ui/viewport/figure_renderer.h"
#include "ui/viewport/frame_gate.h"
#include "ui/viewport/graphics.h"
#include "ui/viewport/rain.h"
#include "ui/viewport/scenery_renderer.h"

namespace throng {
namespace {

constexpr int kLowQuality = 1;
constexpr std::size_t kFewFigures = 12;  // Any renderer can afford to draw these finely, with shadows.
constexpr int kLongestWaitMs = 500;      // For a frame that a hidden window never shows.
constexpr int kCountMs = 1000;
constexpr float kGlideHalfLifeS = 0.06F;
constexpr float kOrbitPerPixel = radians(0.3F);
constexpr int kClickSlopPx = 4;

float seconds_of(const QElapsedTimer& timer) {
    return static_cast<float>(timer.nsecsElapsed()) * 1e-9F;
}

}  // namespace

SceneView::SceneView(QQuickItem* parent)
    : QQuickItem(parent),
      renderer_(new FigureRenderer(this)),
      scenery_renderer_(new SceneryRenderer(this)),
      governor_(Graphics::software()),
      level_(governor_.level()) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    connect(this, &SceneView::settingsChanged, this, &SceneView::redraw);
    connect(scenery_renderer_, &SceneryRenderer::shadeChanged, this, [this] {
        if (!waits_for_shade_) {
            redraw();
        }
    });
    since_frame_.start();
}

bool SceneView::up_to_date() const {
    return !stale_ && flight_ == Flight::shown && !scenery_renderer_->shading();
}

void SceneView::zoom(float factor) {
    goal_.zoom(factor);
    camera_touched_ = true;
    redraw();
}

Projection SceneView::projection() const {
    return {camera_, static_cast<float>(width()), static_cast<float>(height())};
}

QVector3D SceneView::eye() const {
    const Vec3 point = camera_.eye();
    return {point.x, point.y, point.z};
}

QQuaternion SceneView::view_rotation() const {
    const Quat rotation = from_axes(camera_.right(), camera_.up(), -camera_.forward());
    return {rotation.w, rotation.x, rotation.y, rotation.z};
}

float SceneView::aspect() const {
    return width() > 0 && height() > 0 ? static_cast<float>(width() / height()) : 1;
}

void SceneView::glide_to(const OrbitCamera& camera) {
    goal_ = camera;
    camera_touched_ = false;
    redraw();
}

void SceneView::jump_to(const OrbitCamera& camera) {
    goal_ = camera_ = camera;
    camera_touched_ = false;
}

void SceneView::carry_camera(Vec3 by) {
    camera_.target += by;
    goal_.target += by;
}

void SceneView::redraw() {
    stale_ = true;
    if (isVisible() && !pause_.isActive()) {
        polish();
    }
}

void SceneView::updatePolish() {
    if (!isVisible() || width() <= 0 || height() <= 0) {
        return;
    }
    // A glide that starts after a still spell gets a short first step.
    const float step_s = gliding_ ? seconds_of(since_frame_) : kTickSeconds;
    since_frame_.start();
    stale_ = false;
    flight_ = Flight::composed;
    pause_.start(kLongestWaitMs, this);

    choose_quality();
    camera_ = approach(camera_, goal_, 1 - std::exp2(-step_s / kGlideHalfLifeS));
    figures_.clear();
    decals_.clear();
    patches_.clear();
    compose();
    gliding_ = camera_ != goal_;
    stale_ = stale_ || gliding_;
    Q_EMIT cameraChanged();
    draw_scenery();
    finish();

    Quality spent = quality();
    if (figures_.size() <= kFewFigures) {
        spent.cast_shadows = true;
        spent.triangles = std::max(spent.triangles, kQualities[kFirstSoftwareQuality].triangles);
    }
    composed_ = renderer_->draw(figures_, patches_, decals_, projection(), spent);
    composed_.draw_calls += scenery_renderer_->draw_calls();
    composed_.triangles += scenery_renderer_->triangles();
    composed_.seconds = seconds_of(since_frame_);
}

void SceneView::fix_quality(std::optional<Quality> quality) {
    fixed_quality_ = quality;
    Q_EMIT qualityChanged();
    redraw();
}

void SceneView::choose_quality() {
    const int level = choice_ == Low ? kLowQuality : choice_ == High ? kBestQuality : governor_.level();
    const bool stepped = std::exchange(level_, level) != level;
    const auto screen_density = static_cast<float>(window()->effectiveDevicePixelRatio());
    const float scale = std::min(quality().density / screen_density, 1.0F);
    if (std::exchange(render_scale_, scale) != scale || stepped) {
        Q_EMIT qualityChanged();
    }
}

void SceneView::draw_scenery() {
    constexpr float kLevelGroundM = 0.01F;
    constexpr float kThickestPavingM = 0.1F;
    scenery_renderer_->draw(scenery_, projection(), waits_for_shade_);
    const ShadeMap& shade = scenery_renderer_->shade();
    // Levels and paving may lie on the level ground, and hide the shadows that are cast on it.
    std::vector<Bounds> coverings;
    for (const SceneryPiece& piece : scenery_.pieces) {
        if (const Bounds bounds = piece.bounds();
            piece.is_level || std::abs(bounds.high.y) < kThickestPavingM) {
            coverings.push_back(bounds);
        }
    }
    for (SceneFigure& figure : figures_) {
        const Vec2 place = figure.placement.position;
        const auto covers = [&](const Bounds& bounds) {
            return place.x > bounds.low.x && place.x < bounds.high.x && place.z > bounds.low.z &&
                   place.z < bounds.high.z;
        };
        figure.on_prop = std::abs(figure.elevation) > kLevelGroundM ||
                         std::any_of(coverings.begin(), coverings.end(), covers);
        const auto lit_at = [&](float share) {
            return shade.sunlight_at(figure.base() + kUp * (share * figure.height_m()));
        };
        figure.sunlight = (lit_at(0.5F) + lit_at(0.7F) + lit_at(0.9F)) / 3;
    }
    add_rain(decals_, scenery_, shade, camera_, projection(), weather_time_s_);
}

void SceneView::frame_taken() {
    if (flight_ == Flight::composed) {
        flight_ = Flight::drawing;
        since_taken_.start();
    }
}

void SceneView::frame_shown() {
    if (flight_ != Flight::drawing) {
        return;
    }
    flight_ = Flight::shown;
    shown_ = composed_;
    shown_.seconds += seconds_of(since_taken_);
    const bool yields = yields_to_editors_ && gate_ != nullptr && gate_->busy_outside(*parentItem());
    if (choice_ == Automatic && !fixed_quality_) {
        governor_.add_frame(shown_.seconds);
    }
    pause_.start(qRound(governor_.rest_s(shown_.seconds, yields) * 1000), Qt::PreciseTimer, this);
    if (counting_.isActive()) {
        ++frames_;
    } else {
        counting_.start(kCountMs, this);
        since_count_.start();
    }
}

void SceneView::count_frames() {
    frames_per_second_ = static_cast<float>(frames_) / seconds_of(since_count_);
    since_count_.start();
    if (std::exchange(frames_, 0) == 0) {
        counting_.stop();
    }
    Q_EMIT framesPerSecondChanged();
}

void SceneView::timerEvent(QTimerEvent* event) {
    if (event->timerId() == counting_.timerId()) {
        count_frames();
    } else if (event->timerId() == pause_.timerId()) {
        pause_.stop();
        if (stale_) {
            redraw();
        }
    }
}

void SceneView::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange) {
        disconnect(on_sync_);
        disconnect(on_swap_);
        gate_ = data.window != nullptr && Graphics::software() ? &FrameGate::of(*data.window) : nullptr;
        if (data.window != nullptr) {
            on_sync_ = connect(data.window, &QQuickWindow::afterSynchronizing, this, &SceneView::frame_taken);
            on_swap_ = connect(data.window, &QQuickWindow::frameSwapped, this, &SceneView::frame_shown);
        }
    } else if (change == ItemVisibleHasChanged) {
        redraw();
    }
}

void SceneView::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    redraw();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    pressed_at_ = dragged_to_ = event->position();
    dragging_ = false;
    forceActiveFocus(Qt::MouseFocusReason);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    dragging_ = dragging_ || (event->position() - pressed_at_).manhattanLength() > kClickSlopPx;
    if (!dragging_) {
        return;
    }
    const QVector2D by(event->position() - std::exchange(dragged_to_, event->position()));
    const bool pans =
        !event->buttons().testFlag(Qt::LeftButton) || event->modifiers().testFlag(Qt::ShiftModifier);
    for (OrbitCamera* camera : {&camera_, &goal_}) {
        if (pans) {
            camera->pan(by.x() / static_cast<float>(height()), by.y() / static_cast<float>(height()));
        } else {
            camera->orbit(-by.x() * kOrbitPerPixel, by.y() * kOrbitPerPixel);
        }
    }
    if (pans) {
        panned();
    }
    camera_touched_ = true;
    redraw();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragging_ && event->button() == Qt::LeftButton) {
        clicked();
    }
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        dragging_ = true;  // Its release is no click.
        double_clicked();
    }
}

void SceneView::wheelEvent(QWheelEvent* event) {
    constexpr float kNotch = 120;
    zoom(std::pow(0.85F, static_cast<float>(event->angleDelta().y()) / kNotch));
}

}  // namespace throng

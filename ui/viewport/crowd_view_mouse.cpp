// The mouse in the crowd's view: handles first, then tools, then agents and the camera.
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

Pixel pixel_at(QPointF position) {
    return {static_cast<float>(position.x()), static_cast<float>(position.y())};
}

}  // namespace

Pointer CrowdView::pointer_at(QPointF position, Qt::KeyboardModifiers modifiers) const {
    Pointer pointer{.pixel = pixel_at(position), .eye = camera().eye(), .modifiers = modifiers};
    pointer.ray = projection().ray_through(pointer.pixel);
    pointer.ground = scenery_.standing_place(pointer.eye, pointer.ray,
                                             tools_.holding() ? carried_ : std::span<const Id>());
    float prop_m = kRayMiss;
    if (const std::optional<SceneryHit> hit = scenery_.cast(pointer.eye, pointer.ray)) {
        pointer.prop = hit->prop;
        pointer.on_prop = hit->position;
        prop_m = distance(pointer.eye, hit->position);
    }
    if (const int picked = pick_figure(figures_, projection(), pointer.pixel); picked >= 0) {
        constexpr float kHalfABodyM = 0.4F;
        const float agent_m = dot(figures_[picked].pelvis() - pointer.eye, pointer.ray);
        pointer.agent = agent_m - kHalfABodyM < prop_m ? figures_[picked].agent : -1;
        pointer.on_agent = pointer.eye + pointer.ray * agent_m;
    }
    return pointer;
}

void CrowdView::mousePressEvent(QMouseEvent* event) {
    if (tools_.holding()) {
        return;
    }
    SceneView::mousePressEvent(event);
    // By the release, an agent may have walked on.
    pressed_ = pointer_at(event->position(), event->modifiers());
    if (event->button() == Qt::LeftButton && studio_ != nullptr) {
        studio_->endGesture();
        at_home_ = at_home_ && !tool_in_hand();
        tools_.press(pressed_, projection());
    }
}

void CrowdView::mouseMoveEvent(QMouseEvent* event) {
    if (tools_.holding()) {
        tools_.drag(*studio_, pointer_at(event->position(), event->modifiers()), projection());
    } else {
        SceneView::mouseMoveEvent(event);
    }
}

void CrowdView::mouseReleaseEvent(QMouseEvent* event) {
    if (!tools_.holding()) {
        SceneView::mouseReleaseEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        let_go(pointer_at(event->position(), event->modifiers()));
    }
}

void CrowdView::mouseUngrabEvent() {
    if (tools_.holding()) {
        let_go(pressed_);
    }
}

void CrowdView::let_go(const Pointer& pointer) {
    tools_.release(pointer);
    studio_->endGesture();
    redraw();
}

void CrowdView::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover for every frame.
    if (tools_.holding() || std::exchange(hovered_at_, event->position()) == event->position()) {
        return;
    }
    if (tools_.hover(pixel_at(event->position()), projection())) {
        redraw();
    }
    if (ViewTool* tool = tools_.active()) {
        tool->hover(pointer_at(event->position(), event->modifiers()));
    }
}

void CrowdView::hoverLeaveEvent(QHoverEvent* /*event*/) {
    if (ViewTool* tool = tools_.active()) {
        tool->hover({});
    }
}

void CrowdView::clicked() {
    if (studio_ != nullptr && !tools_.click(pressed_)) {
        studio_->select_agent(pressed_.agent);
    }
}

void CrowdView::double_clicked() {
    if (studio_ != nullptr && !tools_.double_click(pressed_) && selected_figure() != nullptr) {
        set_following(true);
    }
}

}  // namespace throng

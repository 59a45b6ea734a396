// The canvas's view and picture.
#include "ui/graph/graph_canvas.h"

#include <QPainter>

#include <cmath>

namespace throng {
namespace {

constexpr qreal kLeastZoom = 0.03;
constexpr qreal kMostZoom = 2.5;
constexpr qreal kReadableZoom = 0.7;
constexpr qreal kRoomForATree = 460;
constexpr QSizeF kMinimapSize{136, 88};
constexpr QMarginsF kFramingMargins{36, 28, 20, 28};
constexpr QMarginsF kTreeMargins{16, 10, 16, 14};
constexpr std::size_t kMostSpots = 200;
constexpr int kRestMs = 150;

qreal scale_to_fit(QSizeF content, QSizeF room) {
    return std::min(room.width() / std::max(content.width(), 1.0),
                    room.height() / std::max(content.height(), 1.0));
}

}  // namespace

GraphCanvas::GraphCanvas(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    setOpaquePainting(true);
    at_rest_.setSingleShot(true);
    at_rest_.setInterval(kRestMs);
    connect(&at_rest_, &QTimer::timeout, this, &GraphCanvas::list_spots);
}

void GraphCanvas::set_editor(GraphEditor* editor) {
    if (editor_ != nullptr || editor == nullptr) {
        return;
    }
    editor_ = editor;
    connect(editor, &GraphEditor::sceneChanged, this, &GraphCanvas::take_scene);
    connect(editor, &GraphEditor::changed, this, &GraphCanvas::redraw);
    connect(editor, &GraphEditor::liveChanged, this, [this] { update(); });
    connect(editor, &GraphEditor::lookWanted, this, &GraphCanvas::look_at);
    take_scene();
    Q_EMIT editorChanged();
}

void GraphCanvas::set_theme(const QVariantMap& theme) {
    theme_ = theme;
    colors_ = CanvasColors::from(theme);
    update();
    Q_EMIT themeChanged();
}

void GraphCanvas::take_scene() {
    // A drag outlives a bake that only brings new problems, but not a change of what it holds.
    const GraphScene& fresh = editor_->scene();
    const bool same_boxes = std::equal(
        scene_.boxes.begin(), scene_.boxes.end(), fresh.boxes.begin(), fresh.boxes.end(),
        [](const NodeBox& a, const NodeBox& b) { return a.id == b.id && a.ports.size() == b.ports.size(); });
    scene_ = fresh;
    verdicts_.clear();
    hovered_ = {};
    set_hint({});
    show_help({});
    if (!same_boxes) {
        drag_ = {};
    } else if (drag_.has_moved && (drag_.gesture == Gesture::move || drag_.gesture == Gesture::resize)) {
        show_move();
    }
    if (keeps_framed_ || (!same_boxes && !view().intersects(scene_.bounds()))) {
        frameAll();
    }
    redraw();
}

void GraphCanvas::redraw() {
    update();
    at_rest_.start();
}

void GraphCanvas::set_hint(const QString& hint) {
    if (std::exchange(hint_, hint) != hint) {
        Q_EMIT hintChanged();
    }
}

void GraphCanvas::look(QPointF centre, qreal zoom) {
    zoom_ = std::clamp(zoom, kLeastZoom, kMostZoom);
    origin_ = centre - boundingRect().center() / zoom_;
    redraw();
}

void GraphCanvas::frameAll() {
    // An empty tree shows the room in which it will grow towards its output.
    const bool is_empty_tree = scene_.boxes.size() == 1 && scene_.boxes.front().form == Form::result;
    QRectF all = scene_.bounds() + QMarginsF(is_empty_tree ? kRoomForATree : 0, 0, 0, 0);
    const bool in_tree = !scene_.boxes.empty() && scene_.boxes.back().in_tree;
    if (in_tree && scene_.boxes.size() == 1) {
        all.setHeight(std::max(all.height(), height() - kTreeMargins.top() - kTreeMargins.bottom()));
    }
    const QRectF room = boundingRect() - (in_tree ? kTreeMargins : kFramingMargins);
    const qreal zoom = std::clamp(scale_to_fit(all.size(), room.size()), kLeastZoom, 1.0);
    look(all.center() + (boundingRect().center() - room.center()) / zoom, zoom);
    keeps_framed_ = true;
}

void GraphCanvas::look_at(int item) {
    const NodeBox* box = find_by_id(scene_.boxes, to_id(item));
    const LinkLine* link = find_by_id(scene_.links, to_id(item));
    const QRectF area = box != nullptr ? box->rect : link != nullptr ? link->bounds : QRectF();
    if (area.isNull()) {
        frameAll();
    } else if (!view().contains(area) || zoom_ < kReadableZoom / 2) {
        look(area.center(), std::max(zoom_, kReadableZoom));
        keeps_framed_ = false;
    }
}

void GraphCanvas::zoom_about(QPointF item_point, qreal factor) {
    const QPointF fixed = toScene(item_point);
    zoom_ = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
    origin_ = fixed - item_point / zoom_;
    show_help({});
    keeps_framed_ = false;
    redraw();
}

void GraphCanvas::zoomBy(qreal factor) {
    zoom_about(boundingRect().center(), factor);
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    constexpr qreal kTurnThatDoubles = 480;  // Four notches.
    // Two fingers on a touchpad scroll, as they do elsewhere.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        look(view().center() - QPointF(event->pixelDelta()) / zoom_, zoom_);
        keeps_framed_ = false;
    } else {
        zoom_about(event->position(), std::exp2(event->angleDelta().y() / kTurnThatDoubles));
    }
}

void GraphCanvas::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    if (keeps_framed_) {
        frameAll();
    }
    redraw();
}

QPointF GraphCanvas::workPoint() const {
    return pointer_.value_or(QPointF(width() / 3, height() / 3));
}

QRectF GraphCanvas::minimap_frame() const {
    if (scene_.boxes.empty() || (view().contains(scene_.bounds()) && drag_.gesture != Gesture::minimap)) {
        return {};
    }
    return {QPointF(std::round(width() - kMinimapSize.width()) - 8.5,
                    std::round(height() - kMinimapSize.height()) - 8.5),
            kMinimapSize};
}

QTransform GraphCanvas::to_minimap() const {
    const QRectF all = scene_.bounds();
    const QRectF room = minimap_frame() - QMarginsF(8, 8, 8, 8);
    const qreal scale = scale_to_fit(all.size(), room.size());
    return QTransform::fromTranslate(room.center().x(), room.center().y())
        .scale(scale, scale)
        .translate(-all.center().x(), -all.center().y());
}

void GraphCanvas::list_spots() {
    std::vector<QVariantList> rows;
    const auto add = [&](Id id, const QString& name, const QRectF& area) {
        if (rows.size() < kMostSpots && view().intersects(area)) {
            rows.push_back({to_int(id), name, QRectF(to_item(area.topLeft()), area.size() * zoom_),
                            editor_->selection().contains(id)});
        }
    };
    for (const NodeBox& box : scene_.boxes) {
        add(box.id, (box.is_state ? tr("State %1") : tr("Node %1")).arg(box.title), box.rect);
    }
    for (const LinkLine& link : scene_.links) {
        if (link.is_transition()) {
            add(link.id,
                tr("Transition from %1 to %2")
                    .arg(scene_.boxes[link.from].title, scene_.boxes[link.to].title),
                link.label_rect);
        }
    }
    spots_->set(std::move(rows));
}

void GraphCanvas::paint(QPainter* painter) {
    if (editor_ == nullptr || theme_.isEmpty()) {
        return;
    }
    CanvasPicture picture{.scene = scene_,
                          .colors = colors_,
                          .selection = editor_->selection(),
                          .live = editor_->live(),
                          .view = view(),
                          .zoom = zoom_,
                          .hovered = hovered_};
    if (drag_.has_moved && drag_.gesture == Gesture::box) {
        picture.rubber_band = QRectF(drag_.from, drag_.to).normalized();
    } else if (drag_.has_moved && drag_.gesture == Gesture::link) {
        add_dragged_link(picture);
    }
    paint_graph(*painter, picture);
    if (const QRectF frame = minimap_frame(); !frame.isEmpty()) {
        paint_minimap(*painter, picture, frame, to_minimap());
    }
}

}  // namespace throng

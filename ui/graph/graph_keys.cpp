// What the keyboard does on the canvas.
#include <cmath>

#include "ui/graph/graph_canvas.h"

namespace throng {
namespace {

constexpr qreal kNudge = 16;          ///< Pixels of the scene.
constexpr qreal kRoomForAChild = 56;  ///< Below its parent.

QPointF direction_of(int key) {
    return {key == Qt::Key_Right  ? 1.0
            : key == Qt::Key_Left ? -1.0
                                  : 0.0,
            key == Qt::Key_Down ? 1.0
            : key == Qt::Key_Up ? -1.0
                                : 0.0};
}

/// The place that is nearest in a direction, where straying to the side counts more. -1 if none lies that
/// way.
int nearest_towards(const std::vector<QPointF>& places, QPointF from, QPointF direction) {
    constexpr qreal kCostOfStraying = 2.5;
    int nearest = -1;
    qreal least = 0;
    for (int index = 0; index < std::ssize(places); ++index) {
        const QPointF way = places[index] - from;
        const qreal ahead = QPointF::dotProduct(way, direction);
        const qreal cost = ahead + kCostOfStraying * (way - direction * ahead).manhattanLength();
        if (ahead >= 1 && (nearest < 0 || cost < least)) {
            nearest = index;
            least = cost;
        }
    }
    return nearest;
}

}  // namespace

Id GraphCanvas::focused_item() const {
    return editor_->selection().empty() ? Id() : *editor_->selection().begin();
}

std::optional<QPointF> GraphCanvas::focused_place() const {
    if (const NodeBox* box = find_by_id(scene_.boxes, focused_item())) {
        return box->rect.center();
    }
    const LinkLine* link = find_by_id(scene_.links, focused_item());
    return link != nullptr ? std::optional(link->bounds.center()) : std::nullopt;
}

void GraphCanvas::go_to(Id item) {
    editor_->select({item});
    look_at(to_int(item));
}

void GraphCanvas::select_towards(QPointF direction) {
    std::vector<QPointF> centres(scene_.boxes.size());
    std::transform(scene_.boxes.begin(), scene_.boxes.end(), centres.begin(),
                   [](const NodeBox& box) { return box.rect.center(); });
    // With nothing selected, the key comes in from the far side.
    const QRectF all = scene_.bounds();
    const QPointF outside = all.center() - direction * (all.width() + all.height());
    if (const int box = nearest_towards(centres, focused_place().value_or(outside), direction); box >= 0) {
        go_to(scene_.boxes[box].id);
    }
}

/// Each node is followed by the links that leave it.
void GraphCanvas::select_next(int step) {
    std::vector<Id> order;
    for (int box = 0; box < std::ssize(scene_.boxes); ++box) {
        order.push_back(scene_.boxes[box].id);
        for (const LinkLine& link : scene_.links) {
            if (link.from == box) {
                order.push_back(link.id);
            }
        }
    }
    const std::ptrdiff_t count = std::ssize(order);
    const std::ptrdiff_t now = std::find(order.begin(), order.end(), focused_item()) - order.begin();
    if (count > 0) {
        go_to(order[now == count && step > 0 ? 0 : (now + step + count) % count]);
    }
}

void GraphCanvas::linkFromSelected() {
    const NodeBox* box = find_by_id(scene_.boxes, focused_item());
    if (box == nullptr) {
        return;
    }
    const bool by_edge = box->is_state || box->takes_children;
    if (!by_edge && (box->ports.empty() || !box->ports.front().is_output)) {
        Q_EMIT editor_->told(tr("No link leaves this node."));
        return;
    }
    forceActiveFocus();
    cancelDrag();
    keeps_framed_ = false;
    box = find_by_id(scene_.boxes, focused_item());
    drag_.held = {by_edge ? Part::edge : Part::port, box->id, static_cast<int>(box - scene_.boxes.data()),
                  by_edge ? -1 : 0};
    drag_.has_moved = true;
    drag_.from = box->rect.center();
    drag_.to = box->in_tree && by_edge ? box->foot() + QPointF(0, kRoomForAChild) : box->knob();
    begin_link();
    set_hint(tr("Choose where it ends with the arrow keys, and press Enter."));
    redraw();
}

/// It passes over the ends that would refuse the link.
void GraphCanvas::aim_link_towards(QPointF direction) {
    std::vector<QPointF> ends;
    for (int index = 0; index < std::ssize(scene_.boxes); ++index) {
        const NodeBox& box = scene_.boxes[index];
        if (drag_.held.port < 0 && box.form != Form::frame && verdict(index, -1)) {
            ends.push_back(box.rect.center());
        }
        for (int port = 0; drag_.held.port >= 0 && port < std::ssize(box.ports); ++port) {
            if (!box.ports[port].is_output && verdict(index, port)) {
                ends.push_back(box.place_of(port));
            }
        }
    }
    if (const int end = nearest_towards(ends, drag_.to, direction); end >= 0) {
        drag_.to = ends[end];
        aim_link(to_item(drag_.to));
        if (!view().contains(drag_.to)) {
            look(drag_.to, zoom_);
        }
        redraw();
    }
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction = direction_of(key);
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool links = drag_.gesture == Gesture::link && drag_.button == Qt::NoButton;
    const NodeBox* box = find_by_id(scene_.boxes, focused_item());
    if (drag_.button != Qt::NoButton ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->ignore();
        return;
    }
    if (links && enters) {
        aim_link(to_item(drag_.to));
        finish_link();
    } else if (links) {
        aim_link_towards(direction);
    } else if (!direction.isNull() && shifted) {
        move_items(editor_->selection(), direction * kNudge, "nudge");
    } else if (!direction.isNull()) {
        select_towards(direction);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        select_next(key == Qt::Key_PageDown ? 1 : -1);
    } else if (enters && box != nullptr && box->opens) {
        editor_->open(to_int(box->id));
    } else if (enters && box != nullptr) {
        Q_EMIT renameRequested();
    } else if ((key == Qt::Key_Menu || (key == Qt::Key_F10 && shifted)) && focused_place()) {
        Q_EMIT menuRequested(to_item(*focused_place()));
    } else {
        event->ignore();
    }
}

void GraphCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift) {
        editor_->studio()->endGesture();
    }
    event->ignore();
}

}  // namespace throng

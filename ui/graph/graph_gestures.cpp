// What the mouse's buttons do on the canvas. A drag that makes a link goes on in graph_linking.cpp.
#include "ui/graph/graph_canvas.h"

namespace throng {
namespace {

constexpr qreal kClickSlack = 4;  ///< Pixels on the screen.
constexpr qreal kSnap = 4;        ///< Pixels of the scene.
constexpr QSizeF kSmallestFrame{80, 40};

}  // namespace

void GraphCanvas::dropAt(const QVariantList& items, QPointF item_point) {
    constexpr QPointF kGrip{60, 16};
    keeps_framed_ = false;
    forceActiveFocus();
    std::vector<Id> ids(items.size());
    std::transform(items.begin(), items.end(), ids.begin(),
                   [](const QVariant& item) { return to_id(item.toInt()); });
    editor_->drop(std::move(ids), hit_at(item_point).id, toScene(item_point) - kGrip);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    if (cancelDrag()) {
        return;
    }
    forceActiveFocus();
    keeps_framed_ = false;
    show_help({});
    drag_.button = event->button();
    drag_.adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    drag_.pressed = event->position();
    drag_.from = drag_.to = toScene(drag_.pressed);
    drag_.held = hit_at(drag_.pressed);
    if (drag_.button != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier)) {
        drag_.gesture = Gesture::pan;
    } else if (minimap_frame().contains(drag_.pressed)) {
        drag_.gesture = Gesture::minimap;
        drag_.has_moved = true;
        mouseMoveEvent(event);
    } else {
        begin_left_drag();
    }
}

void GraphCanvas::begin_left_drag() {
    const Part part = drag_.held.part;
    if (part == Part::port || part == Part::edge || part == Part::head) {
        begin_link();
    } else if (part == Part::body || part == Part::corner) {
        drag_.gesture = part == Part::body ? Gesture::move : Gesture::resize;
    } else {
        drag_.gesture = Gesture::box;
        drag_.items = drag_.adds ? editor_->selection() : std::set<Id>();
    }
}

/// A comment takes along what lies on it.
void GraphCanvas::gather_moved() {
    if (!editor_->selection().contains(drag_.held.id)) {
        std::set<Id> chosen = drag_.adds ? editor_->selection() : std::set<Id>();
        chosen.insert(drag_.held.id);
        editor_->select(std::move(chosen));
    }
    drag_.items = editor_->selection();
    for (const NodeBox& frame : scene_.boxes) {
        if (frame.form == Form::frame && editor_->selection().contains(frame.id)) {
            for (const NodeBox& box : scene_.boxes) {
                if (frame.rect.contains(box.rect)) {
                    drag_.items.insert(box.id);
                }
            }
        }
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!drag_.has_moved && (point - drag_.pressed).manhattanLength() <= kClickSlack) {
        return;
    }
    if (!std::exchange(drag_.has_moved, true) && drag_.gesture == Gesture::move) {
        gather_moved();
    }
    drag_.to = toScene(point);
    switch (drag_.gesture) {
        case Gesture::pan:
            origin_ += drag_.from - drag_.to;
            break;
        case Gesture::minimap:
            look(to_minimap().inverted().map(point), zoom_);
            break;
        case Gesture::box:
            select_in_box();
            break;
        case Gesture::move:
        case Gesture::resize:
            show_move();
            break;
        case Gesture::link:
            aim_link(point);
            break;
        case Gesture::none:
            drag_ = {};
            break;
    }
    redraw();
}

QPointF GraphCanvas::shift() const {
    return QPointF(((drag_.to - drag_.from) / kSnap).toPoint()) * kSnap;
}

void GraphCanvas::show_move() {
    for (int index = 0; index < std::ssize(scene_.boxes); ++index) {
        const NodeBox& still = editor_->scene().boxes[index];
        if (drag_.gesture == Gesture::resize && index == drag_.held.index) {
            scene_.boxes[index].rect.setSize(
                (still.rect.size() + QSizeF(shift().x(), shift().y())).expandedTo(kSmallestFrame));
        } else if (drag_.items.contains(still.id)) {
            scene_.boxes[index].rect = still.rect.translated(shift());
        }
    }
    scene_.route();
}

void GraphCanvas::select_in_box() {
    const QRectF band = QRectF(drag_.from, drag_.to).normalized();
    std::set<Id> chosen = drag_.items;
    for (const NodeBox& box : scene_.boxes) {
        if (box.form == Form::frame ? band.contains(box.rect) : band.intersects(box.rect)) {
            chosen.insert(box.id);
        }
    }
    editor_->select(std::move(chosen));
}

void GraphCanvas::finish_click(const Drag& drag) {
    const Id item = drag.held.id;
    std::set<Id> chosen = editor_->selection();
    if (drag.button == Qt::RightButton && !item) {
        Q_EMIT paletteRequested(drag.pressed);
    } else if (drag.button == Qt::RightButton) {
        editor_->select(chosen.contains(item) ? chosen : std::set{item});
        Q_EMIT menuRequested(drag.pressed);
    } else if (drag.button == Qt::LeftButton && drag.adds) {
        if (chosen.erase(item) == 0) {
            chosen.insert(item);
        }
        editor_->select(std::move(chosen));
    } else if (drag.button == Qt::LeftButton) {
        editor_->select({item});
    }
}

void GraphCanvas::move_items(const std::set<Id>& items, QPointF by, const QString& gesture) {
    const std::vector<Id> moved(items.begin(), items.end());
    editor_->studio()->edit(
        tr("Move %n node(s)", nullptr, static_cast<int>(moved.size())),
        [&](Project& edited) {
            move_nodes(edited.graph, moved, {static_cast<float>(by.x()), static_cast<float>(by.y())});
        },
        gesture);
}

void GraphCanvas::finish_move(const Drag& drag, QPointF by) {
    if (drag.gesture == Gesture::move) {
        move_items(drag.items, by);
        return;
    }
    const QSizeF size =
        (scene_.boxes[drag.held.index].rect.size() + QSizeF(by.x(), by.y())).expandedTo(kSmallestFrame);
    editor_->studio()->edit(tr("Resize comment"), [&](Project& edited) {
        set_property(edited.graph, drag.held.id, "width", static_cast<float>(size.width()));
        set_property(edited.graph, drag.held.id, "height", static_cast<float>(size.height()));
    });
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_.gesture == Gesture::link && drag_.has_moved) {
        aim_link(event->position());
        finish_link();
        return;
    }
    const Drag drag = drag_;
    const QPointF by = shift();
    if (!cancelDrag()) {
        return;
    }
    if (!drag.has_moved) {
        finish_click(drag);
    } else if (drag.gesture == Gesture::move || drag.gesture == Gesture::resize) {
        finish_move(drag, by);
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || drag_.gesture == Gesture::minimap) {
        return;
    }
    cancelDrag();
    const SceneHit hit = hit_at(event->position());
    if (!hit.id) {
        Q_EMIT paletteRequested(event->position());
    } else if (hit.part != Part::link && scene_.boxes[hit.index].opens) {
        editor_->open(to_int(hit.id));
    } else if (hit.part == Part::body) {
        Q_EMIT renameRequested();
    }
}

void GraphCanvas::mouseUngrabEvent() {
    cancelDrag();
}

bool GraphCanvas::cancelDrag() {
    if (std::exchange(drag_, {}).gesture == Gesture::none) {
        return false;
    }
    scene_ = editor_->scene();
    hovered_ = {};
    set_hint({});
    redraw();
    return true;
}

}  // namespace throng

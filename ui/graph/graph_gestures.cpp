// What the mouse does on the canvas.
#include <QCursor>

#include <cmath>

#include "ui/graph/graph_canvas.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

using Part = SceneHit::Part;

constexpr qreal kClickSlack = 4;  ///< Pixels on the screen.
constexpr qreal kReach = 6;
constexpr qreal kSnap = 4;  ///< Pixels of the scene.
constexpr QSizeF kSmallestFrame{80, 40};

}  // namespace

SceneHit GraphCanvas::hit_at(QPointF item_point) const {
    constexpr qreal kLongestReach = 14;
    return scene_.hit(toScene(item_point), std::min(kReach / zoom_, kLongestReach));
}

QString GraphCanvas::hint_for(const SceneHit& hit) const {
    if (!hit.id) {
        return {};
    }
    if (hit.part == Part::head) {
        return tr("Drag to a parent. Its children run from left to right.");
    }
    if (hit.part == Part::edge) {
        return scene_.boxes[hit.index].in_tree
                   ? tr("Drag to a node to make it a child, or to an empty place to add one.")
                   : tr("Drag to another state to make a transition.");
    }
    const std::optional<ProblemMark>& problem =
        hit.part == Part::link ? scene_.links[hit.index].problem : scene_.boxes[hit.index].problem;
    const auto mark = editor_->live().find(hit.id);
    const QString reason = mark != editor_->live().end() ? mark->second.reason : QString();
    return problem ? problem->message : reason.isEmpty() ? reason : tr("It last failed: %1").arg(reason);
}

void GraphCanvas::hoverAt(QPointF item_point) {
    const SceneHit hit = boundingRect().contains(item_point) ? hit_at(item_point) : SceneHit();
    if (std::exchange(hovered_, hit) == hit) {
        return;
    }
    set_hint(hint_for(hit));
    setCursor(hit.part == Part::corner ? Qt::SizeFDiagCursor
              : hit.part == Part::edge || hit.part == Part::head || hit.part == Part::port ? Qt::CrossCursor
                                                                                           : Qt::ArrowCursor);
    update();
}

void GraphCanvas::hoverMoveEvent(QHoverEvent* event) {
    pointer_ = event->position();
    if (drag_.gesture == Gesture::none) {
        hoverAt(event->position());
    }
}

void GraphCanvas::hoverLeaveEvent(QHoverEvent* /*event*/) {
    pointer_.reset();
    if (drag_.gesture == Gesture::none) {
        hoverAt({-1, -1});
    }
}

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

/// Pulling at an input that has a link, or at a child that has a parent, takes that link off it.
void GraphCanvas::begin_link() {
    drag_.gesture = Gesture::link;
    verdicts_.clear();
    for (const LinkLine& link : scene_.links) {
        if (drag_.held.part == Part::head && link.is_branch && link.to == drag_.held.index) {
            drag_.lifted = link.id;
        }
    }
    if (drag_.held.part == Part::port) {
        const PortSpot& spot = scene_.boxes[drag_.held.index].ports[drag_.held.port];
        if (const LinkLine* link = spot.is_output ? nullptr : find_by_id(scene_.links, spot.link)) {
            drag_.lifted = link->id;
            drag_.held = {Part::port, scene_.boxes[link->from].id, link->from, link->output};
        }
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

bool GraphCanvas::drags_backwards() const {
    const SceneHit& held = drag_.held;
    return held.part == Part::head ||
           (held.port >= 0 && !scene_.boxes[held.index].ports[held.port].is_output);
}

std::pair<LinkEnd, LinkEnd> GraphCanvas::link_ends(int box, int port) const {
    const auto end_at = [&](int at, int which) {
        const NodeBox& node = scene_.boxes[at];
        return LinkEnd{node.id, which < 0 ? std::string() : node.ports[which].port.key};
    };
    const SceneHit& held = drag_.held;
    return drags_backwards() ? std::pair(end_at(box, port), end_at(held.index, held.port))
                             : std::pair(end_at(held.index, held.port), end_at(box, port));
}

const LinkVerdict& GraphCanvas::verdict(int box, int port) {
    const auto [known, is_new] = verdicts_.try_emplace({box, port});
    if (!is_new) {
        return known->second;
    }
    const SceneHit& held = drag_.held;
    if (port >= 0 && held.port >= 0 &&
        scene_.boxes[box].ports[port].is_output == scene_.boxes[held.index].ports[held.port].is_output) {
        return known->second = {LinkVerdict::Answer::no, "A link leads from an output to an input."};
    }
    const auto [from, to] = link_ends(box, port);
    const Graph& graph = editor_->studio()->project().graph;
    if (!drag_.lifted) {
        return known->second = can_link(graph, from, to);
    }
    Graph without = graph;
    delete_from_graph(without, std::span(&drag_.lifted, 1));
    return known->second = can_link(without, from, to);
}

/// Over a node but not over a port, the link goes to the port that suits it best.
void GraphCanvas::aim_link(QPointF item_point) {
    hovered_ = hit_at(item_point);
    const bool at_start =
        hovered_.id == drag_.held.id && hovered_.part != Part::body && hovered_.port == drag_.held.port;
    if (hovered_.part == Part::link || at_start ||
        (hovered_.id && scene_.boxes[hovered_.index].form == Form::frame)) {
        hovered_ = {};
    }
    if (drag_.held.port < 0) {
        hovered_.port = -1;
    } else if (hovered_.id && hovered_.port < 0) {
        int best = -1;
        const std::vector<PortSpot>& ports = scene_.boxes[hovered_.index].ports;
        for (int port = 0; port < std::ssize(ports); ++port) {
            const LinkVerdict& answer = verdict(hovered_.index, port);
            const bool faces =
                ports[port].is_output != scene_.boxes[drag_.held.index].ports[drag_.held.port].is_output;
            const int merit = (answer ? 8 : 0) + (answer.answer == LinkVerdict::Answer::yes ? 4 : 0) +
                              (faces ? 2 : 0) + (ports[port].link ? 0 : 1);
            hovered_.port = merit > best ? port : hovered_.port;
            best = std::max(best, merit);
        }
    }
    set_hint(hovered_.id ? to_text(verdict(hovered_.index, hovered_.port).reason) : QString());
}

void GraphCanvas::add_dragged_link(CanvasPicture& picture) {
    const NodeBox& start = scene_.boxes[drag_.held.index];
    picture.lifted = drag_.lifted;
    picture.accepts = [this](int box, int port) { return static_cast<bool>(verdict(box, port)); };
    picture.refused = hovered_.id && !verdict(hovered_.index, hovered_.port);
    picture.dragged_is_branch = drag_.held.port < 0 && start.in_tree;
    if (picture.dragged_is_branch) {
        const NodeBox* end = hovered_.id ? &scene_.boxes[hovered_.index] : nullptr;
        picture.dragged_link = drags_backwards()
                                   ? branch_between(end != nullptr ? end->foot() : drag_.to, start.head())
                                   : branch_between(start.foot(), end != nullptr ? end->head() : drag_.to);
        return;
    }
    picture.dragged_is_arrow = drag_.held.port < 0;
    if (picture.dragged_is_arrow) {
        picture.dragged_link = QPolygonF({drag_.from, drag_.to + QPointF(0.01, 0)});
        return;
    }
    const QPointF fixed = start.place_of(drag_.held.port);
    const QPointF loose =
        hovered_.port >= 0 ? scene_.boxes[hovered_.index].place_of(hovered_.port) : drag_.to;
    picture.dragged_link =
        start.ports[drag_.held.port].is_output ? wire_between(fixed, loose) : wire_between(loose, fixed);
}

/// In a tree, a link that is let go over nothing asks for a node to end at.
void GraphCanvas::offer_loose_end() {
    const bool backwards = drags_backwards();
    const LinkEnd from = link_ends(drag_.held.index, drag_.held.port).first;
    const QPointF point = to_item(drag_.to);
    const bool is_clear = boundingRect().contains(point) && !hit_at(point).id;
    cancelDrag();
    if (is_clear) {
        editor_->hold_loose_end(from, backwards);
        Q_EMIT paletteRequested(point);
    }
}

void GraphCanvas::finish_link() {
    const Id lifted = drag_.lifted;
    const bool in_tree = scene_.boxes[drag_.held.index].in_tree;
    if (!hovered_.id && !lifted && in_tree) {
        offer_loose_end();
        return;
    }
    if (!hovered_.id) {
        cancelDrag();
        editor_->studio()->edit(
            "Remove link", [&](Project& edited) { delete_from_graph(edited.graph, std::span(&lifted, 1)); });
        return;
    }
    const LinkVerdict answer = verdict(hovered_.index, hovered_.port);
    const std::pair<LinkEnd, LinkEnd> ends = link_ends(hovered_.index, hovered_.port);
    const bool is_transition = hovered_.port < 0 && !in_tree;
    const Link* old = find_by_id(editor_->studio()->project().graph.links, lifted);
    const bool put_back = old != nullptr && old->from == ends.first.node && old->to == ends.second.node &&
                          old->input == ends.second.port;
    cancelDrag();
    Id made;
    if (answer && !put_back) {
        editor_->studio()->edit(is_transition ? "Add transition" : "Add link", [&](Project& edited) {
            delete_from_graph(edited.graph, std::span(&lifted, 1));
            made = add_link(edited, ends.first, ends.second);
        });
    }
    if (made && is_transition) {
        editor_->select({made});
    }
    if (!answer.reason.empty()) {
        Q_EMIT editor_->told(to_text(answer.reason));
    }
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

void GraphCanvas::finish_move(const Drag& drag, QPointF by) {
    if (drag.gesture == Gesture::move) {
        const std::vector<Id> moved(drag.items.begin(), drag.items.end());
        editor_->studio()->edit("Move " + counted(moved.size(), "node"), [&](Project& edited) {
            move_nodes(edited.graph, moved, {static_cast<float>(by.x()), static_cast<float>(by.y())});
        });
        return;
    }
    const QSizeF size =
        (scene_.boxes[drag.held.index].rect.size() + QSizeF(by.x(), by.y())).expandedTo(kSmallestFrame);
    editor_->studio()->edit("Resize comment", [&](Project& edited) {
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

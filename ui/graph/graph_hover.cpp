// What the canvas says about the thing under the pointer.
#include <QCursor>

#include "engine/document/graphs/graph_queries.h"
#include "ui/graph/graph_canvas.h"
#include "ui/studio/words.h"

namespace throng {

SceneHit GraphCanvas::hit_at(QPointF item_point) const {
    constexpr qreal kReach = 6;  // Pixels on the screen.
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

void GraphCanvas::show_help(const SceneHit& hit) {
    const bool explains = hit.part == Part::body || hit.part == Part::port;
    const Node* node = explains ? find_by_id(editor_->studio()->project().graph.nodes, hit.id) : nullptr;
    help_.clear();
    if (node != nullptr && scene_.boxes[hit.index].form != Form::frame) {
        const NodeBox& box = scene_.boxes[hit.index];
        const NodeType& type = type_named(node->type);
        const PropertyType* input = hit.port >= 0 ? type.property(box.ports[hit.port].port.key) : nullptr;
        help_ = tr("%1: %2\nF1 tells more about the selected node.")
                    .arg(translated(input != nullptr ? input->label : type.label),
                         translated(input != nullptr ? input->help : type.help));
        help_area_ = {to_item(box.rect.topLeft()), box.rect.size() * zoom_};
    }
    Q_EMIT helpChanged();
}

void GraphCanvas::hoverAt(QPointF item_point) {
    const SceneHit hit = boundingRect().contains(item_point) ? hit_at(item_point) : SceneHit();
    if (std::exchange(hovered_, hit) == hit) {
        return;
    }
    set_hint(hint_for(hit));
    show_help(hit);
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

}  // namespace throng

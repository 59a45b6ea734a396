// The curves that links take between their nodes.
#include <QLineF>

#include <cmath>

#include "ui/graph/graph_scene.h"
#include "ui/graph/tree_boxes.h"

namespace throng {
namespace {

constexpr qreal kLaneWidth = 22;

QPolygonF curve(QPointF start, QPointF leave, QPointF arrive, QPointF end) {
    constexpr int kSteps = 20;
    QPolygonF points;
    for (int step = 0; step <= kSteps; ++step) {
        const qreal t = static_cast<qreal>(step) / kSteps;
        const qreal u = 1 - t;
        points << u * u * u * start + 3 * u * u * t * leave + 3 * u * t * t * arrive + t * t * t * end;
    }
    return points;
}

/// Where a ray from inside a box leaves it.
QPointF way_out(const QRectF& box, QPointF from, QPointF along) {
    const auto reach = [](qreal low, qreal high, qreal at, qreal rate) {
        return std::abs(rate) < 1e-6 ? 1e9 : ((rate > 0 ? high : low) - at) / rate;
    };
    return from + along * std::min(reach(box.left(), box.right(), from.x(), along.x()),
                                   reach(box.top(), box.bottom(), from.y(), along.y()));
}

void route_loop(LinkLine& link, const QRectF& box) {
    const qreal rise = 40 + link.lane * kLaneWidth * 1.4;
    const QPointF top{box.center().x(), box.top() - 2};
    link.points = curve(top + QPointF(24, 0), top + QPointF(44, -rise), top + QPointF(-44, -rise),
                        top + QPointF(-24, 0));
    link.label_rect.moveCenter(top - QPointF(0, rise * 0.75 + 4));
}

/// Arrows keep to their right, so that a pair lies side by side; further ones bow out.
void route_arrow(LinkLine& link, const QRectF& from, const QRectF& to) {
    const QLineF centres(from.center(), to.center());
    const QPointF along =
        centres.length() < 1 ? QPointF(1, 0) : (centres.p2() - centres.p1()) / centres.length();
    const QPointF right{-along.y(), along.x()};
    const QPointF aside = right * (link.has_reverse ? 10 : 0);
    const QMarginsF gap{3, 3, 3, 3};
    const QPointF start = way_out(from + gap, from.center() + aside, along);
    const QPointF end = way_out(to + gap, to.center() + aside, -along);
    const QPointF bow = right * (link.lane * kLaneWidth * 1.4);
    link.points = curve(start, (2 * start + end) / 3 + bow, (start + 2 * end) / 3 + bow, end);
    // The labels of a steep pair are staggered, and those of a flat pair lie above and below it.
    const bool steep = std::abs(along.y()) > 0.6;
    const int step = steep && (link.has_reverse || link.lane > 0) ? 6 + link.lane % 2 * 4 : 10;
    link.label_rect.moveCenter(link.points[step] + (steep ? QPointF() : aside * 0.6));
}

}  // namespace

void GraphScene::route() {
    number_children(*this);
    for (LinkLine& link : links) {
        if (link.is_branch) {
            link.points = branch_between(boxes[link.from].foot(), boxes[link.to].head());
        } else if (!link.is_transition()) {
            link.points =
                wire_between(boxes[link.from].place_of(link.output), boxes[link.to].place_of(link.input));
        } else if (link.from == link.to) {
            route_loop(link, boxes[link.from].rect);
        } else {
            route_arrow(link, boxes[link.from].rect, boxes[link.to].rect);
        }
        link.bounds = (link.points.boundingRect() + QMarginsF(1, 1, 1, 1)) | link.label_rect;
    }
}

QPolygonF wire_between(QPointF output, QPointF input) {
    const QPointF pull{std::clamp(std::abs(input.x() - output.x()) / 2, 20.0, 160.0), 0};
    return curve(output, output + pull, input - pull, input);
}

QPolygonF branch_between(QPointF parent, QPointF child) {
    const QPointF pull{0, std::clamp(std::abs(child.y() - parent.y()) * 0.7, 24.0, 120.0)};
    return curve(parent, parent + pull, child - pull, child);
}

}  // namespace throng

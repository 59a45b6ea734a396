#include "engine/navigation/taut_way.h"

#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr float kAtApex = 1e-3F;  ///< Metres.

/// An edge to go through, with its ends as the walker has them.
struct Gate {
    Vec2 left;
    Vec2 right;
};

Gate gate_of(const NavMesh& mesh, const Crossing& crossing, int into) {
    const std::span<const NavEdge> edges = mesh.edges_of(crossing.first);
    const int edge = crossing.edge - mesh.data().polygons[crossing.first].first_edge;
    return into == crossing.second ? Gate{edge_end(edges, edge), edge_start(edges, edge)}
                                   : Gate{edge_start(edges, edge), edge_end(edges, edge)};
}

/// One side of the funnel.
struct Brim {
    Vec2 point;
    int crossing = -1;
};

}  // namespace

TautWay::TautWay(const NavMesh& mesh, const CrossingGraph& graph, GoalField& field, const NavPoint& from,
                 const NavPoint& goal)
    : mesh_(&mesh),
      graph_(&graph),
      field_(&field),
      goal_(goal),
      last_(from),
      apex_(on_ground(from.position)),
      crossing_(field.way_from(from)) {
    if (crossing_ >= 0 && field.step(crossing_).polygon == from.polygon) {
        crossing_ = field.step(crossing_).next;
    }
    ahead_ = next_in_corridor();
}

NavPoint TautWay::next_in_corridor() {
    const auto gate_at = [&](int crossing) {
        return crossing < 0 ? Gate{on_ground(goal_.position), on_ground(goal_.position)}
                            : gate_of(*mesh_, (*graph_)[crossing], field_->step(crossing).polygon);
    };
    const auto bend_at = [&](const Brim& brim) {
        apex_ = brim.point;
        crossing_ = field_->step(brim.crossing).next;
        return mesh_->point_in(field_->step(brim.crossing).polygon, apex_);
    };
    // A gate that the apex lies on opens no funnel.
    for (; crossing_ >= 0; crossing_ = field_->step(crossing_).next) {
        const Gate gate = gate_at(crossing_);
        if (length(nearest_on_segment(gate.left, gate.right, apex_) - apex_) > kAtApex) {
            break;
        }
    }
    Brim left{gate_at(crossing_).left, crossing_};
    Brim right{gate_at(crossing_).right, crossing_};
    for (int crossing = crossing_; crossing >= 0;) {
        crossing = field_->step(crossing).next;
        const Gate gate = gate_at(crossing);
        if (side_of(apex_, right.point, gate.right) >= 0) {
            if (side_of(apex_, left.point, gate.right) > 0) {
                return bend_at(left);
            }
            right = {gate.right, crossing};
        }
        if (side_of(apex_, left.point, gate.left) <= 0) {
            if (side_of(apex_, right.point, gate.left) < 0) {
                return bend_at(right);
            }
            left = {gate.left, crossing};
        }
    }
    crossing_ = -1;
    return goal_;
}

std::optional<TautWay::Corner> TautWay::next() {
    while (ahead_ != goal_) {
        const NavPoint corner = ahead_;
        ahead_ = next_in_corridor();
        // The corridor also bends at corners of polygons that stand in the open.
        if (!mesh_->sees(last_, ahead_)) {
            const Vec2 arriving = unit_or_zero(on_ground(corner.position - last_.position));
            const Vec2 leaving = unit_or_zero(on_ground(ahead_.position - corner.position));
            last_ = corner;
            return Corner{corner, unit_or_zero(arriving - leaving)};
        }
    }
    return {};
}

}  // namespace throng

#include "engine/navigation/goal_field.h"

#include <numeric>
#include <tuple>

#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

constexpr float kGoalSquare = 2;       ///< Metres.
constexpr float kShortEdge = 1.2F;     ///< Metres; it is crossed at its middle alone.
constexpr float kCrossingSpacing = 4;  ///< Metres at most, on an edge that is not very long.
constexpr int kMostCrossingsAnEdge = 5;
constexpr float kEndInset = 0.1F;  ///< Metres. Crossings at one corner would tie, and ways wind round it.

}  // namespace

CrossingGraph::CrossingGraph(const NavMesh& mesh) : starts_(mesh.data().polygons.size() + 1) {
    for (int polygon = 0; polygon < std::ssize(mesh.data().polygons); ++polygon) {
        const std::span<const NavEdge> edges = mesh.edges_of(polygon);
        for (int edge = 0; edge < std::ssize(edges); ++edge) {
            const int neighbour = edges[edge].neighbour;
            if (neighbour < polygon) {
                continue;
            }
            const Vec2 start = edge_start(edges, edge);
            const Vec2 end = edge_end(edges, edge);
            const float span = length(end - start);
            const int count = span < kShortEdge ? 1
                                                : std::min(2 + static_cast<int>(span / kCrossingSpacing),
                                                           kMostCrossingsAnEdge);
            for (int index = 0; index < count; ++index) {
                const float share = count == 1
                                        ? 0.5F
                                        : mix(kEndInset / span, 1 - kEndInset / span,
                                              static_cast<float>(index) / static_cast<float>(count - 1));
                crossings_.push_back({mix(start, end, share), mesh.data().polygons[polygon].first_edge + edge,
                                      polygon, neighbour});
            }
            starts_[polygon + 1] += count;
            starts_[neighbour + 1] += count;
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    std::vector<int> ends = starts_;
    for (int crossing = 0; crossing < size(); ++crossing) {
        members_[ends[crossings_[crossing].first]++] = crossing;
        members_[ends[crossings_[crossing].second]++] = crossing;
    }
}

GoalKey GoalKey::of(const NavPoint& goal) {
    return {goal.polygon, static_cast<int>(std::floor(goal.position.x / kGoalSquare)),
            static_cast<int>(std::floor(goal.position.z / kGoalSquare))};
}

bool GoalKey::operator<(const GoalKey& other) const {
    return std::tie(polygon, column, row) < std::tie(other.polygon, other.column, other.row);
}

GoalField::GoalField(const CrossingGraph& graph)
    : graph_(&graph), steps_(graph.size()), heap_(graph.size()) {}

void GoalField::aim_at(const NavMesh& mesh, const GoalKey& key) {
    std::fill(steps_.begin(), steps_.end(), Step{});
    heap_size_ = settled_ = 0;
    const Vec2 middle =
        Vec2{static_cast<float>(key.column) + 0.5F, static_cast<float>(key.row) + 0.5F} * kGoalSquare;
    spread(key.polygon, on_ground(mesh.point_in(key.polygon, middle).position), 0, -1);
}

bool GoalField::before(int a, int b) const {
    return steps_[a].distance_m < steps_[b].distance_m;
}

void GoalField::put(int crossing, int slot) {
    heap_[slot] = crossing;
    steps_[crossing].heap_slot = slot;
}

void GoalField::spread(int polygon, Vec2 from, float distance_m, int source) {
    const int source_edge = source < 0 ? -1 : (*graph_)[source].edge;
    for (const int crossing : graph_->around(polygon)) {
        Step& step = steps_[crossing];
        if (step.distance_m <= distance_m || (*graph_)[crossing].edge == source_edge) {
            continue;
        }
        const float through = distance_m + length((*graph_)[crossing].position - from);
        if (through < step.distance_m) {
            int slot = step.heap_slot < 0 ? heap_size_++ : step.heap_slot;
            step = {through, source, polygon};
            for (; slot > 0 && before(crossing, heap_[(slot - 1) / 2]); slot = (slot - 1) / 2) {
                put(heap_[(slot - 1) / 2], slot);
            }
            put(crossing, slot);
        }
    }
}

int GoalField::settle_nearest() {
    const int settled = heap_[0];
    const int last = heap_[--heap_size_];
    int slot = 0;
    for (int child = 1; child < heap_size_; child = 2 * slot + 1) {
        child += child + 1 < heap_size_ && before(heap_[child + 1], heap_[child]) ? 1 : 0;
        if (!before(heap_[child], last)) {
            break;
        }
        put(heap_[child], slot);
        slot = child;
    }
    put(last, slot);
    Step& step = steps_[settled];
    step.heap_slot = -1;
    step.rank = settled_++;
    const Crossing& crossing = (*graph_)[settled];
    spread(crossing.other_than(step.polygon), crossing.position, step.distance_m, settled);
    return settled;
}

int GoalField::way_from(const NavPoint& place) {
    std::pair<float, int> best{INFINITY, -1};
    const auto consider = [&](int crossing) {
        const Step& step = steps_[crossing];
        if (step.heap_slot < 0 && step.polygon >= 0) {
            const float whole =
                step.distance_m + length((*graph_)[crossing].position - on_ground(place.position));
            best = std::min(best, std::pair{whole, crossing});
        }
    };
    for (const int crossing : graph_->around(place.polygon)) {
        consider(crossing);
    }
    while (heap_size_ > 0 && steps_[heap_[0]].distance_m <= best.first) {
        const int settled = settle_nearest();
        if ((*graph_)[settled].first == place.polygon || (*graph_)[settled].second == place.polygon) {
            consider(settled);
        }
    }
    return best.second;
}

}  // namespace throng

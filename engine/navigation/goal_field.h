// Distances to a goal, over a graph of spots on the edges between polygons.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/navigation/nav_mesh.h"

namespace throng {

/// A spot at which a way may cross from one polygon to another. A long edge has several, so that the
/// shortest way through the graph is near to the shortest over the ground, whatever the polygons' sizes.
struct Crossing {
    Vec2 position;
    int edge = 0;  ///< In the mesh's list; it is the first polygon's.
    int first = 0;
    int second = 0;

    int other_than(int polygon) const { return polygon == first ? second : first; }
};

class CrossingGraph {
public:
    explicit CrossingGraph(const NavMesh& mesh);

    int size() const { return static_cast<int>(crossings_.size()); }
    const Crossing& operator[](int crossing) const { return crossings_[crossing]; }
    std::span<const int> around(int polygon) const {
        return std::span(members_).subspan(starts_[polygon], starts_[polygon + 1] - starts_[polygon]);
    }

private:
    std::vector<Crossing> crossings_;
    std::vector<int> starts_;
    std::vector<int> members_;
};

/// Goals that are in one polygon, and in one square of a few metres, share a field.
struct GoalKey {
    int polygon = -1;
    int column = 0;
    int row = 0;

    static GoalKey of(const NavPoint& goal);
    bool operator==(const GoalKey&) const = default;
    bool operator<(const GoalKey& other) const;
};

/// Dijkstra's search from a goal, which goes on only when it is asked about a place that it has not reached.
/// It settles crossings in one order however often it pauses, so answers do not depend on earlier questions.
class GoalField {
public:
    struct Step {
        float distance_m = INFINITY;
        int next = -1;     ///< The crossing after this one; -1 in the goal's polygon.
        int polygon = -1;  ///< That it leads into.
        int heap_slot = -1;
        int rank = 0;  ///< How many were settled before it.
    };
    static constexpr std::size_t kBytesACrossing = sizeof(Step) + sizeof(int);

    /// Takes all its memory now. The graph must outlive it.
    explicit GoalField(const CrossingGraph& graph);

    void aim_at(const NavMesh& mesh, const GoalKey& key);
    /// The first crossing of the best way from a place; -1 if there is none.
    int way_from(const NavPoint& place);
    const Step& step(int crossing) const { return steps_[crossing]; }

private:
    void spread(int polygon, Vec2 from, float distance_m, int source);
    int settle_nearest();
    bool before(int a, int b) const;
    void put(int crossing, int slot);

    const CrossingGraph* graph_;
    std::vector<Step> steps_;
    std::vector<int> heap_;
    int heap_size_ = 0;
    int settled_ = 0;
};

}  // namespace throng

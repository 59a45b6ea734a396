#pragma once

#include "engine/navigation/goal_field.h"

namespace throng {

/// Pulls a field's way from a place taut, and gives its corners one by one.
class TautWay {
public:
    /// All must outlive it, and there must be a way from the place to the field's goal.
    TautWay(const NavMesh& mesh, const CrossingGraph& graph, GoalField& field, const NavPoint& from,
            const NavPoint& goal);

    struct Corner {
        NavPoint point;
        Vec2 outward;  ///< The unit direction away from what the way bends round.
    };

    /// None once the goal is in sight.
    std::optional<Corner> next();

private:
    /// The next corner within the field's row of polygons, by the funnel method; the goal at the end.
    NavPoint next_in_corridor();

    const NavMesh* mesh_;
    const CrossingGraph* graph_;
    const GoalField* field_;
    NavPoint goal_;
    NavPoint last_;   ///< The last corner given.
    NavPoint ahead_;  ///< The corridor's next corner.
    Vec2 apex_;
    int crossing_ = -1;  ///< The first beyond the apex.
};

}  // namespace throng

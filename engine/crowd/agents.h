#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/random.h"
#include "engine/graph/course.h"

namespace throng {

inline constexpr int kMaxNeighbours = 10;

/// The nearest other agents, nearest first.
struct Neighbours {
    std::array<int, kMaxNeighbours> ids{};
    int count = 0;
};

/// A steady motion that takes the place of a scenario's wishes and of avoidance.
struct Drive {
    float speed_m_s = 0;
    float turn_rad_s = 0;
    float strafe = 0;              ///< The direction of travel, to the left of the facing.
    std::optional<float> heading;  ///< To face, in the world; without one it turns on from where it faces.
};

/// What an agent is out to do, before it minds the others.
struct Errand {
    Intent wish;
    Vec2 goal;
    float pace = 0;  ///< Metres a second, towards the goal.
    bool has_goal = false;
    bool arrived = false;
    std::optional<Drive> drive;
};

/// The crowd's moving parts, with a row for each agent.
struct Agents {
    std::vector<Placement> placement;
    std::vector<Vec2> velocity;  ///< As it really moved on the last tick.
    std::vector<float> radius;
    std::vector<float> slowest_gait;  ///< The least speed that its motions can keep up.
    std::vector<Errand> errand;
    std::vector<Course> course;
    std::vector<Neighbours> neighbours;
    std::vector<Random> random;

    int size() const { return static_cast<int>(placement.size()); }
    void resize(int count) {
        placement.resize(count);
        velocity.resize(count);
        radius.resize(count);
        slowest_gait.resize(count);
        errand.resize(count);
        course.resize(count);
        neighbours.assign(count, {});
        random.resize(count);
    }
};

}  // namespace throng

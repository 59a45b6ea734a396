#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/random.h"
#include "engine/graph/course.h"
#include "engine/graph/situation.h"

namespace throng {

inline constexpr int kMaxNeighbours = 10;

/// The seed of an agent's looks and manner.
inline std::uint64_t identity_of(std::uint64_t seed, int serial) {
    return Random(~seed, serial).next();
}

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
    bool patient = false;  ///< In a press, it waits its turn.
    std::optional<Drive> drive;
};

/// The crowd's moving parts, with a row for each agent. Those that enter take the rows of those that left.
struct Agents {
    std::vector<std::uint8_t> present;  ///< Where it is 0, the rest of the row means nothing.
    std::vector<int> serial;            ///< Counts the agents of a run, in the order of their coming.
    std::vector<Situation> situation;   ///< With its elevation and its scale.
    std::vector<float> build;           ///< Its girth, for one of its character's.
    std::vector<float> pace;            ///< The speed that it chooses, for one that others would.
    /// Something else has charge of it: its behaviour is paused, it wishes to go nowhere, and its situation
    /// is left as it is set.
    std::vector<std::uint8_t> held;
    /// It is in a slot or performing, so it does not give way, and others cannot push it.
    std::vector<std::uint8_t> rooted;
    std::vector<Placement> placement;
    std::vector<Vec2> velocity;  ///< As it really moved on the last tick.
    std::vector<float> radius;
    std::vector<float> slowest_gait;  ///< The least speed that its motions can keep up.
    std::vector<Errand> errand;
    std::vector<Course> course;
    std::vector<Neighbours> neighbours;
    std::vector<Random> random;

    int size() const { return static_cast<int>(placement.size()); }
    int count_present() const { return static_cast<int>(std::count(present.begin(), present.end(), 1)); }
    Vec3 position(int agent) const {
        return at_height(placement[agent].position, situation[agent].elevation);
    }
    void resize(int count) {
        present.resize(count);
        serial.resize(count);
        situation.resize(count);
        build.resize(count, 1);
        pace.resize(count, 1);
        held.resize(count);
        rooted.resize(count);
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

// Where more want to go one way than there is room for, dodging gains nothing. People then keep facing
// their way, and wait for those ahead to move up.
#pragma once

#include <optional>
#include <span>

#include "engine/crowd/agents.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

/// For an agent that wishes to move. None unless it is patient, and held up by others who go its way.
std::optional<Intent> wait_in_turn(const Agents& agents, int agent, std::span<const Wall> walls);

/// Until the velocity runs into one of the walls from its open side; infinity if it never does.
float seconds_to_wall(const Wall& wall, Vec2 position, Vec2 velocity);

}  // namespace throng

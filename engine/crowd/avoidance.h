#pragma once

#include <span>

#include "engine/crowd/neighbour_grid.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

/// Ticks between one agent's looks around.
inline constexpr int kAvoidanceInterval = 6;
/// Metres within which walls matter, and how many of the nearest are enough.
inline constexpr float kWallRange = 1.5F;
inline constexpr int kMostWalls = 8;

/// The intent nearest to the agent's wish that runs into nobody, and no wall, soon. It tries a fan of
/// directions at two paces, and standing still, and weighs each by its time to collision.
Intent avoid_neighbours(const Agents& agents, int agent, std::span<const NeighbourGrid::Body* const> others,
                        std::span<const Wall> walls);

/// How many of the nearest others hold all that the agent could touch before it looks again.
int count_close(const Agents& agents, int agent, std::span<const NeighbourGrid::Body* const> others);

/// The velocity that would part the agent from those of its `close` nearest neighbours whom it touches.
Vec2 separation(const Agents& agents, int agent, int close);

}  // namespace throng

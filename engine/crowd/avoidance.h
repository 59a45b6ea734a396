#pragma once

#include "engine/crowd/agents.h"

namespace throng {

/// Ticks between one agent's looks around.
inline constexpr int kAvoidanceInterval = 6;

/// The intent nearest to the agent's wish that runs into nobody soon. It tries a fan of directions at two
/// paces, and standing still, and weighs each by its time to collision.
Intent avoid_neighbours(const Agents& agents, int agent);

/// The velocity that would part the agent from those whom it touches.
Vec2 separation(const Agents& agents, int agent);

}  // namespace throng

#pragma once

#include <vector>

#include "engine/behaviour/world.h"
#include "engine/crowd/scene/scene.h"

namespace throng {

/// The way that one agent has yet to go.
struct RouteReport {
    int agent = 0;
    /// From where it stands, by its next corners, to its goal. Of a goal out of reach, just the two ends.
    std::vector<Vec3> points;
    MoveProgress::State state = MoveProgress::State::moving;
};

/// A scene at one tick. Lists run alongside those of the venue's scene and parameters.
struct SceneReport {
    float time_s = 0;                         ///< Of cues and keys.
    std::vector<PropPlace> props;             ///< Where each is now.
    std::vector<std::vector<int>> occupants;  ///< For each interest point, each slot's agent, or -1.
    /// Of the selected agent, first, and of some hundreds of the others that are under way or stuck.
    std::vector<RouteReport> routes;
    std::vector<Numbers> properties;  ///< The scene's present values; the selected agent's for the rest.
    std::vector<Id> behaviours;       ///< For each agent's row; none for one that has none, or is absent.
    std::vector<Id> origins;          ///< For each agent's row, the item that added it.
    int present = 0;                  ///< Agents.
    int entered = 0;                  ///< By entrances, since the start.
    int left = 0;                     ///< By exits.
};

/// Why a move failed, as a sentence for the designer; empty for one that has not.
const char* why_stuck(MoveProgress::State state);

}  // namespace throng

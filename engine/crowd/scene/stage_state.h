// All of a scene that moves.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/behaviour/world.h"
#include "engine/crowd/scene/scene.h"
#include "engine/navigation/route.h"

namespace throng {

/// An agent's latest move order, and how it stands. It is kept when the order ends.
struct Trip {
    MoveOrder order;
    MoveProgress::State state = MoveProgress::State::none;  ///< None once the order has ended.
    int item = -1;    ///< The interest point or the exit, by its index in the present scene.
    NavPoint target;  ///< Where this agent is to stand.
    bool needs_target = false;
    bool needs_slot = false;
    bool needs_look = false;  ///< It cannot wait for its next turn to look at its way.
    bool coasts = false;      ///< It has passed its goal, and keeps its stride while it waits for the next.
    bool is_led = false;      ///< By the host.
    bool at_rest = false;     ///< It has arrived, and has been given no other goal.
    float rest_m = 0;         ///< From its target, within which one at rest stays so.
    float nearest_m = 0;      ///< To the target, so far.
    int stalled_looks = 0;    ///< Since it last got nearer.
};

enum class SlotPhase : std::uint8_t { none, claimed, aligning, entering, staying, leaving };

struct Seat {
    SlotPhase phase = SlotPhase::none;
    int slot = -1;
    bool wanted = false;  ///< The order that took it still stands.
    int ticks = 0;        ///< In this phase.
    std::uint32_t take = 0;
    Placement anchor;  ///< The slot, moved on by its clips.
    Placement miss;    ///< What the walk left to be made up.
};

struct SceneWalker {
    Id origin;          ///< The item that added it.
    int entrance = -1;  ///< Its index, if that is one.
    Trip trip;
    Seat seat;
    Vec2 overhang;  ///< From its spot on the mesh to where it stands, which for a slot can be off it.
    std::optional<float> facing;  ///< To turn to while it stands.
    int turning_ticks = 0;
    Numbers sign{};
    std::optional<std::uint32_t> performed;  ///< The last take that has played to its end.
};

struct EntranceState {
    float due = 0;  ///< Agents, with the share of the next one.
    int inside = 0;
    Random random;
};

struct StageState {
    std::vector<SceneWalker> walkers;
    std::vector<NavPoint> places;
    std::vector<Route> routes;
    std::vector<std::byte> minds;
    std::vector<std::uint8_t> in_areas;  ///< For each agent, for each smart area.

    std::vector<PropPlace> props;     ///< Where each of the scene's is now. Physics moves those with a mass.
    std::vector<int> occupants;       ///< Of each slot, or -1.
    std::vector<Numbers> properties;  ///< For each parameter; only the scene's own count.
    std::vector<EntranceState> entrances;
    int entered = 0;
    int left = 0;
};

}  // namespace throng

// A slot is claimed, walked to, lined up with, entered, stayed in, left and freed.
#include "engine/crowd/scene/stage.h"
#include "engine/graph/nodes/performance_node.h"

namespace throng {
namespace {

constexpr float kLinedUpMetres = 0.06F;
constexpr float kLinedUpAngle = radians(10);
constexpr float kLinedUpSpeed = 0.25F;
constexpr int kLongestAligning = 4 * kTickHz;
constexpr std::uint32_t kSlotTakes = 1U << 31;  ///< Keeps them apart from a behaviour's.

}  // namespace

void Stage::claim_slot(int agent) {
    using State = MoveProgress::State;
    SceneWalker& walker = own_.walkers[agent];
    walker.trip.needs_slot = false;
    const PointPlan& point = plan_->points[walker.trip.item];
    State why = State::off_the_mesh;
    int best = -1;
    const auto metres_to = [&](int slot) {
        return distance(plan_->slots[slot].slot.position, agents_.position(agent));
    };
    for (int slot = point.first_slot; slot < point.first_slot + point.slot_count; ++slot) {
        const NavPoint& approach = plan_->slots[slot].approach;
        if (!can_reach(agent, approach)) {
            why = approach.on_mesh() ? std::max(why, State::no_way_there) : why;
        } else if (own_.occupants[slot] >= 0) {
            why = State::no_free_slot;
        } else if (best < 0 || metres_to(slot) < metres_to(best)) {
            best = slot;
        }
    }
    if (best < 0) {
        fail_trip(agent, why);
        return;
    }
    own_.occupants[best] = agent;
    walker.seat.slot = best;
    walker.seat.wanted = true;
    walker.trip.at_rest = false;
    begin_phase(agent, SlotPhase::claimed);
    set_target(agent, plan_->slots[best].approach);
}

void Stage::free_slot(int agent) {
    Seat& seat = own_.walkers[agent].seat;
    if (seat.phase != SlotPhase::none) {
        own_.occupants[seat.slot] = -1;
        seat = {.take = seat.take};
        own_.walkers[agent].trip.needs_look = true;
    }
}

void Stage::begin_phase(int agent, SlotPhase phase) {
    Seat& seat = own_.walkers[agent].seat;
    seat.phase = phase;
    seat.ticks = 0;
    ++seat.take;
    if (phase == SlotPhase::entering) {
        const Slot& slot = plan_->slots[seat.slot].slot;
        const Placement& placement = agents_.placement[agent];
        seat.anchor = {on_ground(slot.position), slot.heading};
        seat.miss = {placement.position - seat.anchor.position, wrap_angle(placement.heading - slot.heading)};
    }
}

Performance Stage::slot_performance(int agent) const {
    const Seat& seat = own_.walkers[agent].seat;
    if (seat.phase < SlotPhase::entering) {
        return {};
    }
    const Slot& slot = plan_->slots[seat.slot].slot;
    const bool stays = seat.phase == SlotPhase::staying;
    const Id clip = stays ? slot.loop : seat.phase == SlotPhase::entering ? slot.enter : slot.exit;
    return {.clip = clip, .loops = stays, .with_motion = !stays, .take = kSlotTakes | seat.take};
}

void Stage::advance_seat(int agent) {
    Seat& seat = own_.walkers[agent].seat;
    if (seat.phase == SlotPhase::none) {
        return;
    }
    ++seat.ticks;
    const auto has_clip_ended = [&] {
        return has_played(performers_[crowd_.repertoire_of(agent)], crowd_.context_of(agent),
                          slot_performance(agent));
    };
    if (agents_.held[agent] != 0 || (seat.phase <= SlotPhase::aligning && !seat.wanted)) {
        free_slot(agent);
    }
    if (seat.phase == SlotPhase::aligning) {
        const Slot& slot = plan_->slots[seat.slot].slot;
        const Placement& placement = agents_.placement[agent];
        if (seat.ticks > kLongestAligning ||
            (length(placement.position - on_ground(slot.position)) < kLinedUpMetres &&
             std::abs(wrap_angle(placement.heading - slot.heading)) < kLinedUpAngle &&
             length(agents_.velocity[agent]) < kLinedUpSpeed)) {
            begin_phase(agent, SlotPhase::entering);
        }
    }
    if (seat.phase == SlotPhase::entering && has_clip_ended()) {
        begin_phase(agent, SlotPhase::staying);
        if (seat.wanted) {
            arrive(agent);
        }
    }
    if (seat.phase == SlotPhase::staying && !seat.wanted) {
        begin_phase(agent, SlotPhase::leaving);
    }
    if (seat.phase == SlotPhase::leaving && has_clip_ended()) {
        free_slot(agent);
    }
}

}  // namespace throng

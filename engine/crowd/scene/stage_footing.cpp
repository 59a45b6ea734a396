// Keeps agents on the ground and out of walls, and brings them exactly into their slots.
#include "engine/crowd/crowd_host.h"
#include "engine/crowd/scene/stage.h"

namespace throng {
namespace {

constexpr float kFindGroundRange = 3;
constexpr float kLostRange = 50;
constexpr float kElevationResponse = 0.15F;  ///< The share of a step that the body takes up each tick.
constexpr float kFastestShove = 6;           ///< Metres a second.
constexpr float kOverhangShare = 0.25F;      ///< Of each step, that goes to getting back onto the mesh.

constexpr float kMissResponse = 0.06F;  ///< The share of what is left to make up, each tick.
constexpr float kFastestSlide = 0.4F;   ///< Metres a second.
constexpr float kFastestSwivel = radians(100);

constexpr float kGlideSeconds = 0.35F;  ///< That a stopping body goes on for, at its present speed.
constexpr float kGuideSeconds = 0.25F;
constexpr float kGuideAtRest = 0.2F;  ///< Metres a second.
constexpr float kGuideShare = 0.4F;   ///< Of the body's own speed.

/// Ground that is level with it comes first, so that a box dropped on an agent does not lift it.
NavPoint find_footing(const NavMesh& mesh, Vec3 position) {
    NavPoint place = mesh.locate(position, kMostStep);
    place = place.on_mesh() ? place : mesh.nearest(position, kMostStep);
    if (const NavPoint under = mesh.locate(position, kLostRange);
        !place.on_mesh() && under.on_mesh() && under.position.y < position.y) {
        place = under;
    }
    place = place.on_mesh() ? place : mesh.nearest(position, kFindGroundRange, 0);
    return place.on_mesh() ? place : ground_near(&mesh, position, kLostRange);
}

}  // namespace

void Stage::put(int agent, Vec3 position) {
    SceneWalker& walker = own_.walkers[agent];
    NavPoint& place = own_.places[agent];
    place = mesh_ != nullptr ? find_footing(*mesh_, position) : NavPoint{position};
    if (const auto height = host_ != nullptr ? host_->ground_height(position) : std::nullopt) {
        place.position.y = std::isfinite(*height) ? *height : place.position.y;
    }
    agents_.placement[agent].position = on_ground(place.position);
    agents_.situation[agent].elevation = place.position.y;
    free_slot(agent);
    walker.overhang = {};
    walker.trip.needs_target = walker.trip.state != MoveProgress::State::none;
    walker.trip.nearest_m = walker.trip.at_rest ? walker.trip.nearest_m : INFINITY;
    own_.routes[agent].stop();
}

Terrain Stage::terrain(int agent) const {
    const NavPoint& place = own_.places[agent];
    const Situation& situation = agents_.situation[agent];
    const bool walks = place.on_mesh() && own_.walkers[agent].seat.phase < SlotPhase::entering;
    return {walks ? mesh_ : nullptr, situation.elevation, place, situation.scale};
}

int Stage::walls_near(int agent, float range_m, std::span<Wall> walls) const {
    return own_.places[agent].on_mesh() ? mesh_->walls_near(own_.places[agent], range_m, walls) : 0;
}

Placement Stage::hold_in_slot(int agent) {
    Seat& seat = own_.walkers[agent].seat;
    const Performance& performance = agents_.situation[agent].performance;
    if (seat.phase != SlotPhase::staying && performance.clip) {
        seat.anchor = seat.anchor * crowd_.animation[agent].step;
    }
    // The last of it goes at a steady rate, so that the slot is reached exactly.
    const float metres =
        std::clamp(length(seat.miss.position) * kMissResponse, 0.0005F, kFastestSlide * kTickSeconds);
    const float angle =
        std::clamp(std::abs(seat.miss.heading) * kMissResponse, 0.001F, kFastestSwivel * kTickSeconds);
    seat.miss.position -= clamp_length(seat.miss.position, metres);
    seat.miss.heading -= std::clamp(seat.miss.heading, -angle, angle);
    return {seat.anchor.position + seat.miss.position, wrap_angle(seat.anchor.heading + seat.miss.heading)};
}

// The clips get the first try at a turn on the spot, and a stop at a slot. This makes up what they leave.
Placement Stage::guide(int agent, Placement moved) {
    SceneWalker& walker = own_.walkers[agent];
    walker.turning_ticks = walker.facing ? walker.turning_ticks + 1 : 0;
    if (walker.facing) {
        const float off = wrap_angle(*walker.facing - moved.heading);
        const float most =
            kFastestSwivel * smoothstep(0.3F, 1.5F, static_cast<float>(walker.turning_ticks) / kTickHz);
        moved.heading =
            wrap_angle(moved.heading + std::clamp(off / kGuideSeconds, -most, most) * kTickSeconds);
    }
    if (walker.seat.phase == SlotPhase::aligning) {
        const Vec2 velocity = (moved.position - agents_.placement[agent].position) * kTickHz;
        const Vec2 miss = on_ground(plan_->slots[walker.seat.slot].slot.position) - moved.position -
                          velocity * kGlideSeconds;
        const float most = (kGuideAtRest + kGuideShare * length(velocity)) *
                           smoothstep(0, 0.2F, static_cast<float>(walker.seat.ticks) / kTickHz);
        moved.position += clamp_length(miss / kGuideSeconds, most) * kTickSeconds;
    }
    return moved;
}

Placement Stage::carry(int agent, const Placement& moved) {
    SceneWalker& walker = own_.walkers[agent];
    NavPoint& place = own_.places[agent];
    const bool is_in_slot = walker.seat.phase >= SlotPhase::entering;
    Placement next = is_in_slot ? hold_in_slot(agent) : guide(agent, moved);
    const float stride = length(next.position - agents_.placement[agent].position);
    // It leaves a slot the way that it came, or it could walk on through what the mesh keeps clear of.
    if (const float out = length(walker.overhang); out > 0 && walker.seat.phase < SlotPhase::aligning) {
        const Vec2 back = agents_.placement[agent].position - clamp_length(walker.overhang, stride);
        next.position = out < stride ? mix(next.position, back, out / stride) : back;
    }
    for (const Blocker& blocker : blockers_) {
        const float radius = agents_.radius[agent];
        if (blocker.shoves() && !is_in_slot && blocker.is_near(place.position, 2 * radius)) {
            next.position +=
                clamp_length(blocker.way_out(next.position, radius), kFastestShove * kTickSeconds);
        }
    }
    const Vec2 step = next.position - on_ground(place.position);
    if (!place.on_mesh()) {
        place.position = at_height(next.position, place.position.y);
    } else if (!is_in_slot) {
        place = mesh_->move(place, step);
    }
    const Vec2 overhang = next.position - on_ground(place.position);
    walker.overhang =
        walker.seat.phase >= SlotPhase::aligning
            ? overhang
            : clamp_length(overhang, std::max(length(walker.overhang) - kOverhangShare * stride, 0.0F));
    next.position = on_ground(place.position) + walker.overhang;

    if (const auto height = host_ != nullptr ? host_->ground_height(place.position) : std::nullopt) {
        place.position.y = std::isfinite(*height) ? *height : place.position.y;
    }
    const float ground = is_in_slot
                             ? std::max(place.position.y, plan_->slots[walker.seat.slot].slot.position.y)
                             : place.position.y;
    float& elevation = agents_.situation[agent].elevation;
    const float rise = (ground - elevation) * (std::abs(ground - elevation) < 1e-4F ? 1 : kElevationResponse);
    elevation += rise;
    return next;
}

}  // namespace throng

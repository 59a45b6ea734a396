#include "engine/animation/inertialisation.h"

#include "engine/animation/standard_rig.h"
#include "engine/core/lane_math.h"
#include "engine/core/lane_transfer.h"
#include "engine/core/spring.h"

namespace throng {
namespace {

/// After so many half-lives an offset is far below what can be seen.
constexpr float kHalfLivesToRest = 8;
constexpr float kShortestHalfLife = 1e-3F;
constexpr float kBendKept = 0.4F;   ///< An offset leaves a knee at least this share of its last tick's bend.
constexpr float kSoftBend = 0.25F;  ///< Radians either side of that limit, over which it sets in.
constexpr std::array kKneeJoints{index_of(Role::left_lower_leg), index_of(Role::right_lower_leg)};

THRONG_INLINE Vec3s to_rodrigues(const Quats& q) {
    return axis_part(q) * times_sign(1 / (1 + magnitude(q.w)), q.w);
}

THRONG_INLINE Quats from_rodrigues(const Vec3s& p) {
    const Floats scale = 2 / (1 + dot(p, p));
    return {p.x * scale, p.y * scale, p.z * scale, scale - 1};
}

/// exp(-x), within 1e-6 for an x of up to 1, and falling to 0 beyond.
THRONG_INLINE Floats decay_of(const Floats& x) {
    const Floats t = x * 0.25F;
    const Floats growth = 1 + t * (1 + t * (0.5F + t * (1.0F / 6 + t * (1.0F / 24 + t * (1.0F / 120)))));
    return square(square(1 / growth));
}

/// Eases a knee into being straight. An offset that carries on a straightening knee would bend it backwards,
/// and leg IK would then snap it from one side to the other.
THRONG_INLINE Quats spared_knee(const Quats& animated, const Quats& offset, const Quats& last) {
    const Floats own_bend = twist_angle(animated, kLeft);
    const Floats bend = twist_angle(offset, kLeft);
    const Floats lack = lesser(own_bend, kBendKept * twist_angle(last, kLeft)) - bend;
    const Floats width = lesser(magnitude(own_bend - bend), kSoftBend);
    return offset * axis_angle(kLeft, select(magnitude(lack) < width, square(lack + width) / (4 * width),
                                             greater(lack, 0)));
}

template <typename T>
void copy_lane_of_each(const std::vector<T>& from, int from_lane, std::vector<T>& to, int lane) {
    for (std::size_t index = 0; index < to.size(); ++index) {
        copy_lane(from[index], from_lane, to[index], lane);
    }
}

template <typename T>
void prefetch_part(const std::vector<T>& values, int part, int parts) {
    const std::size_t bytes = values.size() * sizeof(T) / parts;
    prefetch_bytes(reinterpret_cast<const char*>(values.data()) + part * bytes, bytes);
}

}  // namespace

Inertialiser::Inertialiser(const Rig& rig)
    : turns_(rig.skeleton.size()), slides_(PoseShape(rig).sliding), knows_knees_(is_standard_rig(rig)) {
    shown_.fill({std::vector<Quats>(turns_.size(), Quat()), std::vector<Vec3s>(slides_.size())});
}

void Inertialiser::absorb_jumps(const LaneMask& jumps, const Floats& half_life_s, PoseLanesView before,
                                PoseLanesView now) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Shown& newer = shown_[newer_];
        const Shown& older = shown_[1 - newer_];
        const LaneMask moves = clock_.poses_shown > 1;
        for (std::size_t joint = 0; joint < turns_.size(); ++joint) {
            const Quats& last = newer.rotations[joint];
            const Quats next = last * inverse(select(moves, older.rotations[joint], last)) * last;
            const Vec3s earlier = to_rodrigues(last * inverse(before[joint].rotation));
            const Vec3s offset = to_rodrigues(normalized(next) * inverse(now[joint].rotation));
            // Near a half turn the parameters change sign, and their difference is no rate.
            const Vec3s change = offset - earlier;
            const Vec3s rate = change * select(dot(change, change) < 1, kTickHz, 0);
            turns_[joint] = {select(jumps, offset, turns_[joint].offset),
                             select(jumps, rate, turns_[joint].rate)};
        }
        for (std::size_t joint = 0; joint < slides_.size(); ++joint) {
            const Vec3s& last = newer.positions[joint];
            const Vec3s offset = last * 2 - select(moves, older.positions[joint], last) - now[joint].position;
            const Vec3s rate = (offset - (last - before[joint].position)) * kTickHz;
            slides_[joint] = {select(jumps, offset, slides_[joint].offset),
                              select(jumps, rate, slides_[joint].rate)};
        }
        clock_.values = {select(jumps, 1, clock_.values[0]), select(jumps, 0, clock_.values[1])};
        clock_.rates = {select(jumps, 0, clock_.rates[0]), select(jumps, 1, clock_.rates[1])};
        clock_.ticks_left = select(jumps, half_life_s * (kHalfLivesToRest * kTickHz), clock_.ticks_left);
    });
}

THRONG_INLINE void Inertialiser::add_offsets(PoseLanes local) const {
    const Floats of_offset = clock_.shown_offset;
    const Floats of_rate = clock_.shown_rate;
    std::array<Quats, kKneeJoints.size()> knees{};
    for (std::size_t side = 0; knows_knees_ && side < knees.size(); ++side) {
        knees[side] = local[kKneeJoints[side]].rotation;
    }
    for (std::size_t joint = 0; joint < local.size(); ++joint) {
        const Difference& turn = turns_[joint];
        local[joint].rotation =
            from_rodrigues(turn.offset * of_offset + turn.rate * of_rate) * local[joint].rotation;
    }
    for (std::size_t joint = 0; joint < slides_.size(); ++joint) {
        local[joint].position += slides_[joint].offset * of_offset + slides_[joint].rate * of_rate;
    }
    for (std::size_t side = 0; knows_knees_ && side < knees.size(); ++side) {
        Quats& knee = local[kKneeJoints[side]].rotation;
        knee = spared_knee(knees[side], knee, shown_[newer_].rotations[kKneeJoints[side]]);
    }
}

THRONG_INLINE void Inertialiser::advance(const Floats& half_life_s) {
    const Floats stiffness = SpringStep::kHalfWay / greater(half_life_s, kShortestHalfLife);
    clock_.ticks_left -= 1;
    const Floats decay = select(clock_.ticks_left >= 0, decay_of(stiffness * kTickSeconds), 0);
    for (std::size_t spring = 0; spring < clock_.values.size(); ++spring) {
        const Floats drift = (clock_.rates[spring] + clock_.values[spring] * stiffness) * kTickSeconds;
        clock_.values[spring] = (clock_.values[spring] + drift) * decay;
        clock_.rates[spring] = (clock_.rates[spring] - drift * stiffness) * decay;
    }
}

void Inertialiser::apply(const Floats& half_life_s, PoseLanes local) {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        clock_.shown_offset = clock_.values[0];
        clock_.shown_rate = clock_.values[1];
        if (any(clock_.shown_offset != 0)) {
            add_offsets(local);
        }
        advance(half_life_s);
        newer_ = 1 - newer_;
        Shown& shown = shown_[newer_];
        for (std::size_t joint = 0; joint < local.size(); ++joint) {
            shown.rotations[joint] = local[joint].rotation;
        }
        for (std::size_t joint = 0; joint < slides_.size(); ++joint) {
            shown.positions[joint] = local[joint].position;
        }
        clock_.poses_shown = lesser(clock_.poses_shown + 1, 2);
    });
}

void Inertialiser::reset(int lane) {
    copy_lane(Clock{}, lane, clock_, lane);
    for (std::vector<Difference>* differences : {&turns_, &slides_}) {
        for (Difference& difference : *differences) {
            copy_lane(Difference{}, lane, difference, lane);
        }
    }
}

void Inertialiser::adopt(const Inertialiser& from, int from_lane, int lane) {
    copy_lane(from.clock_, from_lane, clock_, lane);
    copy_lane_of_each(from.turns_, from_lane, turns_, lane);
    copy_lane_of_each(from.slides_, from_lane, slides_, lane);
    for (const int age : {0, 1}) {
        const Shown& old = from.shown_[from.newer_ ^ age];
        copy_lane_of_each(old.rotations, from_lane, shown_[newer_ ^ age].rotations, lane);
        copy_lane_of_each(old.positions, from_lane, shown_[newer_ ^ age].positions, lane);
    }
}

void Inertialiser::move_shown(int lane, int joint, const Transform& move) {
    for (Shown& shown : shown_) {
        shown.rotations[joint].set(lane, move.rotation * shown.rotations[joint][lane]);
        shown.positions[joint].set(lane, move * shown.positions[joint][lane]);
    }
}

void Inertialiser::prefetch(int part, int parts) const {
    prefetch_part(turns_, part, parts);
    prefetch_part(slides_, part, parts);
    prefetch_part(shown_[1 - newer_].rotations, part, parts);
    prefetch_part(shown_[1 - newer_].positions, part, parts);
    if (knows_knees_ && part < std::ssize(kKneeJoints)) {
        prefetch_bytes(&shown_[newer_].rotations[kKneeJoints[part]], sizeof(Quats));
    }
}

JointOffset Inertialiser::offset(int lane, int joint) const {
    const Difference slide = joint < sliding_joints() ? slides_[joint] : Difference{};
    return {turns_[joint].offset[lane], turns_[joint].rate[lane], slide.offset[lane], slide.rate[lane]};
}

Transform Inertialiser::shown(int lane, int joint) const {
    const Shown& newer = shown_[newer_];
    return {newer.rotations[joint][lane], joint < sliding_joints() ? newer.positions[joint][lane] : Vec3()};
}

}  // namespace throng

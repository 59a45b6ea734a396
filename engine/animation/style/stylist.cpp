#include "engine/animation/style/stylist.h"

#include <utility>

#include "engine/animation/style/footwork.h"
#include "engine/core/lane_math.h"
#include "engine/core/lane_transfer.h"
#include "engine/core/random.h"

namespace throng {
namespace {

constexpr std::uint64_t kPersonalityStream = 2;
constexpr float kMostGainChange = 0.35F;
constexpr float kMostPersonalAmplitude = 0.35F;
constexpr float kPhasePull = 0.12F;  ///< The share of a lag that is made up each tick.
constexpr float kStrideResponse = 0.08F;
constexpr int kMeanPoseStep = 7;  ///< Frames between those that a mean pose is taken from.

/// Gathers rows with their weights, and later adds them up in one pass, with the sum in registers.
class RowSum {
public:
    THRONG_INLINE void add(const OffsetRow& row, float weight) {
        prefetch_bytes(&row, sizeof row);
        terms_[count_++] = {&row, weight};
    }

    THRONG_INLINE void add_between(const OffsetRow& from, const OffsetRow& to, float share, float weight) {
        add(from, weight - weight * share);
        add(to, weight * share);
    }

    THRONG_INLINE void add_style(const OffsetTables& tables, float noise_s, const StyleMix& mix,
                                 float weight);

    THRONG_INLINE void add_up(OffsetRow& total) const {
        add_up(total, std::make_index_sequence<sizeof(OffsetRow) / sizeof(Floats)>());
    }

private:
    struct Term {
        const OffsetRow* row;
        float weight;
    };

    THRONG_INLINE static Floats part_of(const OffsetRow& row, std::size_t part) {
        Floats values;
        std::memcpy(&values.lanes, &row.values[part * kLaneCount], sizeof values);
        return values;
    }

    template <std::size_t... Part>
    THRONG_INLINE void add_up(OffsetRow& total, std::index_sequence<Part...> /*parts*/) const {
        Floats sums[sizeof...(Part)] = {};
        for (const Term& term : std::span(terms_).first(count_)) {
            const Floats weight = term.weight;
            ((sums[Part] += part_of(*term.row, Part) * weight), ...);
        }
        (std::memcpy(&total.values[Part * kLaneCount], &sums[Part].lanes, sizeof(Floats)), ...);
    }

    /// A style has its posture, two rows of its cycle, and two of each band for each of two draws.
    std::array<Term, 1 + kMostMixedStyles*(3 + 4 * kNoiseBands)> terms_;
    int count_ = 0;
};

THRONG_INLINE void RowSum::add_style(const OffsetTables& tables, float noise_s, const StyleMix& mix,
                                     float weight) {
    if (tables.has_posture) {
        add(tables.posture, weight);
    }
    if (!tables.cycle.empty() && mix.stride.presence > 0) {
        const float place = mix.stride.phase * kCycleSteps;
        const int step = std::min(static_cast<int>(place), kCycleSteps - 1);
        add_between(tables.cycle[step], tables.cycle[step + 1], place - static_cast<float>(step),
                    weight * mix.stride.presence);
    }
    for (const NoiseDraw& draw : mix.noise) {
        if (draw.weight == 0 || tables.bands == 0) {
            continue;
        }
        const float place =
            reflected_share(draw.time_s, noise_s) * static_cast<float>(tables.noise_samples - 1);
        const int sample = std::min(static_cast<int>(place), tables.noise_samples - 2);
        const OffsetRow* rows = &tables.noise[static_cast<std::size_t>(sample) * tables.bands];
        for (int band = 0; band < tables.bands; ++band) {
            add_between(rows[band], rows[tables.bands + band], place - static_cast<float>(sample),
                        weight * draw.weight * mix.personality.gains[band]);
        }
    }
}

/// Within a thousandth of the rotations of vectors of up to pi radians, but not quite of unit length.
THRONG_INLINE Quats rough_turn(const Vec3s& v) {
    const Floats t = dot(v, v);
    const Floats sine = 0.5F + t * (-1.0F / 48 + t * (1.0F / 3840 - t * (1.0F / 645120)));
    return {v.x * sine, v.y * sine, v.z * sine, 1 + t * (-1.0F / 8 + t * (1.0F / 384 - t * (1.0F / 46080)))};
}

/// Only what lies near the mean grows or shrinks: a raised arm is not thrown over the head.
THRONG_INLINE Quats amplified(const Quats& pose, const Quats& mean, const Floats& amplitude) {
    const Floats likeness = dot(pose, mean);
    const Floats share = square(square(likeness)) * amplitude;
    return pose * (1 + share) + mean * -(share * likeness);
}

/// The hold lets go of a joint that points the opposite way, where the way to its pose would flip.
THRONG_INLINE Quats drawn_to(const Quats& pose, const Quats& held, const Floats& hold) {
    const Floats side = clamped(4 * dot(pose, held), -1, 1);
    return pose * (1 - hold * side * side) + held * (hold * side);
}

/// The mean local pose of the frames that are a run, or of the others. None where there are no such frames.
std::optional<UpperPose> mean_pose(const Rig& rig, std::span<const Motion* const> motions, bool of_runs) {
    std::array<Quat, kUpperRoles> sums{};
    sums.fill({0, 0, 0, 0});
    bool found = false;
    for (const Motion* motion : motions) {
        for (int frame = 1; frame < motion->frame_count(); frame += kMeanPoseStep) {
            const float speed =
                length(motion->root[frame].position - motion->root[frame - 1].position) * kTickHz;
            if ((running_share(rig.leg_length_m, speed) > 0.5F) != of_runs) {
                continue;
            }
            found = true;
            for (int role = 0; role < kUpperRoles; ++role) {
                const Quat q = nearest(motion->poses.frame(frame)[role].rotation, {});
                sums[role] = {sums[role].x + q.x, sums[role].y + q.y, sums[role].z + q.z, sums[role].w + q.w};
            }
        }
    }
    // The hips' mean is all zeros, which leaves their own movement as it is.
    UpperPose mean{Quat{0, 0, 0, 0}};
    for (int role = 1; role < kUpperRoles; ++role) {
        mean[role] = normalized(sums[role]);
    }
    return found ? std::optional(mean) : std::nullopt;
}

}  // namespace

Personality personality_of(std::uint64_t identity) {
    Random random(identity, kPersonalityStream);
    Personality personality{.noise_seed = random.next()};
    for (float& gain : personality.gains) {
        gain = 1 + random.uniform(-kMostGainChange, kMostGainChange);
    }
    personality.posture = random.below(static_cast<int>(personal_postures().size()));
    personality.amplitude = random.uniform(-kMostPersonalAmplitude, kMostPersonalAmplitude);
    return personality;
}

void StrideClock::follow(float motion_phase, float motion_cycles_per_s) {
    const auto wrapped = [](float cycles) { return cycles - static_cast<float>(static_cast<int>(cycles)); };
    cycles_per_s =
        presence > 0 ? mix(cycles_per_s, motion_cycles_per_s, 2 * kPhasePull) : motion_cycles_per_s;
    phase = presence > 0 ? wrapped(phase + cycles_per_s * kTickSeconds) : motion_phase;
    const float lag = wrapped(motion_phase - phase + 1.5F) - 0.5F;
    phase = wrapped(phase + kPhasePull * lag + 1);
    presence = mix(presence, 1, kStrideResponse);
}

void StrideClock::stand() {
    cycles_per_s *= 1 - kStrideResponse;
    phase += cycles_per_s * kTickSeconds;
    phase -= static_cast<float>(static_cast<int>(phase));
    presence *= 1 - kStrideResponse;
    if (presence < 1e-3F) {
        *this = {};
    }
}

bool takes_styles(const Rig& rig) {
    return rig.humanoid && rig.skeleton.size() == kRoleCount;
}

float running_share(float leg_length_m, float speed_m_s) {
    return smoothstep(2 * leg_length_m, 3.2F * leg_length_m, speed_m_s);
}

Stylist::Stylist(const Rig& rig, std::span<const Motion* const> motions, std::vector<StyleTables> styles)
    : styles_(std::move(styles)),
      postures_(personal_postures()),
      leg_length_m_(rig.leg_length_m),
      moves_legs_(std::any_of(styles_.begin(), styles_.end(),
                              [](const StyleTables& style) { return style.lower.has_value(); })) {
    const std::optional<UpperPose> walking = mean_pose(rig, motions, false);
    const std::optional<UpperPose> running = mean_pose(rig, motions, true);
    UpperPose none;
    none.fill({0, 0, 0, 0});
    walking_ = walking.value_or(running.value_or(none));
    running_ = running.value_or(walking_);
}

void Stylist::sum_offsets(const PerLane<const StyleMix*>& mixes, bool of_legs, Offsets& offsets) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        // All are gathered before any is added up, by when their rows have been fetched.
        PerLane<RowSum> sums;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            const StyleMix& mix = *mixes[lane];
            RowSum& sum = sums[lane];
            if (!of_legs && mix.variation > 0) {
                sum.add(postures_[mix.personality.posture], mix.variation);
            }
            const float* weight = mix.weights.data();
            for (const StyleTables& style : styles_) {
                if (*weight > 0 && (!of_legs || style.lower)) {
                    sum.add_style(of_legs ? *style.lower : style.upper, style.settings.noise_s, mix, *weight);
                }
                ++weight;
            }
        }
        PerLane<OffsetRow> totals;
        PerLane<const OffsetRow*> rows;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            sums[lane].add_up(totals[lane]);
            rows[lane] = &totals[lane];
        }
        for (std::size_t slot = 0; slot < kRowSlots; slot += 4) {
            const Quats x = load_four(rows, slot * sizeof(float));
            const Quats y = load_four(rows, (kRowSlots + slot) * sizeof(float));
            const Quats z = load_four(rows, (kRowSlots + kRowSlots + slot) * sizeof(float));
            offsets[slot] = {x.x, y.x, z.x};
            offsets[slot + 1] = {x.y, y.y, z.y};
            offsets[slot + 2] = {x.z, y.z, z.z};
            offsets[slot + 3] = {x.w, y.w, z.w};
        }
    });
}

void Stylist::turn_upper_body(const PerLane<const StyleMix*>& mixes, const Offsets& offsets, PoseLanes local,
                              Quats& hips) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Floats amplitude = gather(mixes, [](const StyleMix& mix) { return mix.amplitude; });
        const Floats running = gather(mixes, [](const StyleMix& mix) { return mix.running; });
        for (int role = 1; role < kUpperRoles; ++role) {
            const Quats mean = Quats(walking_[role]) * (1 - running) + Quats(running_[role]) * running;
            local[role].rotation = amplified(local[role].rotation, mean, amplitude);
        }
        for (std::size_t index = 0; index < styles_.size(); ++index) {
            const StyleTables& style = styles_[index];
            const Floats weight =
                saturate(gather(mixes, [index](const StyleMix& mix) { return mix.weights[index]; }));
            for (int role = any(weight > 0) ? 1 : kUpperRoles; role < kUpperRoles; ++role) {
                if (style.hold[role] > 0) {
                    local[role].rotation =
                        drawn_to(local[role].rotation, style.held_pose[role], weight * style.hold[role]);
                }
            }
        }
        for (int role = 0; role < kUpperRoles; ++role) {
            (role == 0 ? hips : local[role].rotation) =
                normalized(rough_turn(offsets[role]) * local[role].rotation);
        }
    });
}

void Stylist::move_lower_body(const Offsets& offsets, PoseLanes local) const {
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        local[0].position += offsets[kShiftSlot] * leg_length_m_;
        for (int slot = 0; slot <= kRoleCount - kUpperRoles; ++slot) {
            Quats& rotation = local[slot == 0 ? 0 : kUpperRoles + slot - 1].rotation;
            rotation = from_rotation_vector(offsets[slot]) * rotation;
        }
    });
}

void Stylist::apply(const PerLane<const StyleMix*>& mixes, PoseLanes local) const {
    Offsets offsets;
    sum_offsets(mixes, false, offsets);
    Transforms hips;
    turn_upper_body(mixes, offsets, local, hips.rotation);
    Floats stride;
    LaneMask moves_hips;
    in_lanes([&]() THRONG_INLINE_LAMBDA {
        const Vec3s& shift = offsets[kShiftSlot];
        hips.position = local[0].position + shift * leg_length_m_;
        stride = gather(mixes, [](const StyleMix& mix) { return mix.stride_scale; });
        moves_hips = (dot(offsets[0], offsets[0]) + dot(shift, shift) > 0) | (stride != 1);
    });
    if (any(moves_hips)) {
        move_hips_over_feet(moves_hips, hips, stride, local);
    }
    if (moves_legs_) {
        sum_offsets(mixes, true, offsets);
        move_lower_body(offsets, local);
    }
}

Motion styled_motion(Motion motion, const Rig& rig, const Style& style, float weight) {
    const std::array<const Motion*, 1> motions{&motion};
    const Stylist stylist(rig, motions, {StyleTables(style)});
    StyleMix mix;
    mix.weights[0] = weight * style.settings.weight;
    mix.amplitude = std::clamp(mix.weights[0] * style.settings.amplitude, -1.0F, 1.0F);
    std::vector<StyleMix> mixes;
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        const int before = std::min(frame, motion.frame_count() - 2);
        if (const float step = motion.phase[before + 1] - motion.phase[before]; step > 0) {
            mix.stride.follow(motion.phase[frame] - std::floor(motion.phase[frame]), step * kTickHz);
            mix.stride.presence = frame == 0 ? 1 : mix.stride.presence;
        } else {
            mix.stride.stand();
        }
        mix.running =
            running_share(rig.leg_length_m,
                          length(motion.root[before + 1].position - motion.root[before].position) * kTickHz);
        mix.noise = draw_noise(0, static_cast<double>(frame) / kTickHz, style.settings.noise_s);
        mixes.push_back(mix);
    }
    std::vector<Transforms> local(motion.poses.joint_count);
    for (int first = 0; first < motion.frame_count(); first += kLaneCount) {
        PerLane<const StyleMix*> some;
        for (int lane = 0; lane < kLaneCount; ++lane) {
            some[lane] = &mixes[std::min(first + lane, motion.frame_count() - 1)];
        }
        load_frames(motion.poses, first, local);
        stylist.apply(some, local);
        store_frames(local, first, motion.poses);
    }
    motion.loops = false;  // Noise does not come round again.
    return motion;
}

}  // namespace throng

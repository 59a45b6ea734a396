#include "engine/animation/style/stylist.h"

#include <utility>

#include "engine/animation/style/footwork.h"
#include "engine/animation/style/four.h"
#include "engine/core/random.h"

namespace throng {
namespace {

constexpr std::uint64_t kPersonalityStream = 2;
constexpr float kMostGainChange = 0.35F;
constexpr float kMostPersonalAmplitude = 0.35F;
constexpr float kPhasePull = 0.12F;  ///< The share of a lag that is made up each tick.
constexpr float kStrideResponse = 0.08F;
constexpr int kMeanPoseStep = 7;  ///< Frames between those that a mean pose is taken from.

/// Gathers rows with their weights, and then adds them up in one pass, with the sum in registers.
class RowSum {
public:
    void add(const OffsetRow& row, float weight) {
        rows_[count_] = &row;
        weights_[count_++] = weight;
    }

    void add_between(const OffsetRow& from, const OffsetRow& to, float share, float weight) {
        add(from, weight - weight * share);
        add(to, weight * share);
    }

    void add_style(const OffsetTables& tables, float noise_s, const StyleMix& mix, float weight);

    OffsetRow total() const { return total_of(std::make_index_sequence<sizeof(OffsetRow) / sizeof(Four)>()); }

private:
    template <std::size_t... Part>
    OffsetRow total_of(std::index_sequence<Part...> /*parts*/) const {
        Four sums[sizeof...(Part)] = {};
        for (int term = 0; term < count_; ++term) {
            const float* values = rows_[term]->values.data();
            ((sums[Part] = sums[Part] + four_from(values + 4 * Part) * weights_[term]), ...);
        }
        OffsetRow row;
        (std::memcpy(&row.values[4 * Part], &sums[Part], sizeof(Four)), ...);
        return row;
    }

    /// A style has its posture, two rows of its cycle, and two of each band for each of two draws.
    static constexpr int kMostTerms = 1 + kMostMixedStyles * (3 + 4 * kNoiseBands);

    std::array<const OffsetRow*, kMostTerms> rows_;
    std::array<float, kMostTerms> weights_;
    int count_ = 0;
};

inline void RowSum::add_style(const OffsetTables& tables, float noise_s, const StyleMix& mix, float weight) {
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
THRONG_ALWAYS_INLINE FourTurns rough_turns(const OffsetRow& row, int first) {
    const float* x = &row.values[first];
    const FourVectors v{four_from(x), four_from(x + kStyleLanes), four_from(x + kStyleLanes + kStyleLanes)};
    const Four t = dot(v, v);
    const Four sine = 0.5F + t * (-1.0F / 48 + t * (1.0F / 3840 - t * (1.0F / 645120)));
    return {v.x * sine, v.y * sine, v.z * sine,
            1.0F + t * (-1.0F / 8 + t * (1.0F / 384 - t * (1.0F / 46080)))};
}

THRONG_ALWAYS_INLINE FourTurns turns_in(const QuatRow& row, int first) {
    return {four_from(&row.x[first]), four_from(&row.y[first]), four_from(&row.z[first]),
            four_from(&row.w[first])};
}

/// Only what lies near the mean grows or shrinks: a raised arm is not thrown over the head.
THRONG_ALWAYS_INLINE FourTurns amplified(const FourTurns& pose, const FourTurns& mean, float amplitude) {
    const Four likeness = dot(pose, mean);
    const Four share = (likeness * likeness) * (likeness * likeness) * amplitude;
    return pose * (1.0F + share) + mean * (0.0F - share * likeness);
}

/// The hold lets go of a joint that points the opposite way, where the way to its pose would flip.
THRONG_ALWAYS_INLINE FourTurns drawn_to(const FourTurns& pose, const FourTurns& held, Four hold) {
    const Four side = 1.0F - greater_of(1.0F - greater_of(4.0F * dot(pose, held), four_of(-1)), four_of(0));
    return pose * (1.0F - hold * side * side) + held * (hold * side);
}

/// The mean local pose of the frames that are a run, or of the others. None where there are no such frames.
std::optional<QuatRow> mean_pose(const Rig& rig, std::span<const Motion* const> motions, bool of_runs) {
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
    QuatRow mean;  // The hips' lane stays 0, which leaves their own movement as it is.
    for (int role = 1; role < kUpperRoles; ++role) {
        mean.set(role, normalized(sums[role]));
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
    const std::optional<QuatRow> walking = mean_pose(rig, motions, false);
    const std::optional<QuatRow> running = mean_pose(rig, motions, true);
    walking_ = walking.value_or(running.value_or(QuatRow()));
    running_ = running.value_or(walking_);
}

void Stylist::apply(const StyleMix& mix, PoseSpan local) const {
    RowSum sum;
    if (mix.variation > 0) {
        sum.add(postures_[mix.personality.posture], mix.variation);
    }
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        if (mix.weights[index] > 0) {
            sum.add_style(styles_[index].upper, styles_[index].settings.noise_s, mix, mix.weights[index]);
        }
    }
    const OffsetRow offsets = sum.total();
    const Quat hips = turn_upper_body(mix, offsets, local);
    if (offsets.at(0) != Vec3{} || offsets.at(kShiftLane) != Vec3{} || mix.stride_scale != 1) {
        move_hips_over_feet({hips, local[0].position + offsets.at(kShiftLane) * leg_length_m_},
                            mix.stride_scale, local);
    }
    if (moves_legs_) {
        move_lower_body(mix, local);
    }
}

Quat Stylist::turn_upper_body(const StyleMix& mix, const OffsetRow& offsets, PoseSpan local) const {
    std::array<FourTurns, kStyleLanes / 4> groups;
    for (int first = 0; first < kStyleLanes; first += 4) {
        FourTurns pose = four_of(local[first].rotation, local[first + 1].rotation, local[first + 2].rotation,
                                 local[first + 3].rotation);
        if (mix.amplitude != 0) {
            const FourTurns walking = turns_in(walking_, first);
            pose = amplified(pose,
                             mix.running > 0 ? walking * four_of(1 - mix.running) +
                                                   turns_in(running_, first) * four_of(mix.running)
                                             : walking,
                             mix.amplitude);
        }
        groups[first / 4] = pose;
    }
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        const StyleTables& style = styles_[index];
        for (int first = 0; mix.weights[index] > 0 && first < kStyleLanes; first += 4) {
            if (style.holds[first / 4]) {
                groups[first / 4] =
                    drawn_to(groups[first / 4], turns_in(style.held_pose, first),
                             four_from(&style.hold[first]) * std::min(mix.weights[index], 1.0F));
            }
        }
    }
    for (int first = 0; first < kStyleLanes; first += 4) {
        groups[first / 4] = normalized(rough_turns(offsets, first) * groups[first / 4]);
    }
    [&]<std::size_t... Joint>(std::index_sequence<Joint...>) {
        ((local[Joint + 1].rotation = groups[(Joint + 1) / 4].at((Joint + 1) % 4)), ...);
    }
    (std::make_index_sequence<kUpperRoles - 1>());
    return groups[0].at(0);
}

void Stylist::move_lower_body(const StyleMix& mix, PoseSpan local) const {
    RowSum sum;
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        if (const std::optional<OffsetTables>& lower = styles_[index].lower;
            lower && mix.weights[index] > 0) {
            sum.add_style(*lower, styles_[index].settings.noise_s, mix, mix.weights[index]);
        }
    }
    const OffsetRow offsets = sum.total();
    local[0].position += offsets.at(kShiftLane) * leg_length_m_;
    for (int lane = 0; lane <= kRoleCount - kUpperRoles; ++lane) {
        Quat& rotation = local[lane == 0 ? 0 : kUpperRoles + lane - 1].rotation;
        rotation = from_rotation_vector(offsets.at(lane)) * rotation;
    }
}

Motion styled_motion(Motion motion, const Rig& rig, const Style& style, float weight) {
    const std::array<const Motion*, 1> motions{&motion};
    const Stylist stylist(rig, motions, {StyleTables(style)});
    StyleMix mix;
    mix.weights[0] = weight * style.settings.weight;
    mix.amplitude = std::clamp(mix.weights[0] * style.settings.amplitude, -1.0F, 1.0F);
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
        stylist.apply(mix, motion.poses.frame(frame));
    }
    motion.loops = false;  // Noise does not come round again.
    return motion;
}

}  // namespace throng

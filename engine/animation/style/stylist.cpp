// The loops over lanes have fixed lengths and no branches, so that compilers make vectors of them.
#include "engine/animation/style/stylist.h"

#include "engine/animation/style/footwork.h"
#include "engine/core/random.h"

namespace throng {
namespace {

constexpr std::uint64_t kPersonalityStream = 2;
constexpr float kMostGainChange = 0.35F;
constexpr float kMostPersonalAmplitude = 0.35F;
constexpr float kPhasePull = 0.12F;  ///< The share of a lag that is made up each tick.
constexpr float kStrideResponse = 0.08F;
constexpr int kMeanPoseStep = 7;  ///< Frames between those that a mean pose is taken from.

/// Adds a place between two rows.
inline void add_between(OffsetRow& sum, const OffsetRow& from, const OffsetRow& to, float share,
                        float weight) {
    const float first = weight - weight * share;
    const float second = weight * share;
    OffsetRow added;  // Apart from `sum`, so that no row can be taken for an alias of it.
    for (std::size_t index = 0; index < added.values.size(); ++index) {
        added.values[index] = sum.values[index] + (from.values[index] * first + to.values[index] * second);
    }
    sum = added;
}

void add_offsets(OffsetRow& sum, const OffsetTables& tables, float noise_s, const StyleMix& mix,
                 float weight) {
    add_between(sum, tables.posture, tables.posture, 0, weight);
    if (!tables.cycle.empty() && mix.stride.presence > 0) {
        const float place = mix.stride.phase * kCycleSteps;
        const int step = std::min(static_cast<int>(place), kCycleSteps - 1);
        add_between(sum, tables.cycle[step], tables.cycle[step + 1], place - static_cast<float>(step),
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
            add_between(sum, rows[band], rows[tables.bands + band], place - static_cast<float>(sample),
                        weight * draw.weight * mix.personality.gains[band]);
        }
    }
}

/// Within a thousandth of the rotation of a vector of up to pi radians, but not quite of unit length.
inline Quat rough_turn(Vec3 v) {
    const float t = dot(v, v);
    const float sine = 0.5F + t * (-1.0F / 48 + t * (1.0F / 3840 - t * (1.0F / 645120)));
    return {v.x * sine, v.y * sine, v.z * sine, 1 + t * (-1.0F / 8 + t * (1.0F / 384 - t * (1.0F / 46080)))};
}

inline Quat weighted_sum(Quat a, float a_share, Quat b, float b_share) {
    return {a.x * a_share + b.x * b_share, a.y * a_share + b.y * b_share, a.z * a_share + b.z * b_share,
            a.w * a_share + b.w * b_share};
}

/// Only what lies near the mean grows or shrinks: a raised arm is not thrown over the head.
inline void amplify(QuatRow& pose, const QuatRow& walking, const QuatRow& running, const StyleMix& mix) {
    const float run = mix.running;
    const float amplitude = mix.amplitude;
    QuatRow result;
    for (int lane = 0; lane < kStyleLanes; ++lane) {
        const Quat q = pose.at(lane);
        const Quat mean = weighted_sum(walking.at(lane), 1 - run, running.at(lane), run);
        const float near = dot(q, mean);
        const float share = amplitude * square(square(near));
        result.set(lane, weighted_sum(q, 1 + share, mean, -share * near));
    }
    pose = result;
}

/// The hold lets go of a joint that points the opposite way, where the way to its pose would flip.
inline void hold(QuatRow& pose, const StyleTables& style, float weight) {
    QuatRow result;
    for (int lane = 0; lane < kStyleLanes; ++lane) {
        const Quat q = pose.at(lane);
        const Quat held = style.held_pose.at(lane);
        const float near = dot(q, held);
        const float side = near / std::sqrt(square(near) + 0.01F);
        const float share = weight * style.hold[lane];
        result.set(lane, weighted_sum(q, 1 - share * square(side), held, share * side));
    }
    pose = result;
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
                sums[role] =
                    weighted_sum(sums[role], 1, nearest(motion->poses.frame(frame)[role].rotation, {}), 1);
            }
        }
    }
    QuatRow mean;
    for (int role = 0; role < kUpperRoles; ++role) {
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
    OffsetRow offsets;
    if (mix.variation > 0) {
        const OffsetRow& posture = postures_[mix.personality.posture];
        add_between(offsets, posture, posture, 0, mix.variation);
    }
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        if (mix.weights[index] > 0) {
            add_offsets(offsets, styles_[index].upper, styles_[index].settings.noise_s, mix,
                        mix.weights[index]);
        }
    }
    turn_upper_body(mix, offsets, local);
    if (offsets.at(0) != Vec3{} || offsets.at(kShiftLane) != Vec3{} || mix.stride_scale != 1) {
        const Transform hips{normalized(rough_turn(offsets.at(0)) * local[0].rotation),
                             local[0].position + offsets.at(kShiftLane) * leg_length_m_};
        move_hips_over_feet(hips, mix.stride_scale, local);
    }
    if (moves_legs_) {
        move_lower_body(mix, local);
    }
}

void Stylist::turn_upper_body(const StyleMix& mix, const OffsetRow& offsets, PoseSpan local) const {
    QuatRow pose;
    for (int role = 0; role < kStyleLanes; ++role) {
        pose.set(role, local[role].rotation);
    }
    if (mix.amplitude != 0) {
        amplify(pose, walking_, running_, mix);
    }
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        if (mix.weights[index] > 0 && styles_[index].holds) {
            hold(pose, styles_[index], std::min(mix.weights[index], 1.0F));
        }
    }
    QuatRow turned;
    for (int lane = 0; lane < kStyleLanes; ++lane) {
        const Quat q = rough_turn(offsets.at(lane)) * pose.at(lane);
        const float scale = 1 / std::sqrt(dot(q, q) + 1e-20F);
        turned.set(lane, {q.x * scale, q.y * scale, q.z * scale, q.w * scale});
    }
    for (int role = 1; role < kUpperRoles; ++role) {
        local[role].rotation = turned.at(role);
    }
}

void Stylist::move_lower_body(const StyleMix& mix, PoseSpan local) const {
    OffsetRow offsets;
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        if (mix.weights[index] > 0 && styles_[index].lower) {
            add_offsets(offsets, *styles_[index].lower, styles_[index].settings.noise_s, mix,
                        mix.weights[index]);
        }
    }
    local[0].position += offsets.at(kShiftLane) * leg_length_m_;
    for (int lane = 0; lane <= kRoleCount - kUpperRoles; ++lane) {
        Quat& rotation = local[lane == 0 ? 0 : kUpperRoles + lane - 1].rotation;
        rotation = normalized(rough_turn(offsets.at(lane)) * rotation);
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

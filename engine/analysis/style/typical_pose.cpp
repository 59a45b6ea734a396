#include "engine/analysis/style/typical_pose.h"

#include <numeric>

#include "engine/analysis/style/least_squares.h"

namespace throng {
namespace {

constexpr int kHarmonics = 4;
constexpr float kLeastStrideSpeed = 0.15F;  ///< Metres a second.
constexpr float kLeastStrides = 0.9F;
constexpr float kLeastStridingShare = 0.3F;  ///< An idle with a shuffle in it is still an idle.
constexpr float kShareOfUsualSpeed = 0.6F;

std::vector<double> harmonics_at(float phase, std::size_t terms) {
    std::vector<double> factors{1};
    for (int harmonic = 1; factors.size() < terms; ++harmonic) {
        const double angle = 2 * std::numbers::pi * harmonic * phase;
        factors.insert(factors.end(), {std::cos(angle), std::sin(angle)});
    }
    return factors;
}

Pose mean_of(const Motion& motion, std::span<const int> frames) {
    const PoseView first = motion.poses.frame(frames.front());
    Pose mean(first.begin(), first.end());
    for (std::size_t count = 1; count < frames.size(); ++count) {
        for (std::size_t joint = 0; joint < mean.size(); ++joint) {
            const Transform& next = motion.poses.frame(frames[count])[joint];
            const float share = 1 / static_cast<float>(count + 1);
            mean[joint] = {slerp(mean[joint].rotation, next.rotation, share),
                           mix(mean[joint].position, next.position, share)};
        }
    }
    return mean;
}

StrideSeries swing_of(const Motion& motion, const TellingFrames& telling, PoseView mean, float leg_length_m) {
    std::vector<PartOffsets> offsets;
    std::vector<float> phases;
    for (const int frame : telling.frames) {
        offsets.push_back(offsets_between(mean, motion.poses.frame(frame), leg_length_m));
        if (telling.strides) {
            phases.push_back(motion.phase[frame]);
        }
    }
    return {offsets, phases};
}

}  // namespace

PartOffsets offsets_between(PoseView from, PoseView to, float leg_length_m) {
    PartOffsets offsets;
    for (int role = 0; role < kRoleCount; ++role) {
        offsets[role] = to_rotation_vector(to[role].rotation * inverse(from[role].rotation));
    }
    offsets[kHipsShift] = (to[0].position - from[0].position) / leg_length_m;
    return offsets;
}

TellingFrames telling_frames(const Motion& motion) {
    const auto speed_at = [&](int frame) {
        return length(motion.root[frame + 1].position - motion.root[frame].position) * kTickHz;
    };
    std::vector<int> frames;
    std::vector<float> speeds;
    for (int frame = 0; frame + 1 < motion.frame_count(); ++frame) {
        if (motion.phase[frame + 1] > motion.phase[frame] && speed_at(frame) > kLeastStrideSpeed) {
            frames.push_back(frame);
            speeds.push_back(speed_at(frame));
        }
    }
    if (static_cast<float>(frames.size()) >= kLeastStridingShare * static_cast<float>(motion.frame_count())) {
        std::sort(speeds.begin(), speeds.end());
        std::erase_if(frames, [&](int frame) {
            return speed_at(frame) < kShareOfUsualSpeed * speeds[speeds.size() / 2];
        });
        float strides = 0;
        for (const int frame : frames) {
            strides += motion.phase[frame + 1] - motion.phase[frame];
        }
        if (strides >= kLeastStrides) {
            return {frames, true};
        }
    }
    frames.resize(motion.frame_count());
    std::iota(frames.begin(), frames.end(), 0);
    return {frames, false};
}

StrideSeries::StrideSeries(std::span<const PartOffsets> offsets, std::span<const float> phases)
    : terms_(phases.empty() ? 1 : 1 + 2 * kHarmonics) {
    std::vector<std::vector<double>> factors(offsets.size());
    for (std::size_t sample = 0; sample < offsets.size(); ++sample) {
        factors[sample] = harmonics_at(phases.empty() ? 0 : phases[sample], terms_.size());
    }
    const int count = static_cast<int>(terms_.size());
    for (int part = 0; part < kStyleParts; ++part) {
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            BandedLeastSquares problem(count, count);
            for (std::size_t sample = 0; sample < offsets.size(); ++sample) {
                problem.observe(0, factors[sample], offsets[sample][part].*axis);
            }
            const std::vector<double> solution =
                std::move(problem).solve(1e-4 * static_cast<double>(offsets.size()));
            for (int term = 0; term < count; ++term) {
                terms_[term][part].*axis = static_cast<float>(solution[term]);
            }
        }
    }
}

PartOffsets StrideSeries::at(float phase) const {
    const std::vector<double> factors = harmonics_at(phase, terms_.size());
    PartOffsets sum;
    for (std::size_t term = 0; term < terms_.size(); ++term) {
        for (int part = 0; part < kStyleParts; ++part) {
            sum[part] += terms_[term][part] * static_cast<float>(factors[term]);
        }
    }
    return sum;
}

TypicalPose::TypicalPose(const Motion& motion, const Rig& rig)
    : leg_length_m_(rig.leg_length_m),
      telling_(telling_frames(motion)),
      mean_(mean_of(motion, telling_.frames)),
      swing_(swing_of(motion, telling_, mean_, leg_length_m_)) {}

Pose TypicalPose::at(float phase) const {
    const PartOffsets offsets = swing_.at(phase);
    Pose pose = mean_;
    for (int role = 0; role < kRoleCount; ++role) {
        pose[role].rotation = from_rotation_vector(offsets[role]) * pose[role].rotation;
    }
    pose[0].position += offsets[kHipsShift] * leg_length_m_;
    return pose;
}

}  // namespace throng

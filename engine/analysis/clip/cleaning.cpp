#include "engine/analysis/clip/cleaning.h"

namespace throng::clips {
namespace {

constexpr int kFewestFrames = 12;
constexpr float kLowRateHz = 45;
/// Jitter under this is not worth removing, and what is over this is not jitter.
constexpr float kLeastJitterLegs = 2e-5F;
constexpr float kMostJitterLegs = 0.025F;
/// Bodies do next to nothing above about 8 Hz, which a blur this wide, applied twice over, lets through.
constexpr float kJitterSigmaS = 0.028F;
/// A leap is a glitch where it takes this acceleration (more for a giant), and stands out so far.
constexpr float kGlitchMS2 = 32;
constexpr float kGlitchContrast = 3;
constexpr float kDropoutLimits = 5;
/// The longest that a leap lasts, that a marker stays away, and half the time to let a shift in.
constexpr float kLeapS = 0.035F;
constexpr int kMostLeapFrames = 8;
constexpr float kLostMarkerS = 0.1F;
constexpr float kEaseS = 0.08F;
/// A flip is a turn of over 90 degrees from one key to the next.
constexpr float kFlipLikeness = 0.707F;
constexpr float kLongestFlipS = 0.25F;
/// Leaps have come back where they add up to less than this share of their lengths.
constexpr float kReturnedShare = 0.25F;
/// In a quaternion's units: the most noise that quick motion feigns in the calmest joint at this rate (less
/// at a higher one), and the least change of a joint that counts as moving.
constexpr float kKeyedNoise = 2e-4F;
constexpr float kKeyedNoiseHz = 24;
constexpr float kLeastMovement = 1e-3F;

/// Which leaps are faults.
enum class Leaps : std::uint8_t { all, returning };

/// How far each joint's rotation carries: the length of the longest chain below it.
std::vector<float> levers(const Rig& rig) {
    std::vector<float> reach(rig.skeleton.size(), 0);
    for (int joint = rig.skeleton.size() - 1; joint >= 0; --joint) {
        if (const int parent = rig.skeleton.parents[joint]; parent != kNoJoint) {
            reach[parent] =
                std::max(reach[parent], reach[joint] + length(rig.reference_pose[joint].position));
        }
    }
    for (float& lever : reach) {
        lever = std::min(std::max(lever, 0.1F * rig.leg_length_m), rig.leg_length_m);
    }
    return reach;
}

/// A joint's rotations or positions, as points that can be added and scaled.
struct Point {
    Vec3 v;
    float w = 0;

    Point operator+(Point other) const { return {v + other.v, w + other.w}; }
    Point operator-(Point other) const { return {v - other.v, w - other.w}; }
    Point operator*(float factor) const { return {v * factor, w * factor}; }
    Point operator/(float divisor) const { return *this * (1 / divisor); }
    Point& operator+=(Point other) { return *this = *this + other; }
    float size() const { return std::sqrt(dot(v, v) + w * w); }
    bool operator==(const Point&) const = default;
};

using Channel = std::vector<Point>;

/// The median of each coordinate.
Point middle_of(std::span<const Point> points) {
    std::vector<float> values(points.size());
    const auto middle = [&](auto coordinate) {
        std::ranges::transform(points, values.begin(), coordinate);
        return median(values);
    };
    return {{middle([](Point p) { return p.v.x; }), middle([](Point p) { return p.v.y; }),
             middle([](Point p) { return p.v.z; })},
            middle([](Point p) { return p.w; })};
}

/// For each step from a frame to the next, the part of it that is a leap. An impact changes a velocity
/// for good, which a running median follows; a glitch changes it for an instant, which it does not.
Channel find_leaps(const Channel& channel, float limit, float fps) {
    const int count = static_cast<int>(channel.size()) - 1;
    Channel steps(count);
    std::vector<float> jolts(count, 0);
    for (int at = 0; at < count; ++at) {
        steps[at] = channel[at + 1] - channel[at];
        jolts[at] = at > 0 ? (steps[at] - steps[at - 1]).size() : 0;
    }
    const auto around = [&](int at, int reach) {
        return Run{std::max(at - reach, 0), std::min(at + reach, count - 1)};
    };
    const int reach = std::clamp(static_cast<int>(kLeapS * fps), 2, kMostLeapFrames);
    Channel leaps(count);
    for (int at = 1; at + 1 < count; ++at) {
        const Run near = around(at, std::min({reach, at, count - 1 - at}));
        if (std::ranges::max(part(jolts, near)) > limit / 2) {
            const Point leap = steps[at] - middle_of(part(steps, near));
            if (leap.size() > limit &&
                leap.size() >
                    limit + kGlitchContrast * percentile(part(jolts, around(at, 4 * reach)), 0.7F)) {
                leaps[at] = leap;
            }
        }
    }
    // The first and last steps have no median around them, and are held against those further in.
    for (const auto& [end, inwards] : {std::pair{0, 1}, std::pair{count - 1, -1}}) {
        const int next = end + inwards;
        const Point leap = steps[end] - (steps[next] - leaps[next]);
        // A footfall is as sudden, so the measure is the roughest of the frames over a stride.
        const float usual = percentile(part(jolts, around(end, std::max(static_cast<int>(fps), 8))), 0.85F);
        leaps[end] = leap.size() > 2 * (limit + kGlitchContrast * usual) ? leap : Point{};
    }
    return leaps;
}

/// Puts back single keys that lie far from neighbours which agree. A burst of them would pass for rough
/// motion, and hide each other from the search for leaps.
void remove_dropouts(Channel& channel, float limit, Flags& glitches) {
    for (int at = 2; at + 1 < std::ssize(channel); ++at) {
        const Point middle = (channel[at - 1] + channel[at + 1]) / 2;
        const float away = (channel[at] - middle).size();
        const float stir =
            std::max((channel[at + 1] - channel[at - 1]).size(), (channel[at - 1] - channel[at - 2]).size());
        if (away > kDropoutLimits * limit && stir < kReturnedShare * away) {
            channel[at] = middle;
            mark(glitches, {at - 1, at + 1});
        }
    }
}

/// Takes the leaps out. What they add up to is a lasting shift, which is let in gently instead.
void remove_glitches(Channel& channel, float limit, float fps, Leaps faults, Flags& glitches) {
    const Channel leaps = find_leaps(channel, limit, fps);
    const int last = static_cast<int>(channel.size()) - 1;
    const int link = std::max(static_cast<int>(kLostMarkerS * fps), 2);
    const int ease = std::max(static_cast<int>(kEaseS * fps), 2);
    Flags linked(leaps.size());
    for (int at = 0, previous = -link - 1; at < last; ++at) {
        if (leaps[at] != Point{}) {
            mark(linked, {at - previous <= link ? previous : at, at});
            previous = at;
        }
    }
    for (const Run run : runs_of(linked)) {
        Point shift;
        float way = 0;
        for (const Point leap : part(leaps, run)) {
            shift += leap;
            way += leap.size();
        }
        if (faults == Leaps::returning && shift.size() > kReturnedShare * way) {
            continue;
        }
        const auto from = static_cast<float>(run.first - ease);
        const auto to = static_cast<float>(run.last + 1 + ease);
        Point leapt;
        for (int at = std::max(run.first - ease, 0); at <= std::min(run.last + ease, last); ++at) {
            // Near an end of the clip, the few frames beyond the leap are the wrong ones.
            const float share = run.first == 0         ? 1
                                : run.last == last - 1 ? 0
                                                       : smoothstep(from, to, static_cast<float>(at));
            channel[at] += shift * share - leapt;
            leapt += at >= run.first && at <= run.last ? leaps[at] : Point{};
        }
        mark(glitches, {run.first, run.last + 1});
    }
}

/// The size of the channel's white noise. Sixth differences hold little else, at least in calm moments.
float noise_of(const Channel& channel) {
    std::vector<float> sixths;
    for (int at = 3; at + 3 < std::ssize(channel); ++at) {
        const auto pair = [&](int away) { return channel[at - away] + channel[at + away] - channel[at] * 2; };
        sixths.push_back((pair(3) - pair(2) * 6 + pair(1) * 15).size());
    }
    constexpr float kQuartileForUnitNoise = 19.3F;
    return percentile(sixths, 0.25F) / kQuartileForUnitNoise;
}

/// A joint that flips away and back takes up the sign that it left with. Were each key only kept near the
/// last, it could come back with the other, and mending the flip would spin it a whole turn.
Channel rotations_of(const Clip& clip, int joint) {
    Channel channel(clip.frame_count());
    Quat rotation;
    Quat before_flip;
    int back_by = -1;
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        const Quat key = clip.frame(frame)[joint].rotation;
        const bool flips = frame > 0 && std::abs(dot(key, rotation)) < kFlipLikeness;
        if (flips && frame <= back_by && std::abs(dot(key, before_flip)) >= kFlipLikeness) {
            rotation = before_flip;
        } else if (flips) {
            before_flip = rotation;
            back_by = frame + std::max(static_cast<int>(kLongestFlipS * clip.fps), 1);
        }
        rotation = nearest(key, rotation);
        channel[frame] = {{rotation.x, rotation.y, rotation.z}, rotation.w};
    }
    return channel;
}

/// The most noise that any rotation is taken to have. At a low rate a quick limb looks like noise too, but
/// noise is in the calm joints as well.
float most_noise(const Clip& clip) {
    if (clip.fps >= kLowRateHz) {
        return INFINITY;
    }
    std::vector<float> noises;
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        if (const float noise = noise_of(rotations_of(clip, joint)); noise > 0) {
            noises.push_back(noise);
        }
    }
    return 1.5F * percentile(noises, 0.15F);
}

/// Low-pass filters the channel, but moves no frame by more than the noise could have.
void remove_jitter(Channel& channel, float unit_legs, float noise_limit, float fps) {
    const float most = std::min(2 * std::min(noise_of(channel), noise_limit), kMostJitterLegs / unit_legs);
    if (most * unit_legs < kLeastJitterLegs) {
        return;
    }
    Channel detail = channel;
    for (int pass = 0; pass < 2; ++pass) {
        const Channel smooth = blurred(detail, kJitterSigmaS * fps);
        for (std::size_t at = 0; at < detail.size(); ++at) {
            detail[at] = detail[at] - smooth[at];
        }
    }
    for (std::size_t at = 0; at < detail.size(); ++at) {
        channel[at] = channel[at] - detail[at] * (most / std::max(detail[at].size(), most));
    }
}

bool moves(const Channel& channel, float least) {
    return std::ranges::any_of(channel, [&](Point point) { return (point - channel[0]).size() > least; });
}

/// Takes out the faults that are asked for, and jitter up to `noise_limit`. Returns where glitches were.
std::vector<Run> clean_channels(const Rig& rig, Clip& clip, Leaps faults, float noise_limit) {
    const int count = clip.frame_count();
    const float leg_m = rig.leg_length_m;
    if (count < kFewestFrames || leg_m <= 0) {
        return {};
    }
    const float limit_m = kGlitchMS2 * std::max(leg_m, 1.0F) / square(std::min<float>(clip.fps, kTickHz));
    Flags glitches(count);
    // `unit_m` is how far the body moves for a change of 1. False if nothing changed.
    const auto clean_channel = [&](Channel& channel, float unit_m, float most_jitter) {
        if (!moves(channel, 0)) {
            return false;
        }
        const Channel before = channel;
        if (faults == Leaps::all) {
            remove_dropouts(channel, limit_m / unit_m, glitches);
        }
        remove_glitches(channel, limit_m / unit_m, clip.fps, faults, glitches);
        remove_jitter(channel, unit_m / leg_m, most_jitter, clip.fps);
        return channel != before;
    };
    const std::vector<float> lever_m = levers(rig);
    Channel positions(count);
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        Channel rotations = rotations_of(clip, joint);
        for (int frame = 0; frame < count; ++frame) {
            positions[frame] = {clip.frame(frame)[joint].position};
        }
        // A quaternion changes by half the angle.
        if (clean_channel(rotations, 2 * lever_m[joint], noise_limit)) {
            for (int frame = 0; frame < count; ++frame) {
                const auto& [v, w] = rotations[frame];
                clip.frame(frame)[joint].rotation = normalized(Quat{v.x, v.y, v.z, w});
            }
        }
        // A shift moves all that hangs on the joint, and shows twice as much as a swing of its tip.
        if (clean_channel(positions, 2, noise_limit * leg_m)) {
            for (int frame = 0; frame < count; ++frame) {
                clip.frame(frame)[joint].position = positions[frame].v;
            }
        }
    }
    return runs_of(glitches);
}

}  // namespace

bool is_free_of_noise(const Clip& clip) {
    const float limit = kKeyedNoise * square(kKeyedNoiseHz / std::max(clip.fps, kKeyedNoiseHz));
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        const Channel rotations = rotations_of(clip, joint);
        if (moves(rotations, kLeastMovement) && noise_of(rotations) < limit) {
            return true;
        }
    }
    return false;
}

std::vector<Run> remove_spikes(const Rig& rig, Clip& clip) {
    return clean_channels(rig, clip, Leaps::returning, 0);
}

std::vector<Run> clean(const Rig& rig, Clip& clip) {
    return clean_channels(rig, clip, Leaps::all, most_noise(clip));
}

}  // namespace throng::clips

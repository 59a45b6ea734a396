#include "engine/analysis/clip/cleaning.h"

namespace throng::clips {
namespace {

constexpr int kFewestFrames = 12;
/// Bodies do next to nothing above about 8 Hz, which a blur this wide, applied twice over, lets through.
constexpr float kJitterSigmaS = 0.028F;
/// A jolt is a glitch where it is this much of an acceleration in leg lengths, and stands out so far.
constexpr float kGlitchLegsS2 = 45;
constexpr float kGlitchContrast = 6;
constexpr float kNeighbourhoodS = 0.15F;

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

/// Frames at which the channel's velocity changes by more than `limit`, and far more than nearby.
Flags find_jolts(const Channel& channel, float limit, float fps) {
    const int last = static_cast<int>(channel.size()) - 1;
    std::vector<float> jolts(channel.size(), 0);
    for (int at = 1; at < last; ++at) {
        jolts[at] = (channel[at - 1] - channel[at] * 2 + channel[at + 1]).size();
    }
    const int reach = std::max(static_cast<int>(kNeighbourhoodS * fps), 6);
    Flags found(channel.size());
    for (int at = 1; at < last; ++at) {
        const Run around{std::max(at - reach, 1), std::min(at + reach, last - 1)};
        found[at] = jolts[at] > limit && jolts[at] > kGlitchContrast * median(part(jolts, around));
    }
    return found;
}

/// Replaces the frames by a cubic that meets those on either side, or at an end by a straight line.
void bridge(Channel& channel, Run gap) {
    const int from = gap.first - 1;
    const int to = gap.last + 1;
    const bool has_start = from >= 1;
    const bool has_end = to + 1 < std::ssize(channel);
    if (has_start && has_end) {
        const auto span = static_cast<float>(to - from);
        const Point rise = channel[to] - channel[from];
        const Point leaving = (channel[from] - channel[from - 1]) * span - rise;
        const Point arriving = (channel[to + 1] - channel[to]) * span - rise;
        for (int at = gap.first; at <= gap.last; ++at) {
            const float t = static_cast<float>(at - from) / span;
            channel[at] = channel[from] + rise * t + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
        }
    } else if (has_start) {
        for (int at = gap.first; at < std::ssize(channel); ++at) {
            channel[at] = channel[at - 1] * 2 - channel[at - 2];
        }
    } else if (has_end) {
        for (int at = gap.last; at >= 0; --at) {
            channel[at] = channel[at + 1] * 2 - channel[at + 2];
        }
    }
}

void remove_glitches(Channel& channel, float limit, float fps, Flags& glitches) {
    const int last = static_cast<int>(channel.size()) - 1;
    Flags bad = find_jolts(channel, limit, fps);
    // A marker that is lost comes back with a second jolt: all between the two is wrong.
    const std::vector<Run> jolts = runs_of(bad);
    for (std::size_t next = 1; next < jolts.size(); ++next) {
        if (static_cast<float>(jolts[next].first - jolts[next - 1].last) <= std::max(0.06F * fps, 2.0F)) {
            mark(bad, {jolts[next - 1].last, jolts[next].first});
        }
    }
    for (Run gap : runs_of(bad)) {
        // A lasting shift is spread until it is gentle.
        const Point drift = (channel[gap.first] - channel[gap.first - 1]) * 0;
        const float shift = (channel[gap.last + 1] - channel[gap.first - 1] - drift).size();
        const float frames = std::sqrt(6 * shift / limit) * std::max(fps / kTickHz, 1.0F);
        const int more = static_cast<int>(std::min(frames, 0.3F * fps) - static_cast<float>(gap.size())) / 2;
        gap = {std::max(gap.first - std::max(more, 0), 0), std::min(gap.last + std::max(more, 0), last)};
        bridge(channel, gap);
        mark(glitches, gap);
    }
}

/// The size of the channel's white noise. Sixth differences hold little else, at least in calm moments.
float noise_of(const Channel& channel) {
    std::vector<float> sizes;
    for (int at = 3; at + 3 < std::ssize(channel); ++at) {
        const auto pair = [&](int away) { return channel[at - away] + channel[at + away] - channel[at] * 2; };
        sizes.push_back((pair(3) - pair(2) * 6 + pair(1) * 15).size());
    }
    constexpr float kQuartileForUnitNoise = 19.3F;
    return percentile(sizes, 0.25F) / kQuartileForUnitNoise;
}

/// Low-pass filters the channel, but moves no frame by more than the noise could have.
void remove_jitter(Channel& channel, float least, float fps) {
    const float most = 2 * noise_of(channel);
    if (most < least) {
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

/// `unit_legs` is how far the body moves, in leg lengths, for a change of 1. False if nothing changed.
bool clean_channel(Channel& channel, float unit_legs, float fps, Flags& glitches) {
    if (std::ranges::all_of(channel, [&](Point point) { return point == channel[0]; })) {
        return false;
    }
    const Channel before = channel;
    remove_glitches(channel, kGlitchLegsS2 / unit_legs / square(std::min<float>(fps, kTickHz)), fps,
                    glitches);
    remove_jitter(channel, 2e-5F / unit_legs, fps);
    return channel != before;
}

}  // namespace

std::vector<Run> clean(const Rig& rig, Clip& clip) {
    const int count = clip.frame_count();
    if (count < kFewestFrames || rig.leg_length_m <= 0) {
        return {};
    }
    const std::vector<float> lever_m = levers(rig);
    Flags glitches(count);
    Channel rotations(count);
    Channel positions(count);
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        Quat rotation;
        for (int frame = 0; frame < count; ++frame) {
            const Transform& key = clip.frame(frame)[joint];
            rotation = nearest(key.rotation, rotation);
            rotations[frame] = {{rotation.x, rotation.y, rotation.z}, rotation.w};
            positions[frame] = {key.position};
        }
        // A quaternion changes by half the angle.
        if (clean_channel(rotations, 2 * lever_m[joint] / rig.leg_length_m, clip.fps, glitches)) {
            for (int frame = 0; frame < count; ++frame) {
                const auto& [v, w] = rotations[frame];
                clip.frame(frame)[joint].rotation = normalized(Quat{v.x, v.y, v.z, w});
            }
        }
        if (clean_channel(positions, 2 / rig.leg_length_m, clip.fps, glitches)) {
            for (int frame = 0; frame < count; ++frame) {
                clip.frame(frame)[joint].position = positions[frame].v;
            }
        }
    }
    return runs_of(glitches);
}

}  // namespace throng::clips

#include "tests/support/crowd/liveliness.h"

#include <numeric>

#include "engine/core/percentile.h"

namespace throng::test {
namespace {

constexpr float kUnderWay = 0.3F;  ///< Metres a second.
constexpr float kKneeJudgedUpTo = 1.5F;
constexpr int kLongestRepeat = 18;
constexpr float kSamePlaceLegs = 0.04F;

bool goes_towards(Vec2 velocity, Vec2 direction, float within) {
    return dot(velocity, direction) > std::cos(within) * length(velocity) * length(direction);
}

/// A turn that the next wish cuts short counts for as long as it lasted.
void add_turn_times(const Track& track, std::vector<float>& seconds) {
    int since = -1;
    for (int tick = 1; tick + 1 < track.ticks(); ++tick) {
        const Vec2 velocity = track.velocity(tick);
        const bool is_new = track.wishes[tick] != track.wishes[tick - 1];
        const bool steers_round =
            tick > since + kTickHz / 4 && goes_towards(velocity, track.intents[tick], radians(30));
        const bool taken_up = length(velocity) > kUnderWay &&
                              (goes_towards(velocity, track.wishes[tick], radians(30)) || steers_round);
        if (since >= 0 && (is_new || taken_up)) {
            seconds.push_back(static_cast<float>(tick - since) * kTickSeconds);
            since = -1;
        }
        since = is_new && !goes_towards(velocity, track.wishes[tick], radians(45)) ? tick : since;
    }
}

float longest_stall(const Track& track) {
    int swinging = -1;
    int stalled = 0;
    int longest = 0;
    for (int tick = 1; tick < track.ticks(); ++tick) {
        const auto speed = [&](int leg) {
            const int ankle = track.rig->legs[leg].ankle;
            return distance(track.at(tick, ankle), track.at(tick - 1, ankle)) * kTickHz;
        };
        const float lead = speed(kRightFoot) - speed(kLeftFoot);
        const int now = std::abs(lead) < kUnderWay ? swinging : lead > 0 ? kRightFoot : kLeftFoot;
        stalled = now != swinging || length(track.intents[tick]) < kUnderWay ? 0 : stalled + 1;
        swinging = now;
        longest = std::max(longest, stalled);
    }
    return static_cast<float>(longest) * kTickSeconds;
}

/// From the right ankle to the left one, in the agent's frame and in legs.
std::vector<Vec2> strides_of(const Track& track) {
    const std::vector<Leg>& legs = track.rig->legs;
    std::vector<Vec2> strides(track.ticks());
    for (int tick = 0; tick < track.ticks(); ++tick) {
        const Vec3 apart = track.at(tick, legs[kLeftFoot].ankle) - track.at(tick, legs[kRightFoot].ankle);
        strides[tick] = rotate(on_ground(apart), -track.roots[tick].heading) / track.rig->leg_length_m;
    }
    return strides;
}

/// Adds 1 for each second under way that repeats itself, and 0 for each other.
void add_repeats(const Track& track, const std::vector<Vec2>& strides, std::vector<float>& repeats) {
    for (int start = kLongestRepeat; start + kTickHz <= track.ticks(); start += kTickHz) {
        const auto intents = std::span(track.intents).subspan(start, kTickHz);
        if (std::any_of(intents.begin(), intents.end(), [](Vec2 one) { return length(one) < kUnderWay; })) {
            continue;
        }
        float least = INFINITY;
        for (int lag = kLongestRepeat / 3; lag <= kLongestRepeat; ++lag) {
            float miss = 0;
            for (int tick = start; tick < start + kTickHz; ++tick) {
                miss += length(strides[tick] - strides[tick - lag]) / kTickHz;
            }
            least = std::min(least, miss);
        }
        repeats.push_back(least < kSamePlaceLegs ? 1 : 0);
    }
}

void add_knee_jerks(const Track& track, std::vector<float>& jerks) {
    for (const Leg& leg : track.rig->legs) {
        std::vector<float> bends(track.ticks());
        for (int tick = 0; tick < track.ticks(); ++tick) {
            const Vec3 knee = track.at(tick, leg.knee);
            bends[tick] =
                degrees(angle_between(knee - track.at(tick, leg.hip), track.at(tick, leg.ankle) - knee));
            if (tick >= 2 && track.pace(tick - 1) < kKneeJudgedUpTo) {
                jerks.push_back(std::abs(bends[tick] - 2 * bends[tick - 1] + bends[tick - 2]));
            }
        }
    }
}

/// Adds how far the left foot leads, scaled to a mean of 0 and a length of 1.
void add_lead(const std::vector<Vec2>& strides, std::vector<float>& sum) {
    const float mean =
        std::accumulate(strides.begin(), strides.end(), Vec2()).z / static_cast<float>(strides.size());
    float squares = 1e-12F;
    for (const Vec2 stride : strides) {
        squares += square(stride.z - mean);
    }
    sum.resize(strides.size());
    for (std::size_t tick = 0; tick < strides.size(); ++tick) {
        sum[tick] += (strides[tick].z - mean) / std::sqrt(squares);
    }
}

float mean_of(const std::vector<float>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F) /
           static_cast<float>(std::max<std::size_t>(values.size(), 1));
}

}  // namespace

Liveliness judge_liveliness(std::span<const Track> tracks) {
    Liveliness result;
    std::vector<float> turns;
    std::vector<float> repeats;
    std::vector<float> jerks;
    std::vector<float> leads;
    for (const Track& track : tracks) {
        const std::vector<Vec2> strides = strides_of(track);
        add_turn_times(track, turns);
        add_repeats(track, strides, repeats);
        add_knee_jerks(track, jerks);
        add_lead(strides, leads);
        result.longest_stall_s = std::max(result.longest_stall_s, longest_stall(track));
    }
    result.turn_s = mean_of(turns);
    result.slow_turn_s = percentile(turns, 0.9F);
    result.repeating = mean_of(repeats);
    result.knee_jerk_deg = percentile(jerks, 0.999F);
    // The square of a sum holds each agent's correlation with itself, which is 1, and that of every pair.
    const auto count = static_cast<float>(tracks.size());
    result.in_step = (std::inner_product(leads.begin(), leads.end(), leads.begin(), 0.0F) - count) /
                     std::max(count * (count - 1), 1.0F);
    return result;
}

}  // namespace throng::test

#include "tests/support/crowd/motion_quality.h"

#include <gtest/gtest.h>

#include <numeric>

#include "engine/core/percentile.h"

namespace throng::test {
namespace {

constexpr float kSupportBand = 0.03F;
constexpr float kTouchingDistance = 0.3F;
constexpr float kWalkingPace = 1.5F;

void judge_support(const Track& track, MotionQuality& quality) {
    const Rig& rig = *track.rig;
    std::vector<float> stillest(track.ticks() - 1, INFINITY);
    quality.floor_cm = INFINITY;
    for (const int joint :
         {rig.legs.at(0).ankle, rig.legs.at(0).toe, rig.legs.at(1).ankle, rig.legs.at(1).toe}) {
        if (joint == kNoJoint) {
            continue;
        }
        std::vector<float> heights(track.ticks());
        for (int tick = 0; tick < track.ticks(); ++tick) {
            heights[tick] = track.at(tick, joint).y;
        }
        const float level = percentile(heights, 0.1F);
        quality.floor_cm = std::min(quality.floor_cm, 100 * level);
        for (int tick = 1; tick < track.ticks(); ++tick) {
            if (heights[tick] < level + kSupportBand) {
                const float cm_s =
                    100 * kTickHz * length(on_ground(track.at(tick, joint) - track.at(tick - 1, joint)));
                stillest[tick - 1] = std::min(stillest[tick - 1], cm_s);
            }
        }
    }
    std::vector<float> walking;
    for (int tick = 1; tick < track.ticks(); ++tick) {
        if (std::isfinite(stillest[tick - 1]) && track.pace(tick) < kWalkingPace) {
            walking.push_back(stillest[tick - 1]);
        }
    }
    quality.skate_cm_s = std::ssize(walking) >= 2 * kTickHz ? percentile(walking, 0.9F) : 0;
    std::erase(stillest, INFINITY);
    quality.grounded = static_cast<float>(stillest.size()) / static_cast<float>(track.ticks() - 1);
    std::sort(stillest.begin(), stillest.end());
    stillest.resize(stillest.size() * 2 / 3 + 1);
    quality.slide_cm_s =
        std::accumulate(stillest.begin(), stillest.end(), 0.0F) / static_cast<float>(stillest.size());
}

int count_pops(const Track& track) {
    const Rig& rig = *track.rig;
    int pops = 0;
    for (int tick = 1; tick + 1 < track.ticks(); ++tick) {
        const float pace = track.pace(tick);
        bool popped = false;
        for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
            const Vec3 bend =
                track.at(tick - 1, joint) + track.at(tick + 1, joint) - track.at(tick, joint) * 2;
            popped = popped || length(bend) * square(kTickHz) >
                                   (joint == rig.pelvis ? 40 + 15 * pace : 100 + 50 * pace);
        }
        pops += popped ? 1 : 0;
    }
    return pops;
}

float greatest_stretch(const Track& track) {
    const Rig& rig = *track.rig;
    float stretch = 0;
    for (const Leg& leg : rig.legs) {
        for (const auto& [from, to] : {std::pair(leg.hip, leg.knee), std::pair(leg.knee, leg.ankle)}) {
            float shortest = INFINITY;
            float longest = 0;
            for (int tick = 0; tick < track.ticks(); ++tick) {
                const float bone = distance(track.at(tick, from), track.at(tick, to));
                shortest = std::min(shortest, bone);
                longest = std::max(longest, bone);
            }
            stretch = std::max(stretch, longest / shortest - 1);
        }
    }
    return stretch;
}

float share_touching(const std::vector<Placement>& places) {
    const auto touches = [&](const Placement& one) {
        return std::any_of(places.begin(), places.end(), [&](const Placement& other) {
            const Vec2 gap = other.position - one.position;
            return &other != &one && dot(gap, gap) < square(kTouchingDistance);
        });
    };
    return static_cast<float>(std::count_if(places.begin(), places.end(), touches)) /
           static_cast<float>(places.size());
}

}  // namespace

float share_touching(const Agents& agents) {
    return share_touching(agents.placement);
}

MotionQuality judge_motion(std::span<const Track> tracks) {
    const int ticks = tracks.front().ticks();
    MotionQuality all;
    std::vector<Placement> places(tracks.size());
    for (int tick = 0; tick < ticks; ++tick) {
        std::transform(tracks.begin(), tracks.end(), places.begin(),
                       [tick](const Track& track) { return track.roots[tick]; });
        all.overlap += share_touching(places) / static_cast<float>(ticks);
    }
    const float share = 1 / static_cast<float>(tracks.size());
    for (const Track& track : tracks) {
        for (int tick = 0; tick + 1 < ticks; ++tick) {
            const float step_share = share / static_cast<float>(ticks - 1);
            all.speed_m_s += step_share * length(track.velocity(tick));
            all.turn_deg_s += step_share * kTickHz *
                              degrees(wrap_angle(track.roots[tick + 1].heading - track.roots[tick].heading));
        }
        MotionQuality own;
        judge_support(track, own);
        all.slide_cm_s += share * own.slide_cm_s;
        all.grounded += share * own.grounded;
        all.floor_cm += share * own.floor_cm;
        all.skate_cm_s = std::max(all.skate_cm_s, own.skate_cm_s);
        all.pops_per_min +=
            share * static_cast<float>(count_pops(track)) * 60 * kTickHz / static_cast<float>(ticks);
        all.stretch = std::max(all.stretch, greatest_stretch(track));
    }
    return all;
}

MotionQuality measure_motion(Runtime& runtime, float seconds) {
    return judge_motion(record_tracks(runtime, seconds));
}

void expect_sound(const MotionQuality& quality, float most_slide_cm_s, float least_grounded,
                  float most_pops_per_min) {
    EXPECT_LE(quality.slide_cm_s, most_slide_cm_s);
    EXPECT_LE(quality.skate_cm_s, 5 * most_slide_cm_s);
    EXPECT_GE(quality.grounded, least_grounded);
    EXPECT_GE(quality.floor_cm, -1);
    EXPECT_LE(quality.floor_cm, 10);
    EXPECT_LE(quality.pops_per_min, most_pops_per_min);
    EXPECT_LE(quality.stretch, 0.01F);
}

}  // namespace throng::test

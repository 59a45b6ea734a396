#include "engine/analysis/clip/footfalls.h"

#include "engine/analysis/clip/stance_edges.h"

namespace throng::clips {
namespace {

constexpr float kBlurS = 0.018F;
/// A planted foot is slower than this share of the body's pace plus this share of its present speed.
constexpr float kStillOfPace = 0.07F;
constexpr float kStillOfSpeed = 0.2F;
/// Landing and leaving, it may be so many times faster, or so many leg lengths above its stance's level.
constexpr float kEdgeSpeed = 2.2F;
constexpr float kEdgeLegs = 0.025F;
/// The least share of the ground's velocity that a foot has while it is carried along.
constexpr float kCarriedShare = 0.3F;
/// A stance this far above those around it must be seen to bear the body.
constexpr float kRaisedLegs = 0.08F;

/// For the heel and the ball: height in metres, and speed as a share of the most for a planted foot.
struct FootSignals {
    std::array<std::vector<float>, 2> height;
    std::array<std::vector<float>, 2> speed;
    std::vector<float> lowest;
};

struct Stance {
    int leg = 0;
    Run frames;
    float level = 0;
};

std::vector<float> still_speeds(const BodyTrack& body, const std::vector<Vec2>& ground) {
    std::vector<Vec2> path;
    path.reserve(body.pelvis.size());
    for (const Transform& pelvis : body.pelvis) {
        path.push_back(on_ground(pelvis.position));
    }
    const std::vector<Vec2> velocity = rates(blurred(path, 0.1F * body.fps), body.fps);
    std::vector<float> speeds(path.size());
    for (std::size_t frame = 0; frame < path.size(); ++frame) {
        speeds[frame] =
            kStillOfPace * body.pace_m_s() + kStillOfSpeed * length(velocity[frame] - ground[frame]);
    }
    return speeds;
}

FootSignals signals_of(const BodyTrack& body, const FootTrack& foot, const std::vector<Vec2>& ground,
                       const std::vector<float>& still) {
    FootSignals signals;
    for (int point = 0; point < 2; ++point) {
        const std::vector<Vec3> track = blurred(foot.points[point], kBlurS * body.fps);
        const std::vector<Vec3> velocity = rates(track, body.fps);
        for (std::size_t frame = 0; frame < track.size(); ++frame) {
            signals.height[point].push_back(track[frame].y);
            signals.speed[point].push_back(length(velocity[frame] - at_height(ground[frame])) / still[frame]);
        }
    }
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        signals.lowest.push_back(std::min(signals.height[0][frame], signals.height[1][frame]));
    }
    return signals;
}

/// Widens the still core of a stance to its touch-down and lift-off.
Run widened(const FootSignals& foot, Run core, float level, float leg_m) {
    // A capture's heel and ball are seldom at quite the same height when the foot is flat.
    const auto level_of = [&](int point) {
        return std::clamp(percentile(part(foot.height[point], core), 0.2F), level,
                          level + 2 * kEdgeLegs * leg_m);
    };
    const std::array levels{level_of(0), level_of(1)};
    const auto touches = [&](int frame) {
        for (int point = 0; point < 2; ++point) {
            const float above =
                std::max(foot.height[point][frame] - levels[point], 0.0F) / (kEdgeLegs * leg_m);
            if (square(above) + square(foot.speed[point][frame] / kEdgeSpeed) < 1) {
                return true;
            }
        }
        return false;
    };
    while (core.first > 0 && touches(core.first - 1)) {
        --core.first;
    }
    while (core.last + 1 < std::ssize(foot.lowest) && touches(core.last + 1)) {
        ++core.last;
    }
    return core;
}

void add_candidates(const BodyTrack& body, const FootSignals& foot, int leg, std::vector<Stance>& stances) {
    Flags still(body.frame_count());
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        still[frame] = std::min(foot.speed[0][frame], foot.speed[1][frame]) < 1;
    }
    int reached = -1;
    for (const Run core : runs_of(still)) {
        if (core.last > reached) {
            const float level = median(part(foot.lowest, core));
            stances.push_back({leg, widened(foot, core, level, body.leg_m), level});
            reached = stances.back().frames.last;
        }
    }
}

/// A foot also stands still at the top of a jump or a high step, or held in the air.
bool is_in_the_air(const BodyTrack& body, const Stance& stance, const FootSignals& foot,
                   const std::vector<float>& lowest_foot, const std::vector<float>& lowest_still) {
    const float raised = stance.level - kRaisedLegs * body.leg_m;
    const auto alone =
        std::ranges::count_if(part(lowest_still, stance.frames), [&](float level) { return level > raised; });
    if (alone >= std::min(body.frames_for(0.2F), body.frame_count())) {
        return false;
    }
    const int reach = body.frames_for(0.4F);
    const int last = body.frame_count() - 1;
    const Run around{std::max(stance.frames.first - reach, 0), std::min(stance.frames.last + reach, last)};
    // A stance that the clip cuts short has no time to bear the body. It counts if the foot comes down on it.
    if ((stance.frames.first == 0 || stance.frames.last == last) && stance.frames.size() < reach &&
        std::ranges::max(part(foot.lowest, around)) > stance.level + kEdgeLegs / 4 * body.leg_m) {
        return false;
    }
    const auto dips = [&](Run run) { return std::ranges::min(part(lowest_foot, run)) < raised; };
    const bool before = dips({around.first, stance.frames.first});
    const bool after = dips({stance.frames.last, around.last});
    return alone == 0 || (before && after) || (before && stance.frames.last == last) ||
           (after && stance.frames.first == 0);
}

/// Joins stances between which the foot neither rose nor went anywhere, and drops mere instants.
void tidy(const BodyTrack& body, const FootTrack& foot, const std::vector<Vec2>& ground, Flags& planted) {
    const std::vector<Run> runs = runs_of(planted);
    for (std::size_t next = 1; next < runs.size(); ++next) {
        const Run gap{runs[next - 1].last, runs[next].first};
        const auto moved = [&](int point) {
            const Vec3 carried =
                at_height(ground[gap.first]) * (static_cast<float>(gap.size() - 1) / body.fps);
            return distance(foot.points[point][gap.first] + carried, foot.points[point][gap.last]);
        };
        float rise = 0;
        for (int frame = gap.first; frame <= gap.last; ++frame) {
            rise = std::max(rise, foot.height(frame) - foot.height(gap.first));
        }
        const bool stayed = std::min(moved(0), moved(1)) < 0.05F * body.leg_m && rise < 0.03F * body.leg_m;
        if (stayed || gap.size() <= std::max(body.frames_for(0.1F), kShortestSwingFrames)) {
            mark(planted, gap);
        }
    }
    for (const Run run : runs_of(planted)) {
        if (run.size() < body.frames_for(0.05F) && run.first > 0 && run.last + 1 < body.frame_count()) {
            mark(planted, run, false);
        }
    }
}

/// Keys set by hand move a planted foot unevenly. In place it is enough that it is low and goes the ground's
/// way.
void add_carried(const BodyTrack& body, const FootTrack& foot, const std::vector<Vec2>& ground,
                 Flags& planted) {
    const std::vector<float> clearance = clearances(foot, body);
    const std::vector<Vec2> sole = sole_velocities(foot, body);
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        const float speed = length(ground[frame]);
        if (speed > kStillOfPace * body.pace_m_s() && clearance[frame] < 1 &&
            dot(sole[frame], ground[frame]) > kCarriedShare * square(speed)) {
            planted[frame] = 1;
        }
    }
}

/// A step on the spot may be too slow to end a stance. It shows as a hump in the height of the whole sole.
void split_at_lifts(const BodyTrack& body, const FootSignals& foot, Flags& planted) {
    const int reach = body.frames_for(0.3F);
    for (const Run stance : runs_of(planted)) {
        if (stance.size() < body.frames_for(1.2F)) {
            continue;
        }
        std::vector<float> rise(stance.size(), INFINITY);
        Flags lifted(stance.size());
        for (int at = 0; at < stance.size(); ++at) {
            const int frame = stance.first + at;
            for (const std::vector<float>& height : foot.height) {
                const float before =
                    percentile(part(height, {std::max(frame - reach, stance.first), frame}), 0.1F);
                const float after =
                    percentile(part(height, {frame, std::min(frame + reach, stance.last)}), 0.1F);
                rise[at] = std::min(rise[at], height[frame] - std::max(before, after));
            }
            lifted[at] = rise[at] > 0.1F * kLiftLegs * body.leg_m;
        }
        for (const Run hump : runs_of(lifted)) {
            if (hump.size() > kShortestSwingFrames &&
                std::ranges::max(part(rise, hump)) > kLiftLegs * body.leg_m) {
                mark(planted, {stance.first + hump.first, stance.first + hump.last}, false);
            }
        }
    }
}

/// Of the stiller of heel and ball, in m/s.
std::vector<float> least_speeds(const FootSignals& foot, const std::vector<float>& still) {
    std::vector<float> speed(still.size());
    for (std::size_t frame = 0; frame < speed.size(); ++frame) {
        speed[frame] = std::min(foot.speed[0][frame], foot.speed[1][frame]) * still[frame];
    }
    return speed;
}

}  // namespace

Stances find_stances(const BodyTrack& body, const std::vector<Vec2>& ground) {
    const std::vector<float> still = still_speeds(body, ground);
    std::vector<FootSignals> feet;
    std::vector<Stance> candidates;
    std::vector<float> lowest_foot(body.frame_count(), INFINITY);
    for (int leg = 0; leg < std::ssize(body.feet); ++leg) {
        const FootSignals& foot = feet.emplace_back(signals_of(body, body.feet[leg], ground, still));
        add_candidates(body, foot, leg, candidates);
        for (int frame = 0; frame < body.frame_count(); ++frame) {
            lowest_foot[frame] = std::min(lowest_foot[frame], foot.lowest[frame]);
        }
    }
    std::vector<float> lowest_still(body.frame_count(), INFINITY);
    for (const Stance& stance : candidates) {
        for (int frame = stance.frames.first; frame <= stance.frames.last; ++frame) {
            lowest_still[frame] = std::min(lowest_still[frame], stance.level);
        }
    }
    Stances stances(body.feet.size(), Flags(body.frame_count()));
    for (const Stance& stance : candidates) {
        if (!is_in_the_air(body, stance, feet[stance.leg], lowest_foot, lowest_still)) {
            mark(stances[stance.leg], stance.frames);
        }
    }
    for (std::size_t leg = 0; leg < stances.size(); ++leg) {
        add_carried(body, body.feet[leg], ground, stances[leg]);
        tidy(body, body.feet[leg], ground, stances[leg]);
        split_at_lifts(body, feet[leg], stances[leg]);
        const std::vector<float> speed = least_speeds(feet[leg], still);
        sharpen(body, speed, stances[leg]);
        refit_slow_edges(body, body.feet[leg], speed, stances[leg]);
    }
    if (stances.size() == 2) {
        overlap_walking_stances(body, stances);
    }
    return stances;
}

}  // namespace throng::clips

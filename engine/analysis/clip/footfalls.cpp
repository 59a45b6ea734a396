#include "engine/analysis/clip/footfalls.h"

namespace throng::clips {
namespace {

constexpr float kBlurS = 0.018F;
/// A planted foot is slower than this share of the body's pace plus this share of its present speed.
constexpr float kStillOfPace = 0.07F;
constexpr float kStillOfSpeed = 0.2F;
/// Landing and leaving, it may be so many times faster, or so many leg lengths above its stance's level.
constexpr float kEdgeSpeed = 2.2F;
constexpr float kEdgeLegs = 0.025F;
/// It is never faster than this share of the top speed of its swing.
constexpr float kEdgeOfSwing = 0.22F;
/// The least share of the ground's velocity that a foot has while it is carried along.
constexpr float kCarriedShare = 0.3F;
constexpr int kShortestSwingFrames = 6;
/// A speed up to so many times a stance's median may be noise.
constexpr float kRestingNoise = 2.0F;
constexpr int kRampFrames = 4;
constexpr float kRampShare = 0.9F;
constexpr float kLongestRampFrames = 2.0F;
constexpr int kMostTrimFrames = 9;
constexpr int kMostOverlapFrames = 3;
/// The least that a foot rises in a step on the spot.
constexpr float kLiftLegs = 0.022F;
/// A swing is slow where it stays under this share of the body's pace.
constexpr float kSlowSwingOfPace = 0.5F;
/// A slow step's edge lies before the time at which the sole has the lower share of its top height, by
/// `kRiseLead` of the time that it takes from there to the higher share.
constexpr float kLowRise = 0.25F;
constexpr float kHighRise = 0.7F;
constexpr float kRiseLead = 0.9F;
constexpr int kMostRefitFrames = 6;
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

/// The frames to take off one end of a stance. `speed_at(n)` is the foot's speed n frames into the stance,
/// and into the swing beside it for a negative n.
template <typename Speed>
int frames_to_trim(Speed speed_at, int swing_frames, int most, float resting) {
    float top = 0;
    for (int out = 0; out <= swing_frames; ++out) {
        top = std::max(top, speed_at(-out));
    }
    const float limit = std::max(kEdgeOfSwing * top, kRestingNoise * resting);
    int in = 0;
    while (in < most && speed_at(in) > limit) {
        ++in;
    }
    // A foot that is set down softly is still slowing: its ramp is followed most of the way down.
    const float now = (speed_at(in) + speed_at(in - 1)) / 2;
    const float slope = (speed_at(in - kRampFrames) - now) / (kRampFrames - 0.5F);
    const float ramp = slope > 0 ? std::clamp(kRampShare * now / slope, 0.0F, kLongestRampFrames) : 0;
    return std::min(in + static_cast<int>(ramp), most);
}

/// Of the stiller of heel and ball, in m/s.
std::vector<float> least_speeds(const FootSignals& foot, const std::vector<float>& still) {
    std::vector<float> speed(still.size());
    for (std::size_t frame = 0; frame < speed.size(); ++frame) {
        speed[frame] = std::min(foot.speed[0][frame], foot.speed[1][frame]) * still[frame];
    }
    return speed;
}

/// A small step is slow throughout, so a stance's ends are also held against the swing beside them.
void sharpen(const BodyTrack& body, const std::vector<float>& speed, Flags& planted) {
    const int last = body.frame_count() - 1;
    for (const Run stance : runs_of(planted)) {
        const float resting = median(part(speed, stance));
        const auto trim = [&](int edge, int inwards) {
            return frames_to_trim([&](int in) { return speed[std::clamp(edge + in * inwards, 0, last)]; },
                                  body.frames_for(0.3F), std::min(stance.size() / 4, kMostTrimFrames),
                                  resting);
        };
        if (stance.first > 0) {
            mark(planted, {stance.first, stance.first + trim(stance.first, 1) - 1}, false);
        }
        if (stance.last < last) {
            mark(planted, {stance.last - trim(stance.last, -1) + 1, stance.last}, false);
        }
    }
}

/// When a rise from the ground begins, in frames, judged by its steep middle, which noise hardly shifts.
/// None unless the heights start low and reach `least`.
std::optional<float> start_of_rise(const std::vector<float>& heights, float least) {
    const float top = std::ranges::max(heights);
    if (top < least || heights.front() > kLowRise * top) {
        return std::nullopt;
    }
    auto above = std::ranges::find_if(heights, [&](float height) { return height > kHighRise * top; });
    const auto crossing = [&](float height) {
        while (above[-1] > height) {
            --above;
        }
        return static_cast<float>(above - heights.begin()) - (*above - height) / (*above - above[-1]);
    };
    const float high = crossing(kHighRise * top);
    const float low = crossing(kLowRise * top);
    return low - kRiseLead * (high - low);
}

/// Noise in a leg's joints swings the foot to and fro as fast as a slow step does, but hardly lifts it.
/// So the ends of a slow swing are taken from the height of the sole.
void refit_slow_edges(const BodyTrack& body, const FootTrack& foot, const std::vector<float>& speed,
                      Flags& planted) {
    const Flags before = planted;
    const auto swings = [&](int frame) { return frame >= 0 && frame < body.frame_count() && !before[frame]; };
    const auto refit = [&](int edge, int outwards, Run ground) {
        const int most = std::min(kMostRefitFrames, ground.size() / 3);
        const auto level_of = [&](int point) {
            std::vector<float> heights(ground.size());
            std::ranges::transform(part(foot.points[point], ground), heights.begin(), &Vec3::y);
            return percentile(heights, 0.3F);
        };
        const std::array levels{level_of(0), level_of(1)};
        std::vector<float> heights;
        int out = -most;
        for (; out <= 0 || (out <= body.frames_for(0.3F) && swings(edge + out * outwards)); ++out) {
            const int frame = edge + out * outwards;
            if (speed[frame] > kSlowSwingOfPace * body.pace_m_s()) {
                return;
            }
            heights.push_back(
                std::min(foot.points[0][frame].y - levels[0], foot.points[1][frame].y - levels[1]));
        }
        const std::optional<float> start = start_of_rise(heights, kLiftLegs * body.leg_m);
        // A swing that the clip cuts short does not show its top.
        const int beyond = edge + out * outwards;
        if (!start || out <= kShortestSwingFrames || beyond < 0 || beyond >= body.frame_count()) {
            return;
        }
        const int gain =
            std::clamp(static_cast<int>(std::floor(*start)) - most, -most, std::min(most, out / 3));
        for (int step = std::min(gain, 0) + 1; step <= std::max(gain, 0); ++step) {
            planted[edge + step * outwards] = gain > 0;
        }
    };
    const int near = body.frames_for(0.6F);
    for (const auto [first, last] : runs_of(before)) {
        refit(first, -1, {first, std::min(first + near, last)});
        refit(last, 1, {std::max(last - near, first), last});
    }
}

/// A walker's heel bears weight before it is still, and the toes after the ball has left. So where one long
/// stance only just meets the next, both are lengthened towards the overlap that a walk has.
void overlap_walking_stances(const BodyTrack& body, Stances& stances) {
    const int shortest = body.frames_for(0.45F);
    const int usual = body.frames_for(0.1F);
    const std::array runs{runs_of(stances[kLeftFoot]), runs_of(stances[kRightFoot])};
    for (const int leg : {kLeftFoot, kRightFoot}) {
        for (const Run leaving : runs[leg]) {
            const auto landing =
                std::ranges::upper_bound(runs[1 - leg], leaving.last - usual, {}, &Run::first);
            if (landing == runs[1 - leg].end() || std::min(leaving.size(), landing->size()) < shortest) {
                continue;
            }
            const int lacking = usual - (leaving.last - landing->first + 1);
            if (lacking <= usual + kMostOverlapFrames) {
                mark(stances[leg],
                     {leaving.last, leaving.last + std::min((lacking + 1) / 2, kMostOverlapFrames)});
                mark(stances[1 - leg],
                     {landing->first - std::min(lacking / 2, kMostOverlapFrames), landing->first});
            }
        }
    }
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

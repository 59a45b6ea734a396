#include "engine/analysis/clip/ground.h"

namespace throng::clips {
namespace {

/// Slower ground than this share of the body's pace is only the creep of planted feet.
constexpr float kSlowestGround = 0.04F;
constexpr float kFloorBlurS = 0.12F;
constexpr float kGroundBlurS = 0.22F;

/// In each frame the velocity of the lowest foot, if that is low enough to be planted.
std::vector<std::optional<Vec2>> low_foot_velocities(const BodyTrack& body) {
    std::vector<std::optional<Vec2>> velocities(body.frame_count());
    std::vector<float> lowest(body.frame_count(), 1);
    for (const FootTrack& foot : body.feet) {
        const std::vector<float> clearance = clearances(foot, body);
        const std::vector<Vec2> sole = sole_velocities(foot, body);
        for (int frame = 0; frame < body.frame_count(); ++frame) {
            if (clearance[frame] < lowest[frame]) {
                lowest[frame] = clearance[frame];
                velocities[frame] = sole[frame];
            }
        }
    }
    return velocities;
}

/// Whether each of the first two feet goes with the ground while low and against it while high, as in a
/// gait, and not as feet that skid under a blow or a fall.
bool treads(const BodyTrack& body, const std::vector<Vec2>& ground) {
    return std::ranges::all_of(std::span(body.feet).first(2), [&](const FootTrack& foot) {
        const std::vector<float> clearance = clearances(foot, body);
        const std::vector<Vec2> sole = sole_velocities(foot, body);
        float carried = 0;
        float expected = 0;
        float swung_m = 0;
        for (int frame = 0; frame < body.frame_count(); ++frame) {
            const float along = dot(sole[frame], ground[frame]);
            if (clearance[frame] < 1) {
                carried += std::min(along, dot(ground[frame], ground[frame]));
                expected += dot(ground[frame], ground[frame]);
            } else {
                swung_m -= along / std::max(length(ground[frame]), 1e-3F) / body.fps;
            }
        }
        return carried > expected / 5 && swung_m > 0.05F * body.leg_m;
    });
}

/// The median of the velocities around each frame.
std::vector<Vec2> usual_velocities(const std::vector<std::optional<Vec2>>& velocities, int reach) {
    const int count = static_cast<int>(velocities.size());
    std::vector<Vec2> usual(count);
    Flags known(count);
    for (int frame = 0; frame < count; frame += std::max(reach / 6, 1)) {
        std::vector<float> xs;
        std::vector<float> zs;
        for (int near = std::max(frame - reach, 0); near <= std::min(frame + reach, count - 1); ++near) {
            if (const std::optional<Vec2>& velocity = velocities[near]) {
                xs.push_back(velocity->x);
                zs.push_back(velocity->z);
            }
        }
        usual[frame] = {median(xs), median(zs)};
        known[frame] = !xs.empty();
    }
    bridge_gaps(usual, known);
    return usual;
}

/// The ground's velocity as the planted feet show it. Through flight it goes on steadily.
std::vector<Vec2> ground_velocities(const BodyTrack& body, const Stances& stances) {
    std::vector<Vec2> velocities(body.frame_count());
    std::vector<float> weights(body.frame_count(), 0);
    for (std::size_t leg = 0; leg < stances.size(); ++leg) {
        const std::vector<Vec2> sole = sole_velocities(body.feet[leg], body);
        for (const Run stance : runs_of(without_edges(stances[leg], body))) {
            for (int frame = stance.first; frame <= stance.last; ++frame) {
                velocities[frame] += sole[frame];
                weights[frame] += 1;
            }
        }
    }
    Flags known(body.frame_count());
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        known[frame] = weights[frame] > 0;
        velocities[frame] = velocities[frame] / std::max(weights[frame], 1.0F);
    }
    // Gaps are bridged between the means of the stances around them, not between their last moments.
    std::vector<Vec2> steady = velocities;
    for (const Run run : runs_of(known)) {
        const int span = std::min(run.size(), body.frames_for(0.5F));
        const auto mean_from = [&](int first) {
            Vec2 sum;
            for (const Vec2 velocity : part(velocities, {first, first + span - 1})) {
                sum += velocity;
            }
            return sum / static_cast<float>(span);
        };
        steady[run.first] = mean_from(run.first);
        steady[run.last] = mean_from(run.last - span + 1);
    }
    bridge_gaps(steady, known);
    return blurred(steady, kGroundBlurS * body.fps);
}

/// The floor's height in each frame. It runs straight from one stance to the next, so jumps keep theirs.
std::vector<float> floor_heights(const BodyTrack& body, const Stances& stances) {
    std::vector<float> floor(body.frame_count(), 0);
    std::vector<float> weights(body.frame_count(), 0);
    const int piece = body.frames_for(1.0F);
    for (std::size_t leg = 0; leg < stances.size(); ++leg) {
        std::vector<float> heights(body.frame_count());
        Flags bears = stances[leg];
        for (int frame = 0; frame < body.frame_count(); ++frame) {
            heights[frame] = body.feet[leg].height(frame);
            // The feet of someone who lies say nothing of the floor.
            bears[frame] &= body.pelvis[frame].position.y - heights[frame] > 0.4F * body.leg_m;
        }
        for (const Run stance : runs_of(bears)) {
            const int pieces = std::max(stance.size() / piece, 1);
            for (int index = 0; index < pieces; ++index) {
                const int size = (stance.size() + pieces - 1) / pieces;
                const int first = std::min(stance.first + index * size, stance.last);
                const Run run{first, std::min(first + size - 1, stance.last)};
                const float level = percentile(part(heights, run), 0.4F);
                for (int frame = run.first; frame <= run.last; ++frame) {
                    weights[frame] += 1;
                    floor[frame] = mix(floor[frame], level, 1 / weights[frame]);
                }
            }
        }
    }
    Flags known(weights.size());
    std::ranges::transform(weights, known.begin(), [](float weight) { return weight > 0; });
    bridge_gaps(floor, known);
    return blurred(floor, kFloorBlurS * body.fps);
}

}  // namespace

std::optional<std::vector<Vec2>> find_running_ground(const BodyTrack& body) {
    const int reach = body.frames_for(0.8F);
    std::vector<Vec2> ground = usual_velocities(low_foot_velocities(body), reach);
    float ground_m = 0;
    for (const Vec2 velocity : ground) {
        ground_m += length(velocity) / body.fps;
    }
    float body_m = 0;
    const int last = body.frame_count() - 1;
    for (int frame = 0; frame < last; frame += 2 * reach) {
        body_m += length(body.placement(std::min(frame + 2 * reach, last)).position -
                         body.placement(frame).position);
    }
    const float duration_s = static_cast<float>(body.frame_count()) / body.fps;
    const bool runs = ground_m > kSlowestGround * body.pace_m_s() * duration_s && ground_m > body.leg_m / 2;
    return runs && body_m < ground_m / 2 && treads(body, ground) ? std::optional(std::move(ground))
                                                                 : std::nullopt;
}

std::vector<Transform> moves_to_ground(const BodyTrack& body, const Stances& stances, bool in_place) {
    const std::vector<float> floor = floor_heights(body, stances);
    const std::vector<Vec2> ground =
        in_place ? ground_velocities(body, stances) : std::vector<Vec2>(floor.size());
    std::vector<Transform> moves(floor.size());
    Vec2 travelled;
    for (std::size_t frame = 0; frame < floor.size(); ++frame) {
        if (frame > 0) {
            travelled -= (ground[frame - 1] + ground[frame]) / (2 * body.fps);
        }
        moves[frame].position = at_height(travelled, -floor[frame]);
    }
    return moves;
}

Flags without_edges(const Flags& planted, const BodyTrack& body) {
    Flags settled(planted.size());
    for (const Run stance : runs_of(planted)) {
        const int edge = std::min(stance.size() / 4, body.frames_for(0.07F));
        mark(settled, {stance.first + edge, stance.last - edge});
    }
    return settled;
}

std::vector<float> foot_speeds(const FootTrack& foot, float fps) {
    const std::vector<Vec3> heel = rates(foot.points[0], fps);
    const std::vector<Vec3> ball = rates(foot.points[1], fps);
    std::vector<float> speeds(heel.size());
    for (std::size_t frame = 0; frame < speeds.size(); ++frame) {
        speeds[frame] = std::min(length(on_ground(heel[frame])), length(on_ground(ball[frame])));
    }
    return speeds;
}

}  // namespace throng::clips

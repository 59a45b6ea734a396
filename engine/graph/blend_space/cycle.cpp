#include "engine/graph/blend_space/cycle.h"

namespace throng {
namespace {

constexpr float kSlowestTravel = 0.12F;  ///< Leg lengths a second.
constexpr float kTightestCircle = 0.2F;  ///< Leg lengths of radius. A tighter turn is on the spot.
/// A runner's foot is planted for less than the first share of the time. Hand-keyed walks can be as light
/// on their feet, so one that is not far below it must be fast for its legs too.
constexpr float kRunningDuty = 0.46F;
constexpr float kSurelyRunningDuty = 0.3F;
constexpr float kRunningFroude = 0.3F;
constexpr float kShortestStep = 0.15F;  ///< Of its stride.
/// The share of a stance after which the foot passes under the body.
constexpr float kStanceMiddle = 0.45F;

struct Stance {
    int down = 0;
    int up = 0;  ///< May lie in the next lap.
};

std::vector<Stance> find_stances(const Motion& loop, int leg) {
    const int lap = loop.frame_count() - 1;
    std::vector<Stance> stances;
    for (int frame = 0; frame < lap; ++frame) {
        if (is_planted(loop, frame, leg) && !is_planted(loop, (frame + lap - 1) % lap, leg)) {
            int up = frame;
            while (is_planted(loop, up % lap, leg)) {
                ++up;
            }
            stances.push_back({frame, up});
        }
    }
    return stances;
}

/// The stance after the one at `index`, which may be the first one's next lap.
Stance next_stance(const std::vector<Stance>& stances, std::size_t index, int lap) {
    return index + 1 < stances.size() ? stances[index + 1]
                                      : Stance{stances.front().down + lap, stances.front().up + lap};
}

/// The first frame of a range at which a foot lands or lifts, or the range's end.
int find_change(const Motion& loop, int leg, bool to_planted, int after, int end) {
    const int lap = loop.frame_count() - 1;
    int frame = after + 1;
    while (frame < end && (is_planted(loop, frame % lap, leg) != to_planted ||
                           is_planted(loop, (frame - 1) % lap, leg) == to_planted)) {
        ++frame;
    }
    return frame;
}

CycleStep make_step(const Cycle& cycle, int leg, int start, int end) {
    const int lifting = cycle.gait == GaitKind::running ? leg : 1 - leg;
    const int lift = find_change(*cycle.motion, lifting, false, start, end);
    const auto frames = static_cast<float>(end - start);
    const float lift_off = lift < end ? static_cast<float>(lift - start) / frames : 0;
    return {static_cast<float>(start), frames, lift_off, lift_off / (1 - lift_off)};
}

/// A stride in which the right foot does not land in its turn, as in a gallop, is cut in half.
std::vector<CycleStep> find_steps(const Cycle& cycle) {
    const int lap = cycle.motion->frame_count() - 1;
    const std::vector<Stance> left = find_stances(*cycle.motion, kLeftFoot);
    std::vector<CycleStep> steps;
    for (std::size_t index = 0; index < left.size(); ++index) {
        const int start = left[index].down;
        const int end = next_stance(left, index, lap).down;
        int middle = find_change(*cycle.motion, kRightFoot, true, start, end);
        if (static_cast<float>(std::min(middle - start, end - middle)) <
            kShortestStep * static_cast<float>(end - start)) {
            middle = (start + end) / 2;
        }
        steps.push_back(make_step(cycle, kLeftFoot, start, middle));
        steps.push_back(make_step(cycle, kRightFoot, middle, end));
    }
    if (steps.empty() && cycle.gait != GaitKind::standing) {
        return {{0, cycle.lap_frames / 2}, {cycle.lap_frames / 2, cycle.lap_frames / 2}};
    }
    return steps;
}

/// It keeps time through a stance, and a cubic that joins it smoothly takes it back through the swing.
void fill_stance_times(Cycle& cycle, int leg) {
    const int lap = cycle.motion->frame_count() - 1;
    const std::vector<Stance> stances = find_stances(*cycle.motion, leg);
    for (std::size_t index = 0; index < stances.size(); ++index) {
        const Stance now = stances[index];
        const Stance next = next_stance(stances, index, lap);
        const auto planted = static_cast<float>(now.up - now.down);
        const auto swing = static_cast<float>(next.down - now.up);
        const float way_back =
            (1 - kStanceMiddle) * planted + swing + kStanceMiddle * static_cast<float>(next.up - next.down);
        for (int frame = now.down; frame < next.down; ++frame) {
            const auto since = static_cast<float>(frame - now.down);
            cycle.frames[frame % lap].stance_times[leg] =
                (since - kStanceMiddle * planted - way_back * smoothstep(0, swing, since - planted)) *
                kTickSeconds;
        }
    }
}

}  // namespace

Going measure_going(const Motion& motion, int first, int last, const Rig& rig) {
    Going going;
    float duty = 0;
    const auto frames = static_cast<float>(last - first);
    for (int frame = first; frame < last; ++frame) {
        const Placement step = relative(motion.root[frame], motion.root[frame + 1]);
        going.velocity += rotate(step.position, -step.heading / 2) * (kTickHz / frames);
        for (const int leg : {kLeftFoot, kRightFoot}) {
            duty += is_planted(motion, frame, leg) ? 0.5F / frames : 0;
        }
    }
    going.turn_rad_s = (motion.root[last].heading - motion.root[first].heading) * kTickHz / frames;
    const float slowest = std::max(kSlowestTravel, kTightestCircle * std::abs(going.turn_rad_s));
    if (length(going.velocity) > slowest * rig.leg_length_m) {
        const bool is_fast =
            dot(going.velocity, going.velocity) > kRunningFroude * kGravity * rig.leg_length_m;
        const bool runs = duty > 0 && duty < (is_fast ? kRunningDuty : kSurelyRunningDuty);
        going.gait = runs ? GaitKind::running : GaitKind::walking;
    }
    return going;
}

Cycle measure_cycle(std::shared_ptr<const Motion> loop, const Rig& rig) {
    Cycle cycle{measure_going(*loop, 0, loop->frame_count() - 1, rig)};
    const int lap = loop->frame_count() - 1;
    cycle.speed_m_s = length(cycle.velocity);
    cycle.lap_frames = static_cast<float>(lap);
    for (int frame = 0; frame < lap; ++frame) {
        const int before = (frame + lap - 1) % lap;
        cycle.frames.push_back({relative(loop->root[before], loop->root[before + 1]),
                                loop->locks_feet ? loop->contacts[frame] : std::uint8_t{0}});
    }
    cycle.motion = std::move(loop);
    // An idle that shifts a foot now and then has no stride to keep in step with.
    if (cycle.gait != GaitKind::standing || std::abs(cycle.turn_rad_s) > kSlowestSpin) {
        cycle.steps = find_steps(cycle);
        for (int leg = 0; leg < std::ssize(rig.legs); ++leg) {
            fill_stance_times(cycle, leg);
        }
    }
    cycle.stride_frames =
        cycle.steps.empty() ? 0 : 2 * cycle.lap_frames / static_cast<float>(cycle.steps.size());
    cycle.frames.resize(lap + 2);
    cycle.frames[lap] = cycle.frames[0];
    cycle.frames[lap + 1] = cycle.frames[1];
    return cycle;
}

}  // namespace throng

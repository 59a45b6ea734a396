#include "engine/export/kit/cycle_player.h"

#include "engine/export/kit/kit_clips.h"
#include "engine/graph/blend_space/blend_mix.h"

namespace throng {
namespace {

constexpr int kShortestStrideTicks = 12;
constexpr int kLongestStrideTicks = 4 * kTickHz;
/// A stride that misses the speed asked for by less than this share is made to meet it.
constexpr float kMostSpeedCorrection = 0.15F;

BlendSpace in_step_copy(const BlendSpace& space) {
    BlendOptions options = space.options();
    options.sync = options.lock_feet = true;
    return {space.rig(), space.axes(), space.samples(), space.islands(), options};
}

/// A sample of several strides does not come back to its pose after one. The gap is spread over the lap.
void close_lap(Clip& poses) {
    const int last = poses.frame_count() - 1;
    for (int joint = 0; joint < poses.joint_count; ++joint) {
        const Transform start = poses.frame(0)[joint];
        const Transform end = poses.frame(last)[joint];
        const Vec3 turn = to_rotation_vector(start.rotation * inverse(end.rotation));
        for (int frame = 1; frame <= last; ++frame) {
            const float share = static_cast<float>(frame) / static_cast<float>(last);
            Transform& key = poses.frame(frame)[joint];
            key = {normalized(from_rotation_vector(turn * share) * key.rotation),
                   key.position + (start.position - end.position) * share};
        }
    }
}

/// One stride of such a sample goes a little faster or slower than all of them together, too.
void meet_motion(const CyclePlace& place, Motion& motion) {
    const auto ticks = static_cast<float>(motion.frame_count() - 1);
    const Vec2 wanted = heading_direction(radians(place.direction_deg)) * (place.speed_m_s * kTickSeconds);
    const Vec2 miss = wanted - own_travel(motion) / ticks;
    if (place.speed_m_s > 0 && length(miss) > kMostSpeedCorrection * length(wanted)) {
        return;
    }
    const float turn_miss = radians(place.turn_deg_s) * kTickSeconds - motion.root.back().heading / ticks;
    const std::vector<Placement> root = motion.root;
    for (std::size_t frame = 1; frame < root.size(); ++frame) {
        const Placement step = relative(root[frame - 1], root[frame]);
        motion.root[frame] =
            motion.root[frame - 1] * Placement{step.position + miss, step.heading + turn_miss};
    }
}

}  // namespace

CyclePlayer::CyclePlayer(const BlendSpace& space, const Character& character)
    : character_(character),
      locks_feet_(space.options().lock_feet),
      space_(in_step_copy(space)),
      player_(space_),
      retargeter_(space.rig(), character.rig, character.retarget) {}

int CyclePlayer::stride_ticks(const CyclePlace& place) const {
    const BlendRequest request = request_for(place);
    BlendState state = player_.start(request, {});
    PoseProgram program;
    if (!player_.play(request, {}, state, program).gait) {
        return 0;
    }
    const float ticks = BlendMix(space_, state).stride_frames / (state.rate.value * request.tempo);
    return std::clamp(2 * static_cast<int>(std::lround(ticks / 2)), kShortestStrideTicks,
                      kLongestStrideTicks);
}

Motion CyclePlayer::record(const CyclePlace& place, int ticks) const {
    const BlendRequest request = request_for(place);
    const auto cue_at = [ticks](int tick) {
        const auto lap = static_cast<float>(ticks);
        return ticks == 0
                   ? Cue{}
                   : Cue{.gait = Gait{static_cast<float>(tick % ticks) / lap, kTickHz / lap}, .follow = true};
    };
    BlendState state = player_.start(request, cue_at(0));
    const int last = ticks > 0 ? ticks : standing_ticks(state);
    const Skeleton& skeleton = character_.rig.skeleton;
    Motion motion{
        .poses = {.fps = kTickHz, .joint_count = skeleton.size()}, .loops = true, .locks_feet = locks_feet_};
    motion.poses.keys.resize(static_cast<std::size_t>(last + 1) * skeleton.size());
    PoseProgram program;
    for (int tick = 0; tick <= last; ++tick) {
        program.clear();
        const NodeOutput output = player_.play(request, cue_at(tick), state, program);
        const PoseSpan played = program.run(space_.rig().skeleton.size());
        const PoseSpan pose = motion.poses.frame(tick);
        local_to_model(space_.rig().skeleton, played, played);
        retargeter_.apply(played, pose);
        model_to_local(skeleton, pose, pose);
        const Placement step{output.step.position * retargeter_.stride_scale(), output.step.heading};
        motion.root.push_back(tick == 0 ? Placement() : motion.root.back() * step);
        motion.contacts.push_back(tick == last ? motion.contacts.front() : output.contacts);
        motion.phase.push_back(ticks > 0 ? static_cast<float>(tick) / static_cast<float>(ticks) : 0);
    }
    close_lap(motion.poses);
    if (space_.options().warp && space_.axis(AxisKind::speed) >= 0) {
        meet_motion(place, motion);
    }
    settle_feet(motion, character_.rig);
    return motion;
}

BlendRequest CyclePlayer::request_for(const CyclePlace& place) const {
    const float speed = place.speed_m_s / speed_scale();
    const float turn = place.turn_deg_s / retargeter_.tempo();
    const Vec2 way = heading_direction(radians(place.direction_deg));
    const bool is_backwards = space_.axis(AxisKind::direction) < 0 && way.z < -0.5F;
    BlendRequest request{place.free,
                         {way * (space_.axis(AxisKind::speed) < 0 ? 1 : speed), radians(turn)},
                         retargeter_.tempo()};
    for (std::size_t axis = 0; axis < space_.axes().size(); ++axis) {
        const std::array by_kind{is_backwards ? -speed : speed, turn, place.direction_deg, place.free[axis]};
        request.point[axis] = by_kind[static_cast<std::size_t>(space_.axes()[axis].kind)];
    }
    return request;
}

int CyclePlayer::standing_ticks(const BlendState& state) const {
    const auto* heaviest = std::max_element(
        state.parts.data(), state.parts.data() + state.part_count,
        [](const BlendState::Part& a, const BlendState::Part& b) { return a.weight.value < b.weight.value; });
    const float ticks = space_.samples()[heaviest->sample].cycle.lap_frames / retargeter_.tempo();
    return std::max(static_cast<int>(std::lround(ticks)), 1);
}

Vec2 own_travel(const Motion& motion) {
    Vec2 travel;
    for (std::size_t frame = 1; frame < motion.root.size(); ++frame) {
        travel += relative(motion.root[frame - 1], motion.root[frame]).position;
    }
    return travel;
}

}  // namespace throng

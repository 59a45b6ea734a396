#include "engine/matching/matching_node.h"

#include "engine/core/quick_math.h"
namespace throng {
namespace {

/// Poses tried at random for a start that suits the course. A full search would put a crowd in step.
constexpr int kStartTrials = 96;
/// A jump never goes back less than this in its own clip, or an agent could circle over a few frames.
constexpr int kShortestRepeat = kTickHz / 2;
constexpr int kShortestSkip = kTickHz / 6;
/// Below this cost a match is as good as any, and a jump would only add blending.
constexpr float kNegligibleCost = 0.01F;
/// Right after a jump, the next must be this much better again. Two clips could otherwise hand an agent
/// back and forth, so that neither gets to take a step.
constexpr float kSecondJumpShare = 0.4F;
constexpr float kRateResponse = 0.08F;  ///< The share of a change of play rate that is taken up each tick.
constexpr float kOutOfStepCost = 10;    ///< For a whole stride, squared.
/// Steering may turn a body that has no turning clips this many times faster than a walker who has them.
constexpr float kStraightSteering = 2.2F;
constexpr float kRunningSteering = 1.5F;  ///< A runner has less time to get round others.
constexpr float kTurnRoom = 1.5F;  ///< A query asks for up to so many times the widest turn of the clips.
/// A blend is drawn out until it accelerates no hand or foot by more than this, in m/s², plus so much for
/// each m/s of travel.
constexpr float kMostBlendPull = 50;
constexpr float kBlendPullForSpeed = 10;
constexpr float kMostBlendStretch = 2.5F;
constexpr float kUnderWay = 0.35F;  ///< Metres a second.
constexpr float kOnCoursePoseShare = 0.01F;

/// A short way back in a clip's mirror image repeats those frames as much as a jump in the clip itself.
bool repeats_in_mirror(const MotionSet& motions, PoseAddress from, PoseAddress to) {
    return motions.entries[to.entry].clip == motions.entries[from.entry].clip && to.frame <= from.frame &&
           to.frame > from.frame - kShortestRepeat;
}

/// The pace that the course asks for, in the motions' units.
float asked_pace(const AgentContext& context) {
    const Course& course = context.course;
    return std::sqrt(std::max(dot(course.velocity, course.velocity),
                              dot(course.intent.velocity, course.intent.velocity))) /
           (context.stride_scale * context.tempo);
}

float steering_share(const FeatureDatabase& database, float pace) {
    return mix(kStraightSteering, database.is_run(pace) ? kRunningSteering : 1,
               smoothstep(radians(20), radians(110), database.widest_turn(pace)));
}

/// The half-life with which a blend pulls no harder than this at a hand or foot.
float gentle_half_life(const PoseGap& gap, float most_m_s2) {
    // A spring of rate w starts with the acceleration w² distance + 2 w speed, and halves in 1.68 / w.
    constexpr float kHalfWay = 1.68F;
    return kHalfWay * (gap.speed_m_s + std::sqrt(square(gap.speed_m_s) + gap.distance_m * most_m_s2)) /
           most_m_s2;
}

/// Whether the course is well under way while the motion goes on standing, or stops while it goes on walking.
bool ignores_course(const AgentContext& context, const Motion& motion, float frame) {
    const float speed = length(context.course.velocity);
    const float wished = length(context.course.intent.velocity);
    const float least = kUnderWay * context.stride_scale;
    if (wished == 0) {
        const float later = frame + kTickHz;
        const float goes_on =
            length(root_motion(motion, later, later + kTickHz, context.stride_scale).position);
        return goes_on > least && speed < 0.8F * goes_on * context.tempo;
    }
    const Placement next_second = root_motion(motion, frame, frame + kTickHz, context.stride_scale);
    return speed > least && wished > 0.9F * speed && length(next_second.position) < 0.2F * speed &&
           std::abs(next_second.heading) < radians(20);
}

/// Among some rows spread over the database, the one that goes most as the query asks, with little heed to
/// its pose. It is the playing one unless another is far better.
int row_on_course(const FeatureDatabase& database, std::span<const float> query, int playing, int agent) {
    const auto cost_of = [&](int row) {
        const auto costs = database.cost_by_term(query, row);
        return costs[0] + costs[1] + kOnCoursePoseShare * (costs[3] + costs[4]);
    };
    const std::vector<int>& landings = database.landings();
    const std::size_t stride = landings.size() / kStartTrials + 1;
    std::pair best{0.7F * cost_of(playing), playing};
    for (std::size_t index = agent % stride; index < landings.size(); index += stride) {
        best = std::min(best, {cost_of(landings[index]), landings[index]});
    }
    return best.second;
}

}  // namespace

MatchingNode::MatchingNode(std::shared_ptr<const FeatureDatabase> database, const MatchingSettings& settings)
    : database_(std::move(database)), motions_(&database_->motions()), settings_(settings) {}

int MatchingNode::row_at(int entry, float frame) const {
    return database_->row_of({entry, static_cast<int>(quick_round(shown_frame(motion_of(entry), frame)))});
}

void MatchingNode::write_query(const AgentContext& context, int row, float delay_s, const Placement& moved,
                               std::span<float> query) const {
    const Course course = context.course.after(delay_s);
    const float heading = context.placement.heading + moved.heading;
    const Vec2 forward = quick_direction(heading);
    const std::span<const float> times = database_->sample_times();
    const float pace = asked_pace(context);
    const float widest = kTurnRoom * database_->widest_turn(pace);
    std::array<Placement, kMaxTrajectorySamples> future;
    for (std::size_t sample = 0; sample < times.size(); ++sample) {
        const float seconds = times[sample] / context.tempo;
        future[sample] = {to_local(course.travel(seconds), forward) / context.stride_scale,
                          course.after(seconds).heading - heading};
        // Standing still is the nearest match to a turn that no clip makes, so that part is left to steering.
        if (const float turn = wrap_angle(future[sample].heading); std::abs(turn) > widest) {
            future[sample] = Placement{{}, std::copysign(widest, turn) - turn} * future[sample];
        }
    }
    database_->make_query(row, pace, std::span(future).first(times.size()), query);
}

void MatchingNode::enter(const AgentContext& context, const Cue& cue) const {
    MatchingState& state = state_of(context) = {};
    const std::vector<int>& landings = database_->landings();
    const std::span<float> query = std::span(state.query).first(database_->table().dimensions);
    write_query(context, landings.front(), 0, {}, query);
    float least = std::numeric_limits<float>::infinity();
    state.playing_row = landings.front();
    for (int trial = 0; trial < kStartTrials; ++trial) {
        const int row = landings[context.random.below(static_cast<int>(landings.size()))];
        const auto costs = database_->cost_by_term(query, row);
        const PoseAddress pose = database_->address_of(row);
        const float out_of_step =
            cue.gait ? std::remainder(motion_of(pose.entry).phase[pose.frame] - cue.gait->phase, 1.0F) : 0;
        if (const float cost = costs[0] + costs[1] + kOutOfStepCost * square(out_of_step); cost < least) {
            least = cost;
            state.playing_row = row;
        }
    }
    write_query(context, state.playing_row, 0, {}, query);
    const PoseAddress start = database_->address_of(state.playing_row);
    state.entry = start.entry;
    state.frame = static_cast<float>(start.frame);
}

bool MatchingNode::resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const {
    const auto* old_node = static_cast<const MatchingNode*>(&earlier);
    const MatchingState& old_state = old_node->state_in<MatchingState>(earlier_block);
    if (old_node->database_ == database_) {
        state_in<MatchingState>(block) = old_state;
        return true;
    }
    const MotionEntry& playing = old_node->motions_->entries[old_state.entry];
    const auto same =
        std::find_if(motions_->entries.begin(), motions_->entries.end(), [&](const MotionEntry& entry) {
            return entry.clip == playing.clip && entry.mirrored == playing.mirrored &&
                   entry.name == playing.name;
        });
    if (same == motions_->entries.end()) {
        return false;
    }
    MatchingState& state = state_in<MatchingState>(block) = {};
    state.entry = static_cast<int>(same - motions_->entries.begin());
    const Motion& motion = *same->motion;
    state.frame =
        shown_frame(motion, (playing.motion->source_time_s(old_state.frame) - motion.source_start_s) /
                                motion.source_step_s);
    state.rate = old_state.rate;
    state.playing_row = row_at(state.entry, state.frame);
    const std::span<const float> row = database_->table().row(state.playing_row);
    std::copy(row.begin(), row.end(), state.query.begin());
    return true;
}

void MatchingNode::ask(const AgentContext& context, int delay_ticks) const {
    MatchingState& state = state_of(context);
    if (!is_playing(context) || state.search != MatchingState::Search::none) {
        return;
    }
    const float frames_per_tick = state.rate * context.tempo;
    const float frame = state.frame + frames_per_tick * static_cast<float>(delay_ticks);
    const int row = row_at(state.entry, frame);
    const bool runs_out = static_cast<float>(database_->frames_left(row)) < 3 * frames_per_tick ||
                          database_->frames_left(row_at(state.entry, state.frame)) == 0;
    if (!runs_out && (context.tick + context.agent) % settings_.search_interval_ticks != 0) {
        return;
    }
    const Motion& motion = motion_of(state.entry);
    const std::span<float> query = std::span(state.query).first(database_->table().dimensions);
    const float delay_s = kTickSeconds * static_cast<float>(delay_ticks);
    const Placement moved = root_motion(motion, state.frame, frame, context.stride_scale);
    write_query(context, row, delay_s, moved, query);
    // With no clip that starts or stops, strides are so unlike standing that neither would lead to the other.
    if (ignores_course(context, motion, frame)) {
        write_query(context, row_on_course(*database_, query, row, context.agent), delay_s, moved, query);
    }

    state.filter = database_->filter();
    const int first_row = database_->row_of({state.entry, 0});
    state.filter.skip_begin = std::max(row - kShortestRepeat, first_row);
    state.filter.skip_end = std::min(row + kShortestSkip, first_row + motion.frame_count());
    const std::vector<int>& landings = database_->landings();
    if (!runs_out) {
        const float playing_cost = pose_cost(query, database_->table().row(row));
        state.filter.cost_limit = playing_cost * (1 - settings_.keep_playing) *
                                      (state.answer.pose != kNoPose ? kSecondJumpShare : 1) -
                                  kNegligibleCost;
    } else if (landings.front() >= state.filter.skip_begin && landings.back() < state.filter.skip_end) {
        state.filter.skip_end = state.filter.skip_begin;  // There is nowhere else to go.
    }
    state.playing_row = row;
    state.searched_at = context.tick;
    state.answer = {};
    state.search = MatchingState::Search::asked;
}

bool MatchingNode::take_answer(const AgentContext& context, MatchingState& state) const {
    state.search = MatchingState::Search::none;
    if (state.answer.pose == kNoPose) {
        return false;
    }
    const PoseAddress left{state.entry, state.playing_row - database_->row_of({state.entry, 0})};
    const PoseAddress landing = database_->address_of(state.answer.pose);
    if (std::isfinite(state.filter.cost_limit) && repeats_in_mirror(*motions_, left, landing)) {
        state.answer = {};
        return false;
    }
    PoseGap gap = database_->gap_between(left, landing);
    gap.speed_m_s *= state.rate * context.tempo;
    const float gentle =
        gentle_half_life(gap, kMostBlendPull + kBlendPullForSpeed * length(context.course.velocity));
    state.blend_stretch = std::clamp(gentle / settings_.blend_half_life_s, 1.0F, kMostBlendStretch);
    state.entry = landing.entry;
    state.frame = static_cast<float>(landing.frame);
    return true;
}

NodeOutput MatchingNode::update(const AgentContext& context, const Cue& /*cue*/, PoseProgram& program) const {
    MatchingState& state = state_of(context);
    const bool jumped = state.search == MatchingState::Search::answered && take_answer(context, state);
    const Motion& motion = motion_of(state.entry);
    const float look_frames = kLookAheadSeconds * kTickHz * context.tempo;
    const Placement ahead = root_motion(motion, state.frame, state.frame + look_frames, context.stride_scale);

    // The play rate makes up the difference between the clip's speed and the course's. The slack keeps it
    // near 1 when both are slow.
    const float slack = 0.02F * context.stride_scale;
    const float wanted_rate =
        (length(context.course.travel(kLookAheadSeconds)) + slack) / (length(ahead.position) + slack);
    state.rate =
        mix(state.rate, std::clamp(wanted_rate, 1 - kMostRateChange, 1 + kMostRateChange), kRateResponse);

    const float frames_per_tick = state.rate * context.tempo;
    const Placement step =
        root_motion(motion, state.frame, state.frame + frames_per_tick, context.stride_scale);
    state.frame = shown_frame(motion, state.frame + frames_per_tick);
    program.sample(motion, state.frame, frames_per_tick);
    const bool locks_feet = settings_.lock_feet && motion.locks_feet;
    return {.step = step,
            .ahead = {ahead.position * state.rate, ahead.heading * state.rate},
            .contacts =
                locks_feet ? motion.contacts[static_cast<int>(quick_round(state.frame))] : std::uint8_t{0},
            .gait = gait_at(motion, state.frame, frames_per_tick),
            .progress = 1,
            .steerable = steering_share(*database_, asked_pace(context)),
            .jumped = jumped,
            .blend_half_life_s = settings_.blend_half_life_s * state.blend_stretch};
}

std::vector<const MatchingNode*> matching_nodes(const CompiledGraph& graph) {
    std::vector<const MatchingNode*> matchers;
    for (const std::unique_ptr<PoseNode>& node : graph.pose_nodes()) {
        if (const auto* matcher = dynamic_cast<const MatchingNode*>(node.get())) {
            matchers.push_back(matcher);
        }
    }
    return matchers;
}

}  // namespace throng

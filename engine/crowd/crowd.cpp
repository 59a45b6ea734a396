// Making a crowd, changing its cast, and asking about it. The tick is in crowd_tick.cpp.
#include "engine/crowd/crowd.h"

#include <utility>

#include "engine/core/hash.h"
#include "engine/crowd/scenarios.h"

namespace throng {
namespace {

constexpr float kLeastRadius = 0.25F;
constexpr float kRadiusForHeight = 0.14F;

}  // namespace

Crowd::Crowd(Cast cast, const CrowdSettings& settings, std::shared_ptr<SearchDevice> device,
             CrowdOptions options)
    : settings_(settings), options_(options), device_(std::move(device)) {
    recast(std::move(cast), settings.agents);
}

AgentContext Crowd::context_of(int agent) const {
    const Retargeter& retargeter = posers_[member_of(agent)].retargeter();
    return {agents_.course[agent],
            agents_.placement[agent],
            retargeter.stride_scale(),
            retargeter.tempo(),
            ticks_,
            agent,
            agents_.random[agent],
            &graph_blocks_[agent * graph_stride_]};
}

Gaits Crowd::gaits_of(int agent) const {
    const Retargeter& retargeter = posers_[member_of(agent)].retargeter();
    return {*repertoire(agent).motions, retargeter.stride_scale() * retargeter.tempo()};
}

void Crowd::lay_out_rows() {
    posers_.clear();
    for (const CastMember& member : cast_.members) {
        posers_.emplace_back(cast_.repertoires[member.repertoire].motions->rig, member.character);
    }
    graph_stride_ = 0;
    for (const Repertoire& repertoire : cast_.repertoires) {
        graph_stride_ = std::max(graph_stride_, repertoire.graph->block_bytes());
    }
    const int count = settings_.agents;
    agents_.resize(count);
    intents_.resize(count);
    pushes_.resize(count);
    animation_.resize(count);
    root_states_.resize(count);
    pose_states_.resize(count);
    graph_blocks_.assign(count * graph_stride_, {});
    first_joints_.assign(1, 0);
    for (int agent = 0; agent < count; ++agent) {
        const Rig& rig = cast_.members[member_of(agent)].character.rig;
        first_joints_.push_back(first_joints_.back() + rig.skeleton.size());
        agents_.radius[agent] = std::max(kLeastRadius, kRadiusForHeight * rig.height_m);
        agents_.slowest_gait[agent] = gaits_of(agent).nearest(0);
    }
    joints_.resize(first_joints_.back());
}

void Crowd::spawn(int agent) {
    Random& random = agents_.random[agent] = Random(settings_.seed, agent);
    Start start = start_of(settings_, agent, gaits_of(agent), random);
    if (options_.drive) {
        start = {{start.placement.position, 0}, {.drive = options_.drive}};
    }
    agents_.placement[agent] = start.placement;
    agents_.errand[agent] = start.errand;
    agents_.course[agent] = Course::steady(start.errand.wish);
    agents_.velocity[agent] = start.errand.wish.velocity;
    root_states_[agent] = {};
    pose_states_[agent] = PoseState(repertoire(agent).motions->rig.skeleton.size());
    repertoire(agent).graph->start(context_of(agent).block);
}

void Crowd::recast(Cast cast, int agent_count) {
    collect_searches(Parallel());
    const bool keeps_layout = settings_.scenario == Scenario::wander || agent_count == settings_.agents;
    const int staying = keeps_layout ? std::min(agents_.size(), agent_count) : 0;
    const Cast old_cast = std::exchange(cast_, std::move(cast));
    std::vector<std::byte> old_blocks = std::move(graph_blocks_);
    const std::size_t old_stride = graph_stride_;
    settings_.agents = agent_count;
    lay_out_rows();

    for (int agent = 0; agent < staying; ++agent) {
        const CastMember& old_member = old_cast.members[agent % old_cast.members.size()];
        const Repertoire& old = old_cast.repertoires[old_member.repertoire];
        const Repertoire& now = repertoire(agent);
        if (old.motions->rig.skeleton.parents == now.motions->rig.skeleton.parents) {
            now.graph->resume(*old.graph, &old_blocks[agent * old_stride], context_of(agent).block);
        } else {
            now.graph->start(context_of(agent).block);
            pose_states_[agent] = PoseState(now.motions->rig.skeleton.size());
        }
        if (old_member.character.id != cast_.members[member_of(agent)].character.id) {
            pose_states_[agent].feet = {};
        }
        recast_at_ = old.graph == now.graph ? recast_at_ : ticks_;
    }
    for (int agent = staying; agent < agent_count; ++agent) {
        spawn(agent);
    }
    open_queues();
}

void Crowd::set_device(std::shared_ptr<SearchDevice> device) {
    collect_searches(Parallel());
    device_ = std::move(device);
    device_failure_.reset();
    open_queues();
}

void Crowd::open_queues() {
    matchers_.clear();
    for (int index = 0; index < std::ssize(cast_.repertoires); ++index) {
        for (const MatchingNode* node : matching_nodes(*cast_.repertoires[index].graph)) {
            matchers_.push_back(
                {index, node, std::make_unique<SearchQueue>(*node, *device_, agents_.size())});
        }
    }
}

void Crowd::drive(int agent, std::optional<Drive> drive) {
    if (agent >= 0 && agent < agents_.size()) {
        agents_.errand[agent].drive = drive;
    }
}

void Crowd::set_parameter(int agent, Id parameter, const Numbers& value) {
    for (int other = 0; other < agents_.size(); ++other) {
        const int index =
            agent == other || agent == kEveryAgent ? repertoire(other).graph->parameter_index(parameter) : -1;
        if (index >= 0) {
            context_of(other).parameter(index) = value;
        }
    }
}

PoseView Crowd::pose(int agent) const {
    return joints().subspan(first_joints_[agent], first_joints_[agent + 1] - first_joints_[agent]);
}

std::vector<NodeActivity> Crowd::activities(int agent) const {
    return repertoire(agent).graph->activities(context_of(agent));
}

std::optional<Numbers> Crowd::probe(int agent, Id node) const {
    const PoseNode* found = repertoire(agent).graph->find_node(node);
    const AgentContext context = context_of(agent);
    return found != nullptr && found->is_playing(context) ? std::optional(found->probe(context))
                                                          : std::nullopt;
}

bool Crowd::explain(int agent, MatchReport& report) const {
    const AgentContext context = context_of(agent);
    for (const Matcher& matcher : matchers_) {
        if (matcher.repertoire == repertoire_of(agent) && matcher.node->is_playing(context)) {
            matcher.node->explain(context, report);
            return true;
        }
    }
    return false;
}

std::vector<const MatchingNode*> Crowd::matchers() const {
    std::vector<const MatchingNode*> nodes(matchers_.size());
    std::transform(matchers_.begin(), matchers_.end(), nodes.begin(),
                   [](const Matcher& matcher) { return matcher.node; });
    return nodes;
}

int Crowd::database_poses() const {
    int poses = 0;
    for (const Repertoire& repertoire : cast_.repertoires) {
        for (const MotionEntry& entry : repertoire.motions->entries) {
            poses += entry.motion->frame_count();
        }
    }
    return poses;
}

std::string Crowd::state_hash() const {
    return Hash()
        .add_bytes(std::as_bytes(std::span(agents_.placement)))
        .add_bytes(std::as_bytes(joints()))
        .hex();
}

}  // namespace throng

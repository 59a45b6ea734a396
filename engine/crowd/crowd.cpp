// Making a crowd, changing its cast, and asking about it. The tick is in crowd_tick.cpp.
#include "engine/crowd/crowd.h"

#include "engine/core/hash.h"
#include "engine/crowd/scenarios.h"
#include "engine/graph/compiled_graph.h"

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

Crowd::~Crowd() = default;

const PoseNode& Crowd::node_of(int agent) const {
    return cast_.repertoires[repertoire_of(agent)].graph->output();
}

std::span<JointOffset> Crowd::offsets_of(int agent) {
    const Rig& rig = cast_.repertoires[repertoire_of(agent)].motions->rig;
    return std::span(offsets_).subspan(agent * offset_stride_, rig.skeleton.size());
}

AgentContext Crowd::context_of(int agent) const {
    const Retargeter& retargeter = posers_[member_of(agent)].retargeter();
    return {agents_.course[agent],
            agents_.placement[agent],
            retargeter.stride_scale(),
            retargeter.tempo(),
            ticks_,
            agent};
}

Gaits Crowd::gaits_of(int agent) const {
    const Retargeter& retargeter = posers_[member_of(agent)].retargeter();
    return {*cast_.repertoires[repertoire_of(agent)].motions, retargeter.stride_scale() * retargeter.tempo()};
}

void Crowd::lay_out_rows() {
    posers_.clear();
    for (const CastMember& member : cast_.members) {
        posers_.emplace_back(cast_.repertoires[member.repertoire].motions->rig, member.character);
    }
    matchers_.clear();
    graph_stride_ = 0;
    offset_stride_ = 0;
    for (const Repertoire& repertoire : cast_.repertoires) {
        const PoseNode& node = repertoire.graph->output();
        matchers_.push_back(dynamic_cast<const MatchingNode*>(&node));
        constexpr std::size_t kAlignment = alignof(std::max_align_t);
        graph_stride_ = std::max(graph_stride_, (node.state_bytes() / kAlignment + 1) * kAlignment);
        offset_stride_ = std::max(offset_stride_, repertoire.motions->rig.skeleton.parents.size());
    }
    const int count = settings_.agents;
    agents_.resize(count);
    intents_.resize(count);
    pushes_.resize(count);
    animation_.resize(count);
    root_states_.resize(count);
    pose_states_.resize(count);
    graph_states_.assign(count * graph_stride_, {});
    offsets_.assign(count * offset_stride_, {});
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
        start = {{start.placement.position, 0}, {}};
    }
    agents_.placement[agent] = start.placement;
    agents_.errand[agent] = start.errand;
    agents_.course[agent] = Course::steady(start.errand.wish);
    agents_.velocity[agent] = start.errand.wish.velocity;
    root_states_[agent] = {.velocity = {0, length(start.errand.wish.velocity)}};
    pose_states_[agent] = {};
    node_of(agent).enter(context_of(agent), random, graph_state(agent));
}

void Crowd::recast(Cast cast, int agent_count) {
    collect_searches(Parallel());
    const bool keeps_layout = settings_.scenario == Scenario::wander || agent_count == settings_.agents;
    const int staying = keeps_layout ? std::min(agents_.size(), agent_count) : 0;
    // A change with no tick since the last one finds agents still posed from the cast before that.
    const bool posed_from_old_cast = outgoing_cast_.members.empty();
    outgoing_cast_ = std::exchange(cast_, std::move(cast));
    const std::vector<std::byte> old_states = std::move(graph_states_);
    const std::vector<JointOffset> old_offsets = std::move(offsets_);
    const std::size_t old_graph_stride = graph_stride_;
    const std::size_t old_offset_stride = offset_stride_;
    settings_.agents = agent_count;
    lay_out_rows();

    for (int agent = 0; agent < staying; ++agent) {
        const CastMember& old_member = outgoing_cast_.members[agent % outgoing_cast_.members.size()];
        const Repertoire& old_repertoire = outgoing_cast_.repertoires[old_member.repertoire];
        const PoseNode& node = node_of(agent);
        if (!node.resume(old_repertoire.graph->output(), &old_states[agent * old_graph_stride],
                         graph_state(agent))) {
            node.enter(context_of(agent), agents_.random[agent], graph_state(agent));
        }
        const Skeleton& skeleton = cast_.repertoires[repertoire_of(agent)].motions->rig.skeleton;
        if (posed_from_old_cast && old_member.character.id == cast_.members[member_of(agent)].character.id &&
            old_repertoire.motions->rig.skeleton.parents == skeleton.parents) {
            std::copy_n(&old_offsets[agent * old_offset_stride], skeleton.size(), offsets_of(agent).begin());
        } else {
            pose_states_[agent] = {};
        }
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
    queues_.clear();
    for (const MatchingNode* matcher : matchers_) {
        queues_.push_back(
            matcher != nullptr ? std::make_unique<SearchQueue>(*matcher, *device_, agents_.size()) : nullptr);
    }
}

PoseView Crowd::pose(int agent) const {
    return joints().subspan(first_joints_[agent], first_joints_[agent + 1] - first_joints_[agent]);
}

bool Crowd::explain(int agent, MatchReport& report) const {
    const MatchingNode* matcher = matchers_[repertoire_of(agent)];
    if (matcher != nullptr) {
        matcher->explain(context_of(agent), state_in<MatchingState>(graph_state(agent)), report);
    }
    return matcher != nullptr;
}

int Crowd::database_poses() const {
    int poses = 0;
    for (const MatchingNode* matcher : matchers_) {
        poses += matcher != nullptr ? matcher->database().table().rows() : 0;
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

// Asking about a crowd.
#include "engine/core/hash.h"
#include "engine/crowd/crowd.h"
#include "engine/crowd/crowd_work.h"
#include "engine/crowd/scene/scene_report.h"

namespace throng {

std::int64_t Crowd::ticks() const {
    return state_->ticks;
}

const Agents& Crowd::agents() const {
    return state_->agents;
}

bool Crowd::is_present(int agent) const {
    return agent >= 0 && agent < state_->agents.size() && state_->agents.present[agent] != 0;
}

const Cast& Crowd::cast() const {
    return *state_->cast;
}

const CrowdSettings& Crowd::settings() const {
    return state_->settings;
}

int Crowd::member_of(int agent) const {
    return state_->member_of(agent);
}

PoseView Crowd::joints() const {
    return state_->joints;
}

bool Crowd::has_whole_poses() const {
    return state_->has_whole_poses;
}

std::shared_ptr<const PoseHandover> Crowd::pose_handover() const {
    return work_->handed;
}

int Crowd::first_joint(int agent) const {
    return state_->first_joints[agent];
}

PoseView Crowd::pose(int agent) const {
    return state_->pose_of(agent);
}

const NodeOutput& Crowd::animation(int agent) const {
    return state_->animation[agent];
}

std::optional<Numbers> Crowd::parameter(int agent, Id parameter) const {
    if (const auto shared = work_->stage ? work_->stage->scene_property(parameter) : std::nullopt) {
        return shared;
    }
    const int index = is_present(agent) ? state_->repertoire(agent).graph->parameter_index(parameter) : -1;
    return index >= 0 ? std::optional(state_->context_of(agent).parameter(index)) : std::nullopt;
}

std::span<const CrowdEvent> Crowd::events() const {
    return work_->events;
}

const TickTimes& Crowd::tick_times() const {
    return work_->times;
}

std::vector<NodeActivity> Crowd::activities(int agent) const {
    return is_present(agent) ? state_->repertoire(agent).graph->activities(state_->context_of(agent))
                             : std::vector<NodeActivity>();
}

std::optional<Numbers> Crowd::probe(int agent, Id node) const {
    const PoseNode* found = is_present(agent) ? state_->repertoire(agent).graph->find_node(node) : nullptr;
    if (found == nullptr) {
        return std::nullopt;
    }
    const AgentContext context = state_->context_of(agent);
    return found->is_playing(context) ? std::optional(found->probe(context)) : std::nullopt;
}

bool Crowd::explain(int agent, MatchReport& report) const {
    if (!is_present(agent)) {
        return false;
    }
    const AgentContext context = state_->context_of(agent);
    for (const Matcher& matcher : work_->matchers) {
        if (matcher.repertoire == state_->repertoire_of(agent) && matcher.node->is_playing(context)) {
            matcher.node->explain(context, report);
            return true;
        }
    }
    return false;
}

std::optional<Jump> Crowd::last_jump(int agent) const {
    if (!is_present(agent) || !animation(agent).jumped) {
        return std::nullopt;
    }
    const AgentContext context = state_->context_of(agent);
    for (const Matcher& matcher : work_->matchers) {
        if (matcher.repertoire == state_->repertoire_of(agent) && matcher.node->is_playing(context)) {
            return matcher.node->last_jump(context);
        }
    }
    return std::nullopt;
}

std::shared_ptr<const BehaviourReport> Crowd::behaviour_report(int agent) const {
    return work_->stage && is_present(agent) ? work_->stage->behaviour_report(agent) : nullptr;
}

bool Crowd::has_entered(int agent, Id node) const {
    return work_->stage && is_present(agent) && work_->stage->has_entered(agent, node);
}

std::shared_ptr<const SceneReport> Crowd::scene_report(int selected_agent) const {
    return work_->stage ? std::make_shared<const SceneReport>(work_->stage->report(selected_agent)) : nullptr;
}

std::span<const PropPlace> Crowd::props() const {
    return state_->stage.props;
}

std::int64_t Crowd::searches() const {
    return state_->searches;
}

std::vector<const MatchingNode*> Crowd::matchers() const {
    std::vector<const MatchingNode*> nodes(work_->matchers.size());
    std::transform(work_->matchers.begin(), work_->matchers.end(), nodes.begin(),
                   [](const Matcher& matcher) { return matcher.node; });
    return nodes;
}

const SearchBatch& Crowd::queries(int matcher) const {
    return work_->matchers[matcher].queue->batch();
}

int Crowd::database_poses() const {
    int poses = 0;
    for (const Repertoire& repertoire : cast().repertoires) {
        for (const MotionEntry& entry : repertoire.motions->entries) {
            poses += entry.motion->frame_count();
        }
    }
    return poses;
}

std::string Crowd::state_hash() const {
    Hash hash;
    hash.add_bytes(std::as_bytes(std::span(state_->agents.placement)));
    for (int agent = 0; agent < state_->agents.size(); ++agent) {
        hash.add_bytes(std::as_bytes(is_present(agent) ? pose(agent) : PoseView()));
    }
    return hash.hex();
}

}  // namespace throng

#include "engine/crowd/crowd_state.h"

#include <utility>

#include "engine/animation/style/variation.h"
#include "engine/graph/compiled_graph.h"
#include "engine/graph/style/manner_node.h"

namespace throng {
namespace {

constexpr float kLeastRadius = 0.25F;
constexpr float kRadiusForHeight = 0.14F;

void lay_out_rows(CrowdState& state, int rows) {
    const Cast& cast = *state.cast;
    state.fits.clear();
    for (const CastMember& member : cast.members) {
        const Retargeter retargeter(cast.repertoires[member.repertoire].motions->rig, member.character.rig,
                                    member.character.retarget);
        state.fits.push_back({retargeter.stride_scale(), retargeter.tempo()});
    }
    state.graph_stride = 0;
    for (const Repertoire& repertoire : cast.repertoires) {
        state.graph_stride = std::max(state.graph_stride, repertoire.graph->block_bytes());
    }
    state.agents.resize(rows);
    state.host_goals.resize(rows);
    state.close_neighbours.resize(rows);
    state.animation.resize(rows);
    state.feet_down.resize(rows);
    state.root_states.resize(rows);
    state.graph_blocks.assign(rows * state.graph_stride, {});
    state.first_joints.assign(1, 0);
    for (int agent = 0; agent < rows; ++agent) {
        const Rig& rig = cast.members[state.member_of(agent)].character.rig;
        state.first_joints.push_back(state.first_joints.back() + rig.skeleton.size());
    }
    state.joints.resize(state.first_joints.back());
}

}  // namespace

PoseSpan CrowdState::pose_of(int agent) {
    return PoseSpan(joints).subspan(first_joints[agent], first_joints[agent + 1] - first_joints[agent]);
}

AgentContext CrowdState::context_of(int agent) const {
    const MemberFit& fit = fits[member_of(agent)];
    const Situation& situation = agents.situation[agent];
    return {agents.course[agent],
            agents.placement[agent],
            fit.stride_scale * situation.scale,
            fit.tempo,
            ticks,
            agent,
            agents.random[agent],
            block_of(agent),
            &situation};
}

Gaits CrowdState::gaits_of(int agent) const {
    const MemberFit& fit = fits[member_of(agent)];
    return {*repertoire(agent).motions, fit.stride_scale * agents.situation[agent].scale * fit.tempo,
            agents.pace[agent] * mood_pace(*repertoire(agent).graph, context_of(agent))};
}

void CrowdState::recast(std::shared_ptr<const Cast> new_cast, int rows, int staying) {
    const std::shared_ptr<const Cast> old_cast = std::exchange(cast, std::move(new_cast));
    std::vector<std::byte> old_blocks = std::move(graph_blocks);
    const std::size_t old_stride = graph_stride;
    const PoseStates old_poses = std::exchange(poses, PoseStates(*cast, rows));
    lay_out_rows(*this, rows);
    for (int agent = 0; agent < rows; ++agent) {
        const Repertoire& now = repertoire(agent);
        if (agent >= staying || agents.present[agent] == 0) {
            agents.present[agent] = 0;
            continue;
        }
        const CastMember& old_member = old_cast->members[agent % old_cast->members.size()];
        const Repertoire& old = old_cast->repertoires[old_member.repertoire];
        if (old.motions->rig.skeleton.parents == now.motions->rig.skeleton.parents) {
            now.graph->resume(*old.graph, &old_blocks[agent * old_stride], block_of(agent));
            poses.adopt(old_poses, agent);
        } else {
            now.graph->start(block_of(agent));
        }
        const float old_scale = agents.situation[agent].scale;
        shape_body(agent);
        if (old_member.character.id != cast->members[member_of(agent)].character.id ||
            old_scale != agents.situation[agent].scale) {
            poses.free_feet(agent);
        }
        recast_at = old.graph == now.graph ? recast_at : ticks;
    }
}

void CrowdState::shape_body(int agent) {
    Situation& situation = agents.situation[agent];
    const Physique physique = physique_of(situation.identity, settings.manner.variation);
    situation.scale = physique.scale;
    agents.build[agent] = physique.build;
    agents.pace[agent] = physique.pace;
    const float height_m = cast->members[member_of(agent)].character.rig.height_m * physique.scale;
    agents.radius[agent] = std::max(kLeastRadius, kRadiusForHeight * height_m);
    agents.slowest_gait[agent] = gaits_of(agent).nearest(0);
}

void CrowdState::admit(int agent, int serial) {
    next_serial = std::max(next_serial, serial + 1);
    agents.present[agent] = 1;
    agents.serial[agent] = serial;
    agents.situation[agent] = {.identity = identity_of(settings.seed, serial)};
    agents.held[agent] = 0;
    agents.rooted[agent] = 0;
    agents.neighbours[agent] = {};
    agents.random[agent] = Random(settings.seed, serial);
    host_goals[agent].reset();
    animation[agent] = {};
    feet_down[agent] = UINT8_MAX;
    root_states[agent] = {};
    poses.reset(agent);
    std::fill_n(block_of(agent), graph_stride, std::byte());
    repertoire(agent).graph->start(block_of(agent));
    shape_body(agent);
    set_down(agent, {});
}

void CrowdState::set_down(int agent, const Start& start) {
    agents.placement[agent] = start.placement;
    agents.errand[agent] = start.errand;
    agents.course[agent] = Course::steady(start.errand.wish);
    agents.velocity[agent] = start.errand.wish.velocity;
}

int CrowdState::admit_anywhere() {
    const auto agent =
        static_cast<int>(std::find(agents.present.begin(), agents.present.end(), 0) - agents.present.begin());
    if (agent == agents.size()) {
        return -1;
    }
    admit(agent, next_serial);
    return agent;
}

}  // namespace throng

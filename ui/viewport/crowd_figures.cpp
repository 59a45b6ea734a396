#include "ui/viewport/crowd_figures.h"

#include "engine/animation/style/variation.h"
#include "engine/crowd/agents.h"
#include "engine/workspace/snapshot.h"
#include "ui/viewport/figure_renderer.h"

namespace throng {

void CrowdFigures::compose(std::shared_ptr<const Snapshot> snapshot, FigureRenderer& renderer,
                           std::vector<SceneFigure>& figures) {
    if (!snapshot_ || snapshot_->bundle != snapshot->bundle) {
        std::vector<const Character*> characters;
        for (const CastMember& member : snapshot->bundle->cast.members) {
            characters.push_back(&member.character);
        }
        renderer.set_characters(characters);
    }
    snapshot_ = std::move(snapshot);
    for (int row = 0; row < std::ssize(snapshot_->agents); ++row) {
        const AgentView& agent = snapshot_->agents[row];
        if (!agent.present) {
            continue;
        }
        const DrawnBody& body = renderer.body(agent.member);
        const auto share_of = [&](PoseView all) {
            return all.empty() ? all : all.subspan(agent.first_joint, body.character.rig.skeleton.size());
        };
        figures.push_back({.body = &body,
                           .placement = agent.placement,
                           .pose = share_of(snapshot_->joints),
                           .look = snapshot_->scene ? agent.serial : row,
                           .agent = row,
                           .elevation = agent.elevation,
                           .scale = agent.scale,
                           .build = agent.build,
                           .skin = share_of(snapshot_->skin)});
        if (const CrowdSettings& crowd = snapshot_->bundle->crowd; crowd.manner.variation > 0) {
            figures.back().colour =
                physique_of(identity_of(crowd.seed, agent.serial), crowd.manner.variation).colour;
        }
    }
}

}  // namespace throng

#include "engine/workspace/take_snapshot.h"

#include "engine/crowd/crowd.h"

namespace throng {

std::shared_ptr<Snapshot> take_snapshot(const Crowd& crowd, std::shared_ptr<const Bundle> bundle,
                                        int selected, MatchReport& report, Id watched, DrawnPoses drawn) {
    const Agents& agents = crowd.agents();
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->bundle = std::move(bundle);
    snapshot->tick = crowd.ticks();
    snapshot->agents.reserve(agents.size());
    for (int agent = 0; agent < agents.size(); ++agent) {
        const Situation& situation = agents.situation[agent];
        snapshot->agents.push_back({agents.placement[agent], crowd.member_of(agent), crowd.first_joint(agent),
                                    length(agents.velocity[agent]), situation.elevation, agents.build[agent],
                                    situation.scale, crowd.is_present(agent), agents.serial[agent]});
    }
    if (drawn.joints.empty()) {
        const PoseView own = crowd.joints();
        drawn.joints.assign(own.begin(), own.end());
    }
    snapshot->joints = std::move(drawn.joints);
    snapshot->skin = std::move(drawn.skin);
    if (crowd.is_present(selected)) {
        snapshot->selected = selected;
        if (crowd.explain(selected, report)) {
            snapshot->report = report;
        }
    }
    const auto first = std::find(agents.present.begin(), agents.present.end(), 1) - agents.present.begin();
    const int shown = snapshot->selected >= 0 ? snapshot->selected : static_cast<int>(first);
    snapshot->activities = crowd.activities(shown);
    snapshot->behaviour = crowd.behaviour_report(shown);
    snapshot->scene = crowd.scene_report(snapshot->selected);
    snapshot->watched = watched;
    for (int agent = 0; watched && agent < agents.size(); ++agent) {
        if (const std::optional<Numbers> probe = crowd.probe(agent, watched)) {
            snapshot->probes.push_back(*probe);
        }
    }
    snapshot->device = crowd.device().kind();
    snapshot->device_name = crowd.device().name();
    return snapshot;
}

}  // namespace throng

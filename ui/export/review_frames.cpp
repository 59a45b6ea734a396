#include "ui/export/review_frames.h"

#include <utility>

#include "engine/crowd/scene/scene_report.h"
#include "engine/physics/bullet_physics.h"
#include "engine/workspace/take_snapshot.h"

namespace throng {
namespace {

void blend_agents(const Snapshot& before, float share, Snapshot& now) {
    for (std::size_t row = 0; row < std::min(before.agents.size(), now.agents.size()); ++row) {
        const AgentView& old = before.agents[row];
        AgentView& agent = now.agents[row];
        if (!old.present || !agent.present || old.serial != agent.serial) {
            continue;
        }
        const float turn = wrap_angle(agent.placement.heading - old.placement.heading);
        agent.placement = {mix(old.placement.position, agent.placement.position, share),
                           old.placement.heading + turn * share};
        agent.elevation = mix(old.elevation, agent.elevation, share);
        for (int joint = 0; joint < now.bundle->cast.members[agent.member].character.rig.skeleton.size();
             ++joint) {
            Transform& pose = now.joints[agent.first_joint + joint];
            pose = mix(before.joints[old.first_joint + joint], pose, share);
        }
    }
}

void blend_props(const SceneReport& before, float share, SceneReport& now) {
    for (std::size_t prop = 0; prop < now.props.size(); ++prop) {
        now.props[prop].position = mix(before.props[prop].position, now.props[prop].position, share);
        now.props[prop].rotation = mix(before.props[prop].rotation, now.props[prop].rotation, share);
    }
}

}  // namespace

std::shared_ptr<const Snapshot> ReviewFrames::at(double seconds, const Cancellation& cancellation) {
    if (!runtime_) {
        CrowdOptions options;
        options.physics.make_world = make_bullet_world;
        runtime_.emplace(bundle_, native_search_device(), options);
    }
    const double place = std::max(seconds * kTickHz, 1.0);  // There is no pose before the first tick.
    const auto tick = static_cast<std::int64_t>(std::ceil(place - 1e-3));
    for (; ticks_ < tick; ++ticks_) {
        if (cancellation.requested()) {
            return nullptr;
        }
        runtime_->tick(pool_);
        if (ticks_ + 2 >= tick) {
            before_ = std::exchange(now_, *take_snapshot(runtime_->crowd(), bundle_, -1, report_));
        }
    }
    const float share = saturate(static_cast<float>(place - static_cast<double>(tick - 1)));
    auto shown = std::make_shared<Snapshot>(now_);
    blend_agents(before_, share, *shown);
    if (before_.scene && now_.scene) {
        auto scene = std::make_shared<SceneReport>(*now_.scene);
        blend_props(*before_.scene, share, *scene);
        shown->scene = std::move(scene);
    }
    return shown;
}

}  // namespace throng

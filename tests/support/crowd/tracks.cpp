#include "tests/support/crowd/tracks.h"

#include "tests/support/crowd/projects.h"

namespace throng::test {

float Track::pace(int tick) const {
    constexpr int kReach = kTickHz / 4;
    float top = 0;
    for (int near = std::max(tick - kReach, 0); near < std::min(tick + kReach, ticks() - 1); ++near) {
        top = std::max(top, dot(velocity(near), velocity(near)));
    }
    return std::sqrt(top);
}

void record_tick(const Crowd& crowd, std::vector<Track>& tracks) {
    const Agents& agents = crowd.agents();
    tracks.resize(agents.size());
    for (int agent = 0; agent < agents.size(); ++agent) {
        Track& track = tracks[agent];
        track.rig = &crowd.cast().members[crowd.member_of(agent)].character.rig;
        track.roots.push_back(agents.placement[agent]);
        track.wishes.push_back(agents.errand[agent].wish.velocity);
        track.intents.push_back(agents.course[agent].intent.velocity);
        const Transform root = to_transform(track.roots.back());
        for (const Transform& joint : crowd.pose(agent)) {
            track.joints.push_back(root * joint.position);
        }
    }
}

std::vector<Track> record_tracks(Runtime& runtime, float seconds) {
    run_for(runtime, 1 - kTickSeconds);
    std::vector<Track> tracks;
    for (int tick = static_cast<int>((seconds - 1) * kTickHz); tick >= 0; --tick) {
        runtime.tick();
        record_tick(runtime.crowd(), tracks);
    }
    return tracks;
}

}  // namespace throng::test

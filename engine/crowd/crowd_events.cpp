#include <utility>

#include "engine/crowd/crowd_work.h"

namespace throng {
namespace {

/// Whether the frames that were played on this tick hold the moment.
bool has_passed(const PoseProgram::Sampled& sampled, float time_s) {
    float since = sampled.frame - time_s * kTickHz;
    if (since < 0 && sampled.motion->loops) {
        since += static_cast<float>(sampled.motion->frame_count() - 1);
    }
    const bool has_just_begun = time_s == 0 && since == sampled.frames_per_tick && !sampled.motion->loops;
    return since >= 0 && (since < sampled.frames_per_tick || (has_just_begun && since > 0));
}

}  // namespace

void list_events(CrowdState& state, CrowdWork& work) {
    using Kind = CrowdEvent::Kind;
    for (int agent = 0; agent < state.agents.size(); ++agent) {
        const AgentNotes notes = std::exchange(work.notes[agent], {});
        const int serial = state.agents.serial[agent];
        if (notes.arrived) {
            work.add_event(
                {.kind = Kind::arrived, .agent = agent, .serial = serial, .item = notes.arrived_at});
        }
        const Motion* motion = notes.sampled.motion;
        if (motion == nullptr) {
            continue;
        }
        const std::uint8_t down = motion->contacts[std::lround(shown_frame(*motion, notes.sampled.frame))];
        const unsigned landed = down & ~unsigned{std::exchange(state.feet_down[agent], down)};
        for (int leg = 0; landed >> leg != 0; ++leg) {
            if ((landed >> leg & 1U) != 0) {
                work.add_event({Kind::footfall, agent, serial, leg});
            }
        }
        for (const Event& event : motion->events) {
            if (has_passed(notes.sampled, event.time_s)) {
                work.add_event(
                    {.kind = Kind::clip_event, .agent = agent, .serial = serial, .name = event.name});
            }
        }
    }
}

}  // namespace throng

// A transition, played by the real runtime. Making it takes a while, so it is done off the GUI thread.
#pragma once

#include "engine/bake/baker.h"

namespace throng {

/// How one of the two states plays.
struct StateTiming {
    float length_s = 1;  ///< A stride, for a state that has no end.
    bool loops = true;
};

struct TransitionPreview {
    Character character;
    std::shared_ptr<const Motion> motion;  ///< On the character. The first state starts at 0.
    StateTiming from;
    StateTiming to;
    float start_s = 0;  ///< Of the transition.
};

/// The state that the preview leaves. One stands in for Any State.
Id previewed_source(const Graph& graph, const Link& transition);

/// The project with a graph of only these two states, in which a trigger takes the transition. Equal
/// projects give equal previews. None if the link is no transition.
std::optional<Project> isolate_transition(const Project& project, Id link);

/// Plays an isolated transition once `moment` lengths of its first state have gone by.
Result<TransitionPreview> preview_transition(Baker& baker, const Project& isolated, float moment,
                                             const Cancellation& cancellation);

}  // namespace throng

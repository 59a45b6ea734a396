// Going from one of several poses to another, as state machines and switches do.
#pragma once

#include <span>

#include "engine/graph/nodes/transition.h"
#include "engine/graph/pose_node.h"

namespace throng {

/// How far a pose has played, for exit times.
struct Playback {
    float before = 0;  ///< A tick earlier.
    float now = 0;
    bool loops = false;
};

/// One agent's place among the poses. At most two play at once: where a crossfade is cut short, the lighter
/// one is dropped and the difference is inertialised.
struct Fade {
    static constexpr int kNone = -1;

    int current = 0;
    int fading = kNone;  ///< The pose that is crossfaded out.
    FadeSettings settings;
    float elapsed_s = 0;
    bool fresh = true;  ///< The current pose has yet to start.
    bool inertialises = false;
    std::optional<Gait> gait;   ///< On the last tick.
    std::uint8_t contacts = 0;  ///< On the last tick.
    Playback current_progress;
    Playback fading_progress;

    /// How much of the change's time has passed: 1 once it is over.
    float share() const { return elapsed_s < settings.duration_s ? elapsed_s / settings.duration_s : 1; }

    /// The target restarts, even if it plays now. At most once between two ticks.
    void begin(int target, const FadeSettings& how);
    NodeOutput play(std::span<const PoseNode* const> poses, const AgentContext& context, const Cue& cue,
                    PoseProgram& program);

    /// The same fade among the poses of another bake; none if its current pose is gone.
    std::optional<Fade> carried(std::span<const Id> from, std::span<const Id> to) const;

private:
    /// The progress in its output is the current pose's.
    NodeOutput crossfade(std::span<const PoseNode* const> poses, const AgentContext& context,
                         const Cue& fading_cue, const Cue& current_cue, PoseProgram& program);
};

/// The index in `to` of what has this index in `from`, or Fade::kNone.
int same_place(int index, std::span<const Id> from, std::span<const Id> to);

/// "duration_s", "blend" and "sync".
std::vector<PropertyType> fade_properties();
FadeSettings read_fade(const PropertyReader& reader);

}  // namespace throng

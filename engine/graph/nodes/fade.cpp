#include "engine/graph/nodes/fade.h"

#include "engine/graph/nodes/mixing.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

constexpr float kHalfLivesInAChange = 4;
constexpr float kShortestHalfLife = 0.002F;

/// The spring starts soft and stiffens. One that was stiff enough to finish in time from the start would
/// jerk the limbs on the first tick.
float stiffness(float share) {
    return mix(0.6F, 1.2F, share);
}

Playback advanced(const Playback& progress, const NodeOutput& output, bool fresh) {
    return {fresh ? output.progress : progress.now, output.progress, output.loops};
}

}  // namespace

float crossfade_weight(float share) {
    return smoothstep(0, 1, share);
}

float inertial_half_life_s(float duration_s) {
    return std::max(duration_s / kHalfLivesInAChange, kShortestHalfLife);
}

void Fade::begin(int target, const FadeSettings& how) {
    inertialises = inertialises || fading != kNone;
    if (fading == kNone || share() >= 0.5F) {
        fading = current;
        fading_progress = current_progress;
    }
    if (how.inertialise || how.duration_s <= kTickSeconds || fading == target) {
        fading = kNone;
        inertialises = true;
    }
    current = target;
    settings = how;
    elapsed_s = 0;
    fresh = true;
}

NodeOutput Fade::play(std::span<const PoseNode* const> poses, const AgentContext& context, const Cue& cue,
                      PoseProgram& program) {
    elapsed_s = std::min(elapsed_s + kTickSeconds, settings.duration_s);
    fading = share() < 1 ? fading : kNone;

    Cue entry = cue;
    entry.restart = fresh;
    entry.start = cue.start + settings.offset;
    if (!cue.gait && settings.sync) {
        entry.gait = a_tick_later(gait);
    }
    NodeOutput output = fading == kNone ? poses[current]->play(context, entry, program)
                                        : crossfade(poses, context, cue, entry, program);
    current_progress = advanced(current_progress, output, fresh);
    if (inertialises) {
        output.jumped = output.jumped || fresh;
        output.blend_half_life_s = inertial_half_life_s(settings.duration_s) / stiffness(share());
        // A foot that the new pose plants may still be in the old one's swing, and cannot be stopped dead.
        output.contacts &= contacts;
    }
    gait = output.gait;
    contacts = output.contacts;
    fresh = false;
    inertialises = inertialises && share() < 1;
    return output;
}

NodeOutput Fade::crossfade(std::span<const PoseNode* const> poses, const AgentContext& context,
                           const Cue& fading_cue, const Cue& current_cue, PoseProgram& program) {
    const float weight = crossfade_weight(share());
    PoseMixer mixer(context, program, settings.sync);
    const auto play_fading = [&] {
        fading_progress =
            advanced(fading_progress, mixer.play(*poses[fading], fading_cue, 1 - weight), false);
    };
    if (weight < 0.5F) {
        play_fading();
    }
    const NodeOutput own = mixer.play(*poses[current], current_cue, weight);
    if (weight >= 0.5F) {
        play_fading();
    }
    NodeOutput output = mixer.finish();
    output.progress = own.progress;
    output.loops = own.loops;
    return output;
}

std::optional<Fade> Fade::carried(std::span<const Id> from, std::span<const Id> to) const {
    Fade fade = *this;
    fade.current = same_place(current, from, to);
    fade.fading = same_place(fading, from, to);
    return fade.current == kNone ? std::nullopt : std::optional(fade);
}

int same_place(int index, std::span<const Id> from, std::span<const Id> to) {
    const auto found = index == Fade::kNone ? to.end() : std::find(to.begin(), to.end(), from[index]);
    return found == to.end() ? Fade::kNone : static_cast<int>(found - to.begin());
}

std::vector<PropertyType> fade_properties() {
    return {{"duration_s", "Duration, seconds", "How long the change takes. 0 is a cut.", 0.3F, 0, 5},
            choice_property("blend", "Blend",
                            "A crossfade plays both poses. Inertialising plays only the new one and lets the "
                            "difference die away, which responds sooner and costs less.",
                            {{"crossfade", "Crossfade"}, {"inertialise", "Inertialise"}}),
            {"sync", "Keep the feet in step",
             "Starts the new pose on the foot that the old one is on, where both have a stride.", true}};
}

FadeSettings read_fade(const PropertyReader& reader) {
    return {reader.get<float>("duration_s"), reader.get<std::string>("blend") == "inertialise",
            reader.get<bool>("sync")};
}

}  // namespace throng

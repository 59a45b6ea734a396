#include "ui/character/comparison.h"

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/bake/bake_character.h"
#include "engine/document/locomotion.h"

namespace throng {

std::vector<const ClipEntry*> clips_to_compare(const Project& project, const CharacterEntry& subject) {
    const bool takes_any = subject.id && character_rig(project, subject).humanoid;
    std::vector<const ClipEntry*> clips;
    for (const ClipEntry& clip : project.clips) {
        if (takes_any ? take_of(project, clip).rig.humanoid.has_value() : clip.source == subject.source) {
            clips.push_back(&clip);
        }
    }
    return clips;
}

int most_like_a_walk(const Project& project, const std::vector<const ClipEntry*>& clips) {
    constexpr float kLegLengthsASecond = 1.5F;
    const std::map<Id, LocomotionUse> uses = locomotion_uses(project);
    const auto unlikeness = [&](const ClipEntry* clip) {
        const Take take = take_of(project, *clip);
        const Travel& travel = take.measures.travel;
        // A start or a stop can have a walk's mean speed.
        const std::vector<Segment>& segments = take.measures.segments;
        const bool is_unsteady = std::any_of(segments.begin(), segments.end(), [](const Segment& segment) {
            return segment.activity == Activity::start || segment.activity == Activity::stop;
        });
        return (is_unsteady ? 1.0F : 0.0F) +
               std::abs(std::log(0.01F + travel.speed_m_s / take.rig.leg_length_m / kLegLengthsASecond)) +
               2 * std::abs(travel.turn_rad_s) + std::abs(wrap_angle(travel.direction)) +
               (uses.at(clip->id).used ? 0.0F : 10.0F);
    };
    const auto best = std::min_element(
        clips.begin(), clips.end(),
        [&](const ClipEntry* a, const ClipEntry* b) { return unlikeness(a) < unlikeness(b); });
    return static_cast<int>(best - clips.begin());
}

Footage make_footage(const Project& project, const ClipEntry& clip) {
    const Take take = take_of(project, clip);
    CharacterEntry performer{.source = clip.source};
    for (const CharacterEntry& character : project.characters) {
        if (character.source == clip.source) {
            performer.parts = character.parts;
        }
    }
    return {
        std::make_shared<const Motion>(build_motion(take.rig, take.clip, take.measures, clip.corrections)),
        bake_character(project, performer), project_standard_rig(project), bake_character(project, {})};
}

Comparison::Comparison(const Footage& footage, const Rig& from, const Character& to)
    : motion_(footage.motion), from_(from.skeleton), to_(to.rig.skeleton) {
    if (from.humanoid && to.rig.humanoid) {
        steps_.emplace_back(Retargeter(from, footage.standard), footage.standard.skeleton.size());
        steps_.emplace_back(Retargeter(footage.standard, to.rig, to.retarget), to_.size());
    }
}

Pose Comparison::source_pose(float frame) const {
    Pose pose(motion_->poses.joint_count);
    sample_linear(motion_->poses, frame * kTickSeconds, pose);
    return pose;
}

Pose Comparison::result_pose(float frame) const {
    Pose pose = model_pose(from_, source_pose(frame));
    for (const auto& [retargeter, joints] : steps_) {
        Pose next(joints);
        retargeter.apply(pose, next);
        pose = std::move(next);
    }
    model_to_local(steps_.empty() ? from_ : to_, pose, pose);
    return pose;
}

float Comparison::frames_per_second() const {
    float rate = kTickHz;
    for (const auto& step : steps_) {
        rate *= step.first.tempo();
    }
    return rate;
}

}  // namespace throng

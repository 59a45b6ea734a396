#include "ui/clip/clip_preview.h"

#include "engine/animation/foot_lock.h"
#include "engine/bake/bake_character.h"
#include "ui/library/clip_slides.h"

namespace throng {
namespace {

std::vector<float> root_speeds(const Motion& motion) {
    std::vector<float> speeds;
    for (int frame = 0; frame < motion.frame_count(); ++frame) {
        const int next = std::max(frame, 1);
        speeds.push_back(length(motion.root[next].position - motion.root[next - 1].position) * kTickHz);
    }
    return speeds;
}

/// The stretch that loops, or that would if looping were turned on.
Interval loop_time(const ClipCorrections& corrections, const ClipMeasures& measures) {
    return corrections.trim.value_or(measures.best_loop ? measures.best_loop->time : measures.usable);
}

}  // namespace

std::shared_ptr<const Motion> worn_by(const Character& character, Motion motion, const Rig& rig) {
    if (character.rig.humanoid && (character.rig != rig || character.retarget != RetargetSettings{})) {
        motion = retarget_motion(motion, rig, character.rig, character.retarget);
    }
    if (motion.locks_feet) {
        lock_feet(motion, character.rig);
    }
    return std::make_shared<const Motion>(std::move(motion));
}

Interval source_time(const Motion& motion) {
    return {motion.source_start_s, motion.source_time_s(static_cast<float>(motion.frame_count() - 1))};
}

std::shared_ptr<const ClipPreview> make_clip_preview(const Project& project, const PreviewRequest& request,
                                                     const ClipPreview* earlier) {
    auto preview = std::make_shared<ClipPreview>();
    preview->request = request;
    const bool same_wearer = earlier != nullptr && earlier->request.wearer == request.wearer &&
                             earlier->request.sources == request.sources;
    preview->character = same_wearer ? earlier->character : bake_character(project, request.wearer);

    const Take take = take_of(project, request.clip);
    const ClipCorrections& corrections = request.clip.corrections;
    Motion played = build_motion(take.rig, take.clip, take.measures, corrections);
    preview->travel = mean_travel(played);
    preview->slide_m_s = corrected_slide(take, corrections);
    preview->loop_quality =
        measure_loop(take.rig, take.clip, take.measures, loop_time(corrections, take.measures));
    preview->played = worn_by(preview->character, std::move(played), take.rig);

    ClipCorrections uncut = corrections;
    uncut.trim = Interval{0, take.clip.duration_s()};
    uncut.loop = false;
    Motion whole = build_motion(take.rig, take.clip, take.measures, uncut);
    preview->feet = foot_curves(take.rig, whole);
    preview->root_speed_m_s = root_speeds(whole);
    preview->whole = worn_by(preview->character, std::move(whole), take.rig);
    return preview;
}

}  // namespace throng

#include "ui/library/clip_slides.h"

#include "engine/analysis/clip/clip_analysis.h"

namespace throng {
namespace {

bool slides_as_measured(const ClipCorrections& corrections) {
    return !corrections.contacts && !corrections.trim && !corrections.loop && corrections.clean &&
           !corrections.straighten && corrections.speed_curve.empty();
}

}  // namespace

float corrected_slide(const Take& take, const ClipCorrections& corrections) {
    if (slides_as_measured(corrections)) {
        return take.measures.slide_m_s;
    }
    const Motion motion = build_motion(take.rig, take.clip, take.measures, corrections);
    const std::vector<FootCurves> feet = foot_curves(take.rig, motion);
    float sum = 0;
    float planted_frames = 0;
    for (std::size_t leg = 0; leg < feet.size(); ++leg) {
        const auto frames =
            static_cast<float>(std::count_if(motion.contacts.begin(), motion.contacts.end(),
                                             [leg](unsigned bits) { return (bits >> leg & 1U) != 0; }));
        sum += feet[leg].slide_m_s * frames;
        planted_frames += frames;
    }
    return sum / std::max(planted_frames, 1.0F);
}

float ClipSlides::of(const Project& project, const ClipEntry& clip) {
    const Take take = take_of(project, clip);
    if (slides_as_measured(clip.corrections)) {
        entries_.erase(clip.id);
        return take.measures.slide_m_s;
    }
    Entry& entry = entries_.try_emplace(clip.id, Entry{.slide_m_s = take.measures.slide_m_s}).first->second;
    if (entry.clip != clip || entry.data.lock() != take.source.data) {
        entry.clip = clip;
        entry.data = take.source.data;
        background_.run([project, clip] { return corrected_slide(take_of(project, clip), clip.corrections); },
                        [this, id = clip.id](float slide_m_s) {
                            if (const auto known = entries_.find(id); known != entries_.end()) {
                                known->second.slide_m_s = slide_m_s;
                                on_measured_();
                            }
                        });
    }
    return entry.slide_m_s;
}

}  // namespace throng

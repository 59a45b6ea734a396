#include "ui/clip/clip_facts.h"

#include "ui/studio/words.h"

namespace throng {

std::vector<QVariantList> fact_rows(const ClipPreview& preview, const Take& take) {
    const ClipMeasures& measures = take.measures;
    std::vector<QVariantList> rows{{"Length", seconds_text(source_time(*preview.played).duration_s()) +
                                                  " at " + QString::number(take.clip.fps, 'g', 4) + " fps"},
                                   {"Speed", speed_text(preview.travel.speed_m_s)},
                                   {"Direction", direction_text(preview.travel)},
                                   {"Turn", turn_text(preview.travel.turn_rad_s)},
                                   {"Foot slide", slide_text(preview.slide_m_s)}};
    if (measures.in_place) {
        rows.push_back({"Made in place", "The feet give its travel"});
    }
    if (!measures.locomotion) {
        rows.push_back({"Not locomotion", capitalised(to_text(measures.why_not_locomotion))});
    }
    if (!measures.glitches.empty()) {
        rows.push_back({"Capture glitches", QString::number(measures.glitches.size()) +
                                                (preview.request.clip.corrections.clean ? ", removed" : "")});
    }
    return rows;
}

std::vector<QVariantList> loop_light_rows(const LoopQuality& quality) {
    const auto grade = [](float match) { return match >= kGoodLoop ? 2 : match >= kFairLoop ? 1 : 0; };
    return {{"Pose", grade(quality.pose)},
            {"Rotation", grade(quality.rotation)},
            {"Position", grade(quality.position)}};
}

std::vector<QVariantList> slide_rows(const ClipPreview& preview) {
    std::vector<QVariantList> rows;
    for (int lane = 0; lane < std::ssize(preview.feet); ++lane) {
        for (const Interval slide : preview.feet[lane].slides) {
            rows.push_back({lane, slide.start_s, slide.end_s});
        }
    }
    return rows;
}

}  // namespace throng

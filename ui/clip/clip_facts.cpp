#include "ui/clip/clip_facts.h"

#include "ui/clip/clip_player.h"
#include "ui/studio/words.h"

namespace throng {

std::vector<QVariantList> fact_rows(const ClipPreview& preview, const Take& take) {
    const ClipMeasures& measures = take.measures;
    std::vector<QVariantList> rows{
        {ClipPlayer::tr("Length"), ClipPlayer::tr("%1 at %2 fps")
                                       .arg(seconds_text(source_time(*preview.played).duration_s()))
                                       .arg(take.clip.fps, 0, 'g', 4)},
        {ClipPlayer::tr("Speed"), speed_text(preview.travel.speed_m_s)},
        {ClipPlayer::tr("Direction"), direction_text(preview.travel)},
        {ClipPlayer::tr("Turn"), turn_text(preview.travel.turn_rad_s)},
        {ClipPlayer::tr("Foot slide"), slide_text(preview.slide_m_s)}};
    if (measures.in_place) {
        rows.push_back({ClipPlayer::tr("Made in place"), ClipPlayer::tr("The feet give its travel")});
    }
    if (!measures.locomotion) {
        rows.push_back({ClipPlayer::tr("Not locomotion"), capitalised(to_text(measures.why_not_locomotion))});
    }
    if (!measures.glitches.empty()) {
        rows.push_back({ClipPlayer::tr("Capture glitches"),
                        preview.request.clip.corrections.clean
                            ? ClipPlayer::tr("%1, removed").arg(measures.glitches.size())
                            : QString::number(measures.glitches.size())});
    }
    return rows;
}

std::vector<QVariantList> loop_light_rows(const LoopQuality& quality) {
    const auto grade = [](float match) { return match >= kGoodLoop ? 2 : match >= kFairLoop ? 1 : 0; };
    return {{ClipPlayer::tr("Pose"), grade(quality.pose)},
            {ClipPlayer::tr("Rotation"), grade(quality.rotation)},
            {ClipPlayer::tr("Position"), grade(quality.position)}};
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

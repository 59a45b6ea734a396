#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/clip/ground.h"
#include "engine/analysis/clip/root_track.h"

namespace throng {
namespace {

using namespace clips;

/// A planted foot slides visibly where it is faster than this share of the body's pace, for this far.
constexpr float kSlideOfPace = 0.05F;
constexpr float kSlideLegs = 0.03F;

std::vector<Interval> find_slides(const Motion& motion, const BodyTrack& body, const Flags& settled,
                                  const std::vector<float>& speeds) {
    Flags moving(settled.size());
    for (std::size_t frame = 0; frame < settled.size(); ++frame) {
        moving[frame] = settled[frame] && speeds[frame] > kSlideOfPace * body.pace_m_s();
    }
    std::vector<Interval> slides;
    for (const Run run : runs_of(moving)) {
        if (mean(part(speeds, run)) * static_cast<float>(run.size()) / body.fps > kSlideLegs * body.leg_m) {
            slides.push_back({motion.source_time_s(static_cast<float>(run.first)),
                              motion.source_time_s(static_cast<float>(run.last))});
        }
    }
    return slides;
}

}  // namespace

std::vector<FootCurves> foot_curves(const Rig& rig, const Motion& motion) {
    BodyTrack body = track_body(rig, motion.poses);
    std::vector<Transform> moves(motion.root.size());
    std::ranges::transform(motion.root, moves.begin(), to_transform);
    move_body(body, moves);
    std::vector<FootCurves> feet(body.feet.size());
    for (std::size_t leg = 0; leg < feet.size(); ++leg) {
        FootCurves& curves = feet[leg];
        Flags planted;
        for (int frame = 0; frame < motion.frame_count(); ++frame) {
            curves.height_m.push_back(body.feet[leg].height(frame));
            planted.push_back(motion.contacts[frame] >> leg & 1);
        }
        const Flags settled = without_edges(planted, body);
        curves.speed_m_s = foot_speeds(body.feet[leg], body.fps);
        curves.slides = find_slides(motion, body, settled, curves.speed_m_s);
        curves.slide_m_s = mean(where(curves.speed_m_s, settled));
    }
    return feet;
}

Travel mean_travel(const Motion& motion) {
    return travel_of(motion.root, kTickSeconds);
}

}  // namespace throng

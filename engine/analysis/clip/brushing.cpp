#include "engine/analysis/clip/brushing.h"

#include "engine/analysis/clip/ground.h"
#include "engine/analysis/clip/stance_edges.h"

namespace throng::clips {
namespace {

/// A foot brushes the floor within the less of these heights, and may be held for this far of its way.
constexpr float kBrushingM = 0.04F;
constexpr float kBrushingLegs = 0.15F;
constexpr float kMostBrushedLegs = 0.22F;

void add_brushing(const BodyTrack& body, const FootTrack& foot, const Flags& other, Flags& planted) {
    const float band = std::min(kBrushingM, kBrushingLegs * body.leg_m);
    const std::vector<float> speeds = foot_speeds(foot, body.fps);
    for (const Run stance : runs_of(planted)) {
        const auto top_of = [&](int point) {
            std::vector<float> heights(stance.size());
            std::ranges::transform(part(foot.points[point], stance), heights.begin(), &Vec3::y);
            return percentile(heights, 0.2F) + band;
        };
        const std::array tops{top_of(0), top_of(1)};
        for (const auto& [edge, outwards] : {std::pair(stance.first, -1), std::pair(stance.last, 1)}) {
            float moved = 0;
            int shared = 0;
            for (int frame = edge + outwards; frame >= 0 && frame < body.frame_count(); frame += outwards) {
                moved += speeds[frame] / body.fps;
                shared += other[frame];
                const bool low = foot.points[0][frame].y < tops[0] || foot.points[1][frame].y < tops[1];
                if (!low || shared > kMostOverlapFrames || moved > kMostBrushedLegs * body.leg_m) {
                    break;
                }
                planted[frame] = 1;
            }
        }
    }
}

}  // namespace

Stances with_brushing(const BodyTrack& body, Stances stances) {
    for (int leg = 0; stances.size() == 2 && leg < 2; ++leg) {
        add_brushing(body, body.feet[leg], stances[1 - leg], stances[leg]);
    }
    return stances;
}

}  // namespace throng::clips

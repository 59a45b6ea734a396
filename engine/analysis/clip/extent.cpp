#include "engine/analysis/clip/extent.h"

#include "engine/analysis/clip/body_track.h"

namespace throng::clips {
namespace {

/// Converters put one calibration pose before the motion, and sometimes repeat it.
constexpr int kMostLeadingFrames = 2;
constexpr int kFewestCycleFrames = 5;

/// Compares the poses of a body, whatever their place and facing. Results are in leg lengths.
class Shapes {
public:
    explicit Shapes(const BodyTrack& body) : points_(body.landmarks), leg_m_(body.leg_m) {
        for (int frame = 0; frame < body.frame_count(); ++frame) {
            const Transform back = inverse(to_transform(body.placement(frame)));
            for (std::vector<Vec3>& track : points_) {
                track[frame] = back * track[frame];
            }
        }
    }

    float gap(int from, int to) const { return bend(from, from, to); }

    /// How far the middle frame is from lying between the others.
    float bend(int before, int middle, int after) const {
        float sum = 0;
        for (const std::vector<Vec3>& track : points_) {
            sum += square(length(track[before] - track[middle] * 2 + track[after]));
        }
        return std::sqrt(sum / static_cast<float>(points_.size())) / leg_m_;
    }

private:
    std::vector<std::vector<Vec3>> points_;
    float leg_m_;
};

int first_frame_of_motion(const BodyTrack& body, const Shapes& shapes) {
    const auto change = [&](int frame) {
        return shapes.gap(frame, frame + 1) +
               distance(body.pelvis[frame].position, body.pelvis[frame + 1].position) / body.leg_m / 4;
    };
    for (int first = kMostLeadingFrames; first > 0; --first) {
        if (first + 2 >= body.frame_count()) {
            continue;
        }
        const float leap = change(first - 1);
        if (leap > 0.1F && leap > 4 * std::max(change(first), change(first + 1))) {
            return first;
        }
    }
    return 0;
}

/// The frames in one lap, where the clip goes round.
std::optional<int> lap_frames(const BodyTrack& body, const Shapes& shapes, Run frames) {
    const auto [first, last] = frames;
    if (frames.size() < kFewestCycleFrames) {
        return std::nullopt;
    }
    const float seam = shapes.gap(last, first);
    const float step = (shapes.gap(first, first + 1) + shapes.gap(last - 1, last)) / 2;
    if (seam < 0.3F * step + 5e-4F) {
        return last - first;
    }
    std::vector<float> bends;
    std::vector<float> steps;
    for (int frame = first + 1; frame < last; ++frame) {
        bends.push_back(shapes.bend(frame - 1, frame, frame + 1));
        steps.push_back(shapes.gap(frame - 1, frame));
    }
    const float seam_bend = std::max(shapes.bend(last - 1, last, first), shapes.bend(last, first, first + 1));
    const bool flows = seam < 2 * step && seam_bend < 1.5F * percentile(bends, 0.9F);
    // Keys set by hand often ease in and out at the seam. Such a clip ends where it began.
    const bool returns =
        distance(body.pelvis[first].position, body.pelvis[last].position) < 0.05F * body.leg_m &&
        seam < std::max(median(steps), 0.003F);
    if (flows || returns) {
        return last - first + 1;
    }
    return std::nullopt;
}

}  // namespace

Extent find_extent(const Rig& rig, const Clip& clip) {
    const BodyTrack body = track_body(rig, clip);
    const Shapes shapes(body);
    const Run frames{first_frame_of_motion(body, shapes), clip.frame_count() - 1};
    const auto time_of = [&](int frame) { return static_cast<float>(frame) / clip.fps; };
    Extent extent{{time_of(frames.first), time_of(frames.last)}};
    if (const std::optional<int> lap = lap_frames(body, shapes, frames)) {
        extent.cycle = {time_of(frames.first), time_of(frames.first + *lap)};
    }
    return extent;
}

Extent extent_of(const ClipMeasures& measures) {
    if (measures.is_cycle && measures.best_loop) {
        return {measures.usable, measures.best_loop->time};
    }
    return {measures.usable};
}

}  // namespace throng::clips

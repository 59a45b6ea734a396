#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/clip/footfalls.h"
#include "engine/analysis/clip/ground.h"
#include "engine/analysis/clip/locomotion_check.h"
#include "engine/analysis/clip/loops.h"
#include "engine/analysis/clip/segments.h"

namespace throng {
namespace {

using namespace clips;

float mean_slide(const GroundedTake& take) {
    std::vector<float> speeds;
    for (std::size_t leg = 0; leg < take.stances.size(); ++leg) {
        const std::vector<float> planted = where(foot_speeds(take.body.feet[leg], take.body.fps),
                                                 without_edges(take.stances[leg], take.body));
        speeds.insert(speeds.end(), planted.begin(), planted.end());
    }
    return mean(speeds);
}

std::optional<Loop> best_loop(const Take& take, const GroundedTake& grounded) {
    if (take.extent.cycle) {
        return Loop{*take.extent.cycle, loop_quality(grounded, take.wanted)};
    }
    if (const std::optional<Run> frames = find_best_loop(grounded)) {
        return Loop{{take.time_s(frames->first), take.time_s(frames->last)}, loop_quality(grounded, *frames)};
    }
    return std::nullopt;
}

}  // namespace

ClipMeasures measure_clip(const Rig& rig, const Clip& clip) {
    const Extent extent = find_extent(rig, clip);
    const Take take = make_take(rig, clip, extent, extent.cycle.value_or(extent.usable));
    BodyTrack body = track_body(rig, take.poses);
    const std::optional<std::vector<Vec2>> ground = find_running_ground(body);
    const Stances found = find_stances(body, ground.value_or(std::vector<Vec2>(body.frame_count())));

    ClipMeasures measures{.usable = extent.usable,
                          .contacts = contacts_of(found, take),
                          .in_place = ground.has_value(),
                          .is_cycle = extent.cycle.has_value()};
    const GroundedTake grounded =
        ground_take(take, std::move(body), stances_of(measures.contacts, take), measures.in_place);
    measures.travel = travel_of(part(grounded.root, take.wanted), take.step_s);
    measures.slide_m_s = mean_slide(grounded);

    measures.segments = find_segments(take, grounded);
    measures.best_loop = best_loop(take, grounded);
    measures.glitches = intervals_of(take.mended, take);
    measures.why_not_locomotion = why_not_locomotion(bearing_of(rig, take, grounded), measures, clip.name);
    measures.locomotion = measures.why_not_locomotion.empty();
    return measures;
}

LoopQuality measure_loop(const Rig& rig, const Clip& clip, const ClipMeasures& measures, Interval time) {
    const Extent extent = extent_of(measures);
    const std::optional<Interval> stretch = within(extent, time);
    if (!stretch) {
        return {};
    }
    const Take take = make_take(rig, clip, extent, *stretch);
    Contacts contacts = measures.contacts;
    contacts.resize(rig.legs.size());
    return loop_quality(
        ground_take(take, track_body(rig, take.poses), stances_of(contacts, take), measures.in_place),
        take.wanted);
}

}  // namespace throng

#include "engine/analysis/clip/brushing.h"
#include "engine/analysis/clip/clip_analysis.h"
#include "engine/analysis/clip/loops.h"
#include "engine/analysis/clip/motion_edits.h"
#include "engine/animation/mirror.h"

namespace throng {
namespace {

using namespace clips;

Interval played_time(const ClipMeasures& measures, const ClipCorrections& corrections, bool loops) {
    const Extent extent = extent_of(measures);
    if (const auto trim = corrections.trim ? within(extent, *corrections.trim) : std::nullopt) {
        return *trim;
    }
    return loops && measures.best_loop ? measures.best_loop->time : measures.usable;
}

/// A cycle loops unless the user says otherwise, or has trimmed a part of it away.
bool loops(const ClipMeasures& measures, const ClipCorrections& corrections) {
    const float played_s = played_time(measures, corrections, false).duration_s();
    return corrections.loop.value_or(measures.is_cycle &&
                                     played_s > measures.usable.duration_s() - kTickSeconds / 2);
}

/// A leg for which the user gave no list keeps its measured contacts.
Contacts contacts_to_use(const Rig& rig, const ClipMeasures& measures, const ClipCorrections& corrections) {
    Contacts contacts = corrections.contacts.value_or(Contacts{});
    for (std::size_t leg = contacts.size(); leg < measures.contacts.size(); ++leg) {
        contacts.push_back(measures.contacts[leg]);
    }
    contacts.resize(rig.legs.size());
    return contacts;
}

Motion split_root_from_pose(const Rig& rig, const Take& take, const GroundedTake& grounded) {
    Motion motion{.poses = {.name = take.poses.name, .fps = kTickHz, .joint_count = take.poses.joint_count},
                  .source_start_s = take.start_s,
                  .source_step_s = take.step_s};
    motion.poses.keys.resize(static_cast<std::size_t>(take.wanted.size()) * take.poses.joint_count);
    for (int frame = take.wanted.first; frame <= take.wanted.last; ++frame) {
        const PoseSpan pose = motion.poses.frame(frame - take.wanted.first);
        std::ranges::copy(take.poses.frame(frame), pose.begin());
        move_pose(rig.skeleton, inverse(to_transform(grounded.root[frame])) * grounded.moves[frame], pose);
        motion.root.push_back(relative(grounded.root[take.wanted.first], grounded.root[frame]));
    }
    motion.contacts = contact_bits(grounded.stances, take.wanted);
    return motion;
}

std::vector<Event> events_within(const Motion& motion, const std::vector<Event>& events) {
    const auto last = static_cast<float>(motion.frame_count() - 1);
    std::vector<Event> within;
    for (const Event& event : events) {
        const float frame = (event.time_s - motion.source_start_s) / motion.source_step_s;
        if (frame > -0.5F && frame < last + 1) {
            within.push_back({event.name, std::clamp(frame, 0.0F, last) * kTickSeconds});
        }
    }
    std::ranges::stable_sort(within, {}, &Event::time_s);
    return within;
}

}  // namespace

Motion build_motion(const Rig& rig, const Clip& clip, const ClipMeasures& measures,
                    const ClipCorrections& corrections) {
    const bool looped = loops(measures, corrections);
    const Take take = make_take(rig, clip, extent_of(measures), played_time(measures, corrections, looped),
                                {.clean = corrections.clean, .fit_ends = looped});
    const GroundedTake grounded =
        ground_take(take, track_body(rig, take.poses),
                    stances_of(contacts_to_use(rig, measures, corrections), take), measures.in_place);
    Motion motion = split_root_from_pose(rig, take, grounded);
    if (looped) {
        close_loop(motion);
    }
    if (corrections.straighten) {
        straighten(rig, motion);
    }
    apply_speed_curve(corrections.speed_curve, motion);
    motion.phase = gait_phase(motion.contacts, motion.loops);
    if (measures.in_place && !corrections.contacts) {
        motion.contacts = contact_bits(with_brushing(grounded.body, grounded.stances), take.wanted);
        motion.contacts.back() = motion.loops ? motion.contacts.front() : motion.contacts.back();
    }
    motion.events = events_within(motion, corrections.events);
    motion.locks_feet = corrections.lock_feet;
    return corrections.mirror ? mirror_motion(motion, rig) : motion;
}

}  // namespace throng

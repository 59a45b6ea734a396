// What is measured in a clip, and what the user may say otherwise. Times count from the clip's first key.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/animation/motion.h"

namespace throng {

struct Interval {
    float start_s = 0;
    float end_s = 0;

    float duration_s() const { return end_s - start_s; }
    bool contains(float time_s) const { return time_s >= start_s && time_s <= end_s; }
    bool operator==(const Interval&) const = default;
};

/// For each leg of the rig, its stances from touch-down to lift-off, in order.
using Contacts = std::vector<std::vector<Interval>>;

/// How the root moves, on average.
struct Travel {
    float speed_m_s = 0;
    float turn_rad_s = 0;
    float direction = 0;  ///< Of travel, from the facing: 0 forwards, pi / 2 to the left.
    bool operator==(const Travel&) const = default;
};

enum class Activity { idle, cycle, start, stop, turn, other };

/// A stretch of a take in which one thing is done.
struct Segment {
    Interval time;
    Activity activity = Activity::other;
    Travel travel;
    bool operator==(const Segment&) const = default;
};

/// How well the end of a stretch meets its start, before the loop is closed. 1 is a perfect match; from
/// kGoodLoop closing it does not show, and under kFairLoop it does plainly.
struct LoopQuality {
    float pose = 0;
    float rotation = 0;
    float position = 0;
    bool operator==(const LoopQuality&) const = default;
};

inline constexpr float kGoodLoop = 0.7F;
inline constexpr float kFairLoop = 0.4F;

struct Loop {
    Interval time;
    LoopQuality quality;
    bool operator==(const Loop&) const = default;
};

struct ClipMeasures {
    Interval usable;  ///< Without a leading T-pose.
    Contacts contacts;
    bool in_place = false;  ///< The body stays put while the stance feet travel.
    Travel travel;          ///< For a clip in place, as its stance feet imply.
    float slide_m_s = 0;    ///< Mean speed of the planted feet.
    bool locomotion = false;
    std::string why_not_locomotion;  ///< A short phrase: "falls to the ground".
    std::vector<Segment> segments;
    std::optional<Loop> best_loop;
    bool is_cycle = false;  ///< The whole clip was made to loop, and `best_loop` is all of it.
    std::vector<Interval> glitches;
    bool operator==(const ClipMeasures&) const = default;
};

struct TagRange {
    std::string name;
    std::optional<Interval> time;  ///< None for the whole clip.
    bool operator==(const TagRange&) const = default;
};

struct SpeedKey {
    float time_s = 0;
    float speed_m_s = 0;
    bool operator==(const SpeedKey&) const = default;
};

/// Stored apart from the measures, so that it survives a re-import. What is unset is as measured.
struct ClipCorrections {
    std::optional<Contacts> contacts;
    std::optional<Interval> trim;
    /// Whether the clip loops. One that is not a cycle loops over its trim, or else over its best loop.
    std::optional<bool> loop;
    std::optional<bool> locomotion;
    bool mirror = false;
    bool lock_feet = true;
    bool clean = true;                  ///< Remove glitches and jitter.
    bool straighten = false;            ///< Remove the mean turn, sideways drift and tilt.
    std::vector<SpeedKey> speed_curve;  ///< Replaces the root's speed; in order of time.
    std::vector<Event> events;
    std::vector<TagRange> tags;
    std::vector<Interval> exclusions;  ///< Never played by motion matching.
    bool operator==(const ClipCorrections&) const = default;
};

}  // namespace throng

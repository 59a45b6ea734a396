#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/animation/clip.h"

namespace throng {

/// A named moment of a clip.
struct Event {
    std::string name;
    float time_s = 0;
    bool operator==(const Event&) const = default;
};

/// A clip ready to play: one frame a tick, on level ground at y = 0, split into a root track and poses
/// relative to it. Every array has one entry for each frame, and there are at least two frames.
struct Motion {
    Clip poses;  ///< At kTickHz.
    /// Starts at the origin, facing +Z. Headings are not wrapped, so they can be interpolated.
    std::vector<Placement> root;
    std::vector<std::uint8_t> contacts;  ///< Bit n is set while the foot of leg n is on the ground.
    /// Gait cycles, never falling: whole at each left touch-down, and half-way at each right one.
    std::vector<float> phase;
    std::vector<Event> events;
    /// The last frame repeats the first one's pose, so that playing can wrap from it to frame 0.
    bool loops = false;
    bool locks_feet = true;
    /// Frame f shows the source clip at `source_start_s + f * source_step_s`.
    float source_start_s = 0;
    float source_step_s = kTickSeconds;

    int frame_count() const { return static_cast<int>(root.size()); }
    float duration_s() const { return poses.duration_s(); }
    float source_time_s(float frame) const { return source_start_s + frame * source_step_s; }
};

/// The root at any frame. A loop goes round again; past the ends of another motion, the root keeps the
/// velocity that it had there, and stops turning.
Placement root_at(const Motion& motion, float frame);

/// The frame in [0, frame_count - 1] that is shown: wrapped for a loop, otherwise clamped.
float shown_frame(const Motion& motion, float frame);

}  // namespace throng

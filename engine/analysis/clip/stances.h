// When each foot is planted, frame by frame, and what follows from that.
#pragma once

#include "engine/analysis/clip/take.h"

namespace throng::clips {

/// For each leg, whether it is planted in each frame.
using Stances = std::vector<Flags>;

/// Within the clip's usable time. A stance that wraps round a cycle's end gives two intervals.
Contacts contacts_of(const Stances& stances, const Take& take);

/// The contacts may be in any order, overlap, or lie outside the clip.
Stances stances_of(const Contacts& contacts, const Take& take);

/// The frames at which the foot lands.
std::vector<int> touch_downs(const Flags& planted);

/// The usual number of frames from one touch-down of a foot to its next, or 0 where no foot lands twice.
float stride_frames(const Stances& stances);

/// As in `Motion::contacts`.
std::vector<std::uint8_t> contact_bits(const Stances& stances, Run frames);

/// As in `Motion::phase`.
std::vector<float> gait_phase(std::span<const std::uint8_t> contacts, bool loops);

}  // namespace throng::clips

// A style laid out for playing: rows that hold one half of the body side by side, with the mask and the
// gains worked in. A pose's offsets are a weighted sum of a few rows.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/animation/style/style.h"

namespace throng {

inline constexpr int kRowSlots = 16;
/// The hips and the roles above them lie in the slots of their own numbers.
inline constexpr int kUpperRoles = index_of(Role::left_upper_leg);
inline constexpr int kShiftSlot = kUpperRoles;
/// The octaves of level 0, those of level 1, and the rest. Each agent has its own gain for each.
inline constexpr int kNoiseBands = 3;

/// A vector for each slot: all the x, then all the y, then all the z.
struct alignas(64) OffsetRow {
    std::array<float, std::size_t{3} * kRowSlots> values{};

    void add(int slot, Vec3 offset) {
        values[slot] += offset.x;
        values[kRowSlots + slot] += offset.y;
        values[2 * kRowSlots + slot] += offset.z;
    }
    bool operator==(const OffsetRow&) const = default;
};

using UpperPose = std::array<Quat, kUpperRoles>;

struct OffsetTables {
    OffsetRow posture;
    std::vector<OffsetRow> cycle;  ///< Empty, or with the first step once more at the end.
    std::vector<OffsetRow> noise;  ///< Empty, or `bands` rows for each of at least two samples.
    bool has_posture = false;
    int bands = 0;
    int noise_samples = 0;
};

struct StyleTables {
    explicit StyleTables(const Style& style);

    StyleSettings settings;
    OffsetTables upper;  ///< Where it moves the hips, the feet stay where they were.
    /// Only where the mask takes in a leg, and then with the hips, which carry the legs along. The hips and
    /// their shift have their usual slots, and the legs' roles follow the hips.
    std::optional<OffsetTables> lower;
    std::array<float, kUpperRoles> hold{};
    UpperPose held_pose;
};

/// How each of over a hundred agents stands: a little more stooped or upright, with its arms in or out.
const std::vector<OffsetRow>& personal_postures();

}  // namespace throng

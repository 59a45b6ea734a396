#include "engine/animation/muscles.h"

#include <deque>

#include "engine/animation/swing_twist.h"

namespace throng {
namespace {

using enum Role;

constexpr const char* kOpen = "Open and close";
constexpr const char* kSideways = "Left and right";
constexpr const char* kTurn = "Turn left and right";
constexpr const char* kInOut = "In and out";
constexpr const char* kRoll = "Roll in and out";

/// A muscle of the centre line or of the left side, with its range in degrees.
struct Row {
    Role role;
    const char* key;
    const char* label;
    const char* group;
    Vec3 axis;
    float low;
    float high;
};

constexpr auto kRows = std::to_array<Row>({
    {spine, "bend", "Spine, back to forward", kOpen, kLeft, -30, 45},
    {spine, "lean", "Spine, right to left", kSideways, -kForward, -30, 30},
    {spine, "twist", "Spine, twist right to left", kTurn, kUp, -30, 30},
    {chest, "bend", "Chest, back to forward", kOpen, kLeft, -25, 35},
    {chest, "lean", "Chest, right to left", kSideways, -kForward, -25, 25},
    {chest, "twist", "Chest, twist right to left", kTurn, kUp, -30, 30},
    {upper_chest, "bend", "Upper chest, back to forward", kOpen, kLeft, -20, 25},
    {upper_chest, "lean", "Upper chest, right to left", kSideways, -kForward, -20, 20},
    {upper_chest, "twist", "Upper chest, twist right to left", kTurn, kUp, -25, 25},
    {neck, "bend", "Neck, back to forward", kOpen, kLeft, -35, 40},
    {neck, "lean", "Neck, right to left", kSideways, -kForward, -30, 30},
    {neck, "twist", "Neck, twist right to left", kTurn, kUp, -40, 40},
    {head, "bend", "Head, up to down", kOpen, kLeft, -40, 35},
    {head, "lean", "Head, right to left", kSideways, -kForward, -25, 25},
    {head, "twist", "Head, turn right to left", kTurn, kUp, -45, 45},
    {left_shoulder, "lift", "shoulder, down to up", kInOut, kForward, -20, 35},
    {left_shoulder, "swing", "shoulder, back to forward", kOpen, -kUp, -20, 25},
    {left_upper_arm, "lift", "arm, down to up", kInOut, kForward, -90, 85},
    {left_upper_arm, "swing", "arm, back to forward", kOpen, -kUp, -55, 110},
    {left_upper_arm, "twist", "arm, roll in to out", kRoll, -kLeft, -90, 90},
    {left_lower_arm, "bend", "elbow, straight to bent", kOpen, -kUp, -5, 145},
    {left_lower_arm, "twist", "forearm, roll in to out", kRoll, -kLeft, -85, 85},
    {left_hand, "bend", "wrist, up to down", kOpen, -kForward, -70, 80},
    {left_hand, "lean", "wrist, thumb side to far side", kInOut, kUp, -25, 40},
    {left_upper_leg, "swing", "thigh, back to forward", kOpen, -kLeft, -40, 120},
    {left_upper_leg, "spread", "thigh, in to out", kInOut, kForward, -25, 60},
    {left_upper_leg, "twist", "thigh, roll in to out", kRoll, kUp, -45, 55},
    {left_lower_leg, "bend", "knee, straight to bent", kOpen, kLeft, -3, 145},
    {left_lower_leg, "twist", "shin, roll in to out", kRoll, kUp, -25, 25},
    {left_foot, "bend", "ankle, up to down", kOpen, kLeft, -35, 55},
    {left_foot, "lean", "ankle, sole in to out", kInOut, kForward, -30, 20},
    {left_toes, "bend", "toes, up to down", kOpen, kLeft, -65, 35},
});

/// The rows, with each one of the left side followed by its mirror image.
class MuscleTable {
public:
    MuscleTable() {
        for (const Row& row : kRows) {
            const Role opposite = role_info(row.role).opposite;
            add(row, row.role, opposite == row.role ? "" : "Left ", row.axis);
            if (opposite != row.role) {
                add(row, opposite, "Right ", {row.axis.x, -row.axis.y, -row.axis.z});
            }
        }
    }
    std::span<const Muscle> all() const { return muscles_; }

private:
    void add(const Row& row, Role role, const std::string& side, Vec3 axis) {
        const char* key = texts_.emplace_back(std::string(role_info(role).name) + "." + row.key).c_str();
        const char* label = texts_.emplace_back(side + row.label).c_str();
        muscles_.push_back({key, label, row.group, role, {radians(row.low), radians(row.high)}, axis});
    }

    std::deque<std::string> texts_;  ///< A deque, so that they never move.
    std::vector<Muscle> muscles_;
};

/// The axis about which a joint twists. Its other muscles swing it.
Vec3 twist_axis(Role role) {
    return role >= left_shoulder && role <= right_hand ? kLeft : kUp;
}

}  // namespace

std::span<const Muscle> muscles() {
    static const MuscleTable table;
    return table.all();
}

Pose pose_from_muscles(const Rig& standard, const MuscleLimits& limits, std::span<const float> shares) {
    std::array<Vec3, kRoleCount> angles{};
    for (std::size_t index = 0; index < std::min(shares.size(), muscles().size()); ++index) {
        const Muscle& muscle = muscles()[index];
        const auto changed = limits.find(muscle.key);
        const MuscleRange range = changed == limits.end() ? muscle.range : changed->second;
        const float share = std::clamp(shares[index], -1.0F, 1.0F);
        angles[index_of(muscle.role)] += muscle.axis * (share < 0 ? -share * range.low : share * range.high);
    }
    Pose pose = standard.reference_pose;
    for (int index = 0; index < std::min(kRoleCount, standard.skeleton.size()); ++index) {
        pose[index].rotation = from_swing_twist(angles[index], twist_axis(role_at(index)));
    }
    return pose;
}

JointLimit::JointLimit(Role role, const MuscleLimits& limits) : bone_(twist_axis(role)) {
    for (const Muscle& muscle : muscles()) {
        if (muscle.role == role && limits.contains(muscle.key)) {
            ranges_.emplace_back(muscle.axis, limits.at(muscle.key));
        }
    }
}

Quat JointLimit::clamp(Quat turn) const {
    if (is_free()) {
        return turn;
    }
    Vec3 angles = to_swing_twist(turn, bone_);
    for (const auto& [axis, range] : ranges_) {
        const float angle = dot(angles, axis);
        angles += axis * (std::max(range.low, std::min(angle, range.high)) - angle);
    }
    return from_swing_twist(angles, bone_);
}

}  // namespace throng

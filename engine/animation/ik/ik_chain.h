// The joints that inverse kinematics may turn, and the effectors that they carry.
//
// Each link has three angles, which are its muscles': a twist about its bone, then a swing, in the axes of
// the reference pose. So limits are plain ranges, whatever axes the rig's own joints have.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/animation/muscles.h"

namespace throng {

inline constexpr int kMostIkLinks = 16;
inline constexpr int kMostIkEffectors = 4;

/// For each link, as `to_swing_twist` gives them.
using IkAngles = std::array<Vec3, kMostIkLinks>;
/// For each link, in model space: its turn from the reference pose, and its position.
using IkFrames = std::array<Transform, kMostIkLinks>;

struct IkLimb {
    int effector = kNoJoint;
    int base = kNoJoint;          ///< The joint nearest to the root that may turn.
    bool turns_effector = false;  ///< As a head does; turning a hand would not bring it nearer.
};

/// A chain as one pose has it.
struct IkPosture {
    IkAngles angles;
    IkAngles low;  ///< The limits, widened where the pose is already beyond them.
    IkAngles high;
    IkFrames sockets;  ///< Each link's frame at no angles, in its parent link's, or else in model space.
    IkFrames frames;
    std::array<Vec3, kMostIkEffectors> tips;  ///< Each effector in its link's frame.
};

/// Immutable, and keeps no reference to the rig. Only the constructor allocates.
class IkChain {
public:
    struct Link {
        int joint = kNoJoint;
        int anchor = kNoJoint;  ///< The joint that its angles are measured from.
        int parent = -1;        ///< The link that carries it.
        Quat from_reference;
        Quat anchor_from_reference;
        Vec3 bone = kUp;
        Vec3 low;
        Vec3 high;
        bool has_muscles = false;  ///< Otherwise its limits are about the pose's own angles.
        float mobility = 1;        ///< How readily it turns, for the solver.
    };
    struct Effector {
        int joint = kNoJoint;
        int link = -1;  ///< -1 where nothing moves it.
    };

    /// Limbs may share links. On a humanoid, only joints with muscles are links, and those between them
    /// are carried. Effectors and links beyond the most are left out, the links from the root's end.
    IkChain(const Rig& rig, std::span<const IkLimb> limbs, const MuscleLimits& limits = {});

    /// Parents first.
    std::span<const Link> links() const { return links_; }
    std::span<const Effector> effectors() const { return effectors_; }

    IkPosture read(PoseView model) const;
    /// Works out the frames from a link on.
    void place(const IkPosture& posture, const IkAngles& angles, IkFrames& frames, int first_link = 0) const;
    /// Of an effector that has a link.
    Vec3 tip(const IkPosture& posture, const IkFrames& frames, int effector) const {
        return frames[effectors_[effector].link] * posture.tips[effector];
    }
    /// Gives new angles to the pose that was read. Whatever hangs on the links goes with them.
    void write(const IkPosture& posture, const IkAngles& angles, PoseSpan model) const;

private:
    std::vector<Link> links_;
    std::vector<Effector> effectors_;
    std::vector<std::pair<int, int>> carried_;  ///< Joints, with the link that carries each.
};

inline Vec3 clamp_each(Vec3 value, Vec3 low, Vec3 high) {
    return {std::clamp(value.x, low.x, high.x), std::clamp(value.y, low.y, high.y),
            std::clamp(value.z, low.z, high.z)};
}

}  // namespace throng

// What the pose kernels read. kernels/poses declares these again, field for field.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/math.h"

namespace throng::opencl {

inline constexpr int kNone = -1;

struct alignas(16) Float4 {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

inline Float4 to_float4(Quat q) {
    return {q.x, q.y, q.z, q.w};
}
inline Float4 to_float4(Vec3 v) {
    return {v.x, v.y, v.z, 0};
}

/// A cast member. Its bones are the joints of the motions' rig that the device poses, and its joints are
/// the character's.
struct Body {
    std::int32_t first_bone = 0;
    std::int32_t bone_count = 0;
    std::int32_t first_joint = 0;
    std::int32_t joint_count = 0;
    std::int32_t stance_count = 0;  ///< Of the joints that the host always gives.
    std::int32_t pelvis = 0;
    std::int32_t keys_positions = 0;  ///< Otherwise its bones keep their offsets at rest.
    std::int32_t retargets = 0;
    float arm_spacing = 0;
    float elbow_bend = 0;
};

struct Bone {
    Float4 rest;
    std::int32_t parent = kNone;
};

/// In retargeting, a joint's driving turn is its role's, or a mix of two roles'.
struct BodyJoint {
    Float4 unbind_turn;
    Float4 unbind_place;
    Float4 turn;                       ///< Its rotation, before its driving turn.
    Float4 offset;                     ///< From its link, before the link's driving turn.
    std::int32_t stance_slot = kNone;  ///< Among the joints that the host always gives.
    std::int32_t link = kNone;         ///< The nearest joint above that has a role of its own.
    std::int32_t role = 0;
    std::int32_t next_role = kNone;
    float share = 0;               ///< Of the next role.
    std::int32_t forearm = kNone;  ///< The role along which it lies, if it shares the hand's roll.
    float roll_share = 0;
};

/// What stays on the device for as long as the cast does.
struct BodyTables {
    std::vector<Body> bodies;
    std::vector<Bone> bones;
    std::vector<BodyJoint> joints;
};

/// One row of the crowd, on one tick.
struct Order {
    enum State : std::int32_t {
        absent,
        whole,   ///< The host gives all the character's joints.
        shared,  ///< The host gives the stance joints, and then the first `given_locals` bones' local poses.
    };

    State state = absent;
    std::int32_t body = 0;
    std::int32_t first_local = 0;      ///< In the device's arrays of bones.
    std::int32_t first_joint = kNone;  ///< In the result; none for a row that only fills a work-group.
    std::int32_t first_step = 0;
    std::int32_t step_count = 0;
    std::int32_t first_given = 0;
    std::int32_t given_locals = 0;
    std::int32_t first_new_offset = kNone;  ///< None while the device's offsets for the row still hold.
    float scale = 1;
    float of_offset = 0;  ///< As in `OffsetShares`.
    float of_rate = 0;
};

/// Programs that need a deeper stack of poses stay on the host.
inline constexpr int kPoseStackDepth = 8;

struct Step {
    enum Operation : std::int32_t { mix, blend, overlay, add_difference };

    Operation operation = mix;
    std::int32_t depth = 0;  ///< The place on the stack of its result, and of the first pose that it takes.
    std::int32_t first = 0;  ///< Of its parts, or for a layer, of its mask among the keys.
    std::int32_t count = 0;
    float weight = 1;  ///< Of a layer.
};

/// Of a mix, a place between two frames of keys that follow one another; of a blend, only a weight.
struct Part {
    std::int32_t first_key = 0;
    float share = 0;
    float weight = 0;
};

/// As `JointOffset`.
struct BoneOffset {
    Float4 turn;
    Float4 turn_rate;
    Float4 place;
    Float4 place_rate;
};

/// All that goes to the device for one tick.
struct PoseOrders {
    std::vector<Order> orders;
    std::vector<Step> steps;
    std::vector<Part> parts;
    std::vector<Transform> given;
    std::vector<BoneOffset> new_offsets;
    /// Motions and masks that are used for the first time, to follow the keys that the device has. A frame
    /// is its bones' rotations and then, if the body keys them, their positions.
    std::vector<Float4> new_keys;
    int kept_keys = 0;
    int bones = 0;   ///< Of all the rows.
    int joints = 0;  ///< Likewise.

    int keys() const { return kept_keys + static_cast<int>(new_keys.size()); }
    /// Empties the lists, once the device has them.
    void start_next() {
        kept_keys = keys();
        bones = joints = 0;
        new_keys = std::vector<Float4>();
        orders.clear();
        steps.clear();
        parts.clear();
        given.clear();
        new_offsets.clear();
    }
};

static_assert(sizeof(Body) == 40 && sizeof(Bone) == 32 && sizeof(BodyJoint) == 96 && sizeof(Order) == 48);
static_assert(sizeof(Step) == 20 && sizeof(Part) == 12 && sizeof(Transform) == 28);

}  // namespace throng::opencl

// What the pose kernels share. engine/compute/poses/pose_orders.h explains the structures, and the host
// defines its constants as macros.
//
// Every kernel runs on a range of JOINT_LANES by the crowd's rows. Neighbouring work-items take
// neighbouring joints of one agent, so that their reads and writes coalesce.

#define NONE (-1)
#define LEFT ((float4)(1, 0, 0, 0))
#define UP ((float4)(0, 1, 0, 0))
#define FORWARD ((float4)(0, 0, 1, 0))
#define NO_TURN ((float4)(0, 0, 0, 1))

#define POSE_KERNEL kernel __attribute__((reqd_work_group_size(JOINT_LANES, GROUP_AGENTS, 1))) void
#define FOR_JOINTS(joint, count) for (int joint = get_local_id(0); joint < (count); joint += JOINT_LANES)

enum { ABSENT, WHOLE, SHARED };

// A quaternion, and a position whose w is 0.
typedef struct {
    float4 turn;
    float4 place;
} Joint;

typedef struct {
    int state;
    int body;
    int first_local;
    int first_joint;
    int first_step;
    int step_count;
    int first_given;
    int given_locals;
    int first_new_offset;
    float scale;
    float of_offset;
    float of_rate;
} Order;

typedef struct {
    int first_bone;
    int bone_count;
    int first_joint;
    int joint_count;
    int stance_count;
    int pelvis;
    int keys_positions;
    int retargets;
    float arm_spacing;
    float elbow_bend;
} Body;

typedef struct {
    float4 rest;
    int parent;
} Bone;

typedef struct {
    Joint unbind;
    float4 turn;
    float4 offset;
    int stance_slot;
    int link;
    int role;
    int next_role;
    float share;
    int forearm;
    float roll_share;
} BodyJoint;

// `b` first, then `a`.
float4 compose_turns(float4 a, float4 b) {
    return (float4)(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

float4 undo_turn(float4 turn) {
    return (float4)(-turn.xyz, turn.w);
}

float4 turn_vector(float4 turn, float4 vector) {
    const float4 twice = 2 * cross(turn, vector);
    return vector + turn.w * twice + cross(turn, twice);
}

// The same rotation as `turn`, written on the same side of the sphere as `side`.
float4 beside(float4 turn, float4 side) {
    return dot(turn, side) < 0 ? -turn : turn;
}

float4 unit_turn(float4 turn) {
    const float squared = dot(turn, turn);
    return squared < 1e-24f ? NO_TURN : turn * rsqrt(squared);
}

float4 mix_turns(float4 from, float4 to, float share) {
    return unit_turn(from + (beside(to, from) - from) * share);
}

Joint compose_joints(Joint parent, Joint child) {
    return (Joint){compose_turns(parent.turn, child.turn),
                   turn_vector(parent.turn, child.place) + parent.place};
}

// The host's transforms are seven floats each.
Joint load_transform(global const float* transforms, int index) {
    global const float* at = transforms + 7 * (size_t)index;
    return (Joint){vload4(0, at), (float4)(vload3(0, at + 4), 0)};
}

void store_transform(global float* transforms, int index, Joint joint) {
    global float* at = transforms + 7 * (size_t)index;
    vstore4(joint.turn, 0, at);
    vstore3(joint.place.xyz, 0, at + 4);
}

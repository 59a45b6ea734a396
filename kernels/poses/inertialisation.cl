// Adds what is left of an agent's last jump to its local pose. The offsets stay on the device from one
// jump to the next.

typedef struct {
    float4 turn;  // Modified Rodrigues parameters.
    float4 turn_rate;
    float4 place;
    float4 place_rate;
} BoneOffset;

float4 from_rodrigues(float4 parameters) {
    const float scale = 2 / (1 + dot(parameters, parameters));
    return (float4)(parameters.xyz * scale, scale - 1);
}

POSE_KERNEL inertialise(global const Order* orders, global const Body* bodies,
                        global const BoneOffset* new_offsets, global BoneOffset* offsets,
                        global Joint* locals) {
    const Order order = orders[get_global_id(1)];
    if (order.state != SHARED || (order.of_offset == 0 && order.of_rate == 0)) {
        return;
    }
    FOR_JOINTS(bone, bodies[order.body].bone_count) {
        const int at = order.first_local + bone;
        if (order.first_new_offset != NONE) {
            offsets[at] = new_offsets[order.first_new_offset + bone];
        }
        if (bone >= order.given_locals) {
            const BoneOffset offset = offsets[at];
            const float4 turn = offset.turn * order.of_offset + offset.turn_rate * order.of_rate;
            locals[at].turn = compose_turns(from_rodrigues(turn), locals[at].turn);
            locals[at].place += offset.place * order.of_offset + offset.place_rate * order.of_rate;
        }
    }
}

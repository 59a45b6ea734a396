// Runs an agent's pose program: samples motions, blends them and lays them over one another, as
// engine/animation/blending.cpp does. No step mixes bones, so each work-item runs the whole program for its
// own bone, and all the items of an agent take the same branches.

enum { MIX, BLEND, OVERLAY, ADD_DIFFERENCE };

typedef struct {
    int operation;
    int depth;
    int first;
    int count;
    float weight;
} Step;

typedef struct {
    int first_key;
    float share;
    float weight;
} Part;

// `keys` starts at the bone's own.
Joint mix_samples(global const Part* samples, int count, global const float4* keys, Body body, float4 rest) {
    const int frame_keys = body.keys_positions ? 2 * body.bone_count : body.bone_count;
    Joint sum = {(float4)0, body.keys_positions ? (float4)0 : rest};
    for (int index = 0; index < count; ++index) {
        const Part part = samples[index];
        global const float4* from = keys + part.first_key;
        global const float4* to = from + frame_keys;
        sum.turn += beside(*from + (beside(*to, *from) - *from) * part.share, sum.turn) * part.weight;
        if (body.keys_positions) {
            sum.place += mix(from[body.bone_count], to[body.bone_count], part.share) * part.weight;
        }
    }
    return (Joint){unit_turn(sum.turn), sum.place};
}

// All are taken on the side of the heaviest, so that their order does not matter.
Joint blend_joints(const Joint* joints, global const Part* parts, int count) {
    int heaviest = 0;
    for (int index = 1; index < count; ++index) {
        heaviest = parts[index].weight > parts[heaviest].weight ? index : heaviest;
    }
    Joint sum = {(float4)0, (float4)0};
    for (int index = 0; index < count; ++index) {
        sum.turn += beside(joints[index].turn, joints[heaviest].turn) * parts[index].weight;
        sum.place += joints[index].place * parts[index].weight;
    }
    return (Joint){unit_turn(sum.turn), sum.place};
}

Joint overlay_joint(Joint base, Joint over, float share) {
    return (Joint){mix_turns(base.turn, over.turn, share), base.place + (over.place - base.place) * share};
}

Joint add_difference(Joint base, Joint joint, Joint reference, float share) {
    const float4 difference = compose_turns(undo_turn(reference.turn), joint.turn);
    return (Joint){compose_turns(base.turn, mix_turns(NO_TURN, difference, share)),
                   base.place + (joint.place - reference.place) * share};
}

POSE_KERNEL sample_poses(global const Order* orders, global const Body* bodies, global const Bone* bones,
                         global const Step* steps, global const Part* parts, global const float4* keys,
                         global const float* given, global Joint* locals) {
    const Order order = orders[get_global_id(1)];
    if (order.state != SHARED) {
        return;
    }
    const Body body = bodies[order.body];
    FOR_JOINTS(bone, body.bone_count) {
        if (bone < order.given_locals) {
            locals[order.first_local + bone] =
                load_transform(given, order.first_given + body.stance_count + bone);
            continue;
        }
        Joint stack[STACK_DEPTH];
        for (int index = 0; index < order.step_count; ++index) {
            const Step step = steps[order.first_step + index];
            Joint* top = stack + step.depth;
            if (step.operation == MIX) {
                *top = mix_samples(parts + step.first, step.count, keys + bone, body,
                                   bones[body.first_bone + bone].rest);
            } else if (step.operation == BLEND) {
                *top = blend_joints(top, parts + step.first, step.count);
            } else {
                const float share = step.weight * keys[step.first + bone].x;
                *top = step.operation == OVERLAY ? overlay_joint(top[0], top[1], share)
                                                 : add_difference(top[0], top[1], top[2], share);
            }
        }
        locals[order.first_local + bone] = stack[0];
    }
}

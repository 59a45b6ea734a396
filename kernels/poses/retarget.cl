// Carries the trunk, head and arms of a standard rig's model pose onto a character, with its pelvis at the
// origin. It follows engine/animation/retarget.cpp and retargeting/body_writer.cpp.

float4 turn_about(float4 unit_axis, float angle) {
    return (float4)(unit_axis.xyz * sin(angle / 2), cos(angle / 2));
}

// A role's turn from the T-pose, with hanging arms swung clear of the body and bent clear of the ground.
float4 turn_of_role(Body body, global const Joint* model, int role) {
    const bool is_right = role >= RIGHT_UPPER_ARM;
    const int upper_arm = is_right ? RIGHT_UPPER_ARM : LEFT_UPPER_ARM;
    if (role < upper_arm || role > upper_arm + 2) {
        return model[role].turn;
    }
    const float4 outwards = is_right ? -LEFT : LEFT;
    const float4 trunk = model[UPPER_CHEST].turn;
    const float lowered = -dot(turn_vector(model[upper_arm].turn, outwards), turn_vector(trunk, UP));
    const float4 spread = turn_about(turn_vector(trunk, FORWARD),
                                     body.arm_spacing * outwards.x * smoothstep(0.0f, 0.85f, lowered));
    const float4 turn = compose_turns(spread, model[role].turn);
    if (role == upper_arm || body.elbow_bend <= 0) {
        return turn;
    }
    const float4 upper = compose_turns(spread, model[upper_arm].turn);
    const float4 arm = turn_vector(upper, outwards);
    const float4 forearm = turn_vector(compose_turns(spread, model[upper_arm + 1].turn), outwards);
    const float bend = atan2(length(cross(arm, forearm)), dot(arm, forearm));
    const float more = (hypot(bend, body.elbow_bend) - bend) * smoothstep(0.0f, 0.6f, -forearm.y);
    return compose_turns(turn_about(turn_vector(upper, cross(outwards, FORWARD)), more), turn);
}

float4 driving_turn(global const BodyJoint* joint, local const float4* turns) {
    return joint->next_role == NONE ? turns[joint->role]
                                    : mix_turns(turns[joint->role], turns[joint->next_role], joint->share);
}

// A joint along a forearm takes a share of the hand's roll.
float4 roll_of(global const BodyJoint* joint, local const float4* turns) {
    const float4 forearm = turns[joint->forearm];
    const float4 wrist = beside(compose_turns(undo_turn(forearm), turns[joint->forearm + 1]), NO_TURN);
    return turn_about(turn_vector(forearm, LEFT), 2 * atan2(wrist.x, wrist.w) * joint->roll_share);
}

POSE_KERNEL retarget(global const Order* orders, global const Body* bodies,
                     global const BodyJoint* all_joints, global const Joint* models,
                     global Joint* retargeted) {
    local float4 group_turns[GROUP_AGENTS][UPPER_ROLES];
    local float4* turns = group_turns[get_local_id(1)];
    const Order order = orders[get_global_id(1)];
    const Body body = bodies[order.body];
    const bool retargets = order.state == SHARED && body.retargets;
    FOR_JOINTS(role, retargets ? UPPER_ROLES : 0) {
        turns[role] = turn_of_role(body, models + order.first_local, role);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    global const BodyJoint* joints = all_joints + body.first_joint;
    FOR_JOINTS(index, retargets ? body.joint_count : 0) {
        global const BodyJoint* joint = joints + index;
        if (joint->stance_slot != NONE) {
            continue;
        }
        float4 turn = compose_turns(driving_turn(joint, turns), joint->turn);
        if (joint->forearm != NONE) {
            turn = compose_turns(roll_of(joint, turns), turn);
        }
        float4 place = 0;
        for (; joint->link != NONE; joint = joints + joint->link) {
            place += turn_vector(driving_turn(joints + joint->link, turns), joint->offset);
        }
        retargeted[order.first_joint + index] = (Joint){turn, place};
    }
}

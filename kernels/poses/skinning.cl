// Joins the joints that the device made to those that the host gave, and makes their skinning matrices.
// These are rigid, so each is stored as the viewport's shader reads it: a quaternion and a translation.

POSE_KERNEL skin_poses(global const Order* orders, global const Body* bodies,
                       global const BodyJoint* all_joints, global const float* given,
                       global const Joint* models, global const Joint* retargeted, global float* drawn,
                       global float* skin) {
    const Order order = orders[get_global_id(1)];
    const Body body = bodies[order.body];
    global const BodyJoint* joints = all_joints + body.first_joint;
    FOR_JOINTS(index, order.first_joint == NONE ? 0 : body.joint_count) {
        const int slot = order.state == WHOLE ? index : joints[index].stance_slot;
        Joint joint = {NO_TURN, (float4)0};
        if (order.state != ABSENT && slot != NONE) {
            joint = load_transform(given, order.first_given + slot);
        } else if (order.state != ABSENT) {
            if (body.retargets) {
                joint = retargeted[order.first_joint + index];
            } else {
                joint = models[order.first_local + index];
                joint.place -= models[order.first_local + body.pelvis].place;
            }
            const Joint pelvis = load_transform(given, order.first_given + joints[body.pelvis].stance_slot);
            joint.place = pelvis.place + joint.place * order.scale;
        }
        Joint unbind = joints[index].unbind;
        unbind.place *= order.scale;
        store_transform(drawn, order.first_joint + index, joint);
        store_transform(skin, order.first_joint + index, compose_joints(joint, unbind));
    }
}

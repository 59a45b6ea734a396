// Local poses to model poses. Each work-item walks from its own bone to the root, so that no item waits
// for another and a skeleton may be of any size.

POSE_KERNEL forward_kinematics(global const Order* orders, global const Body* bodies,
                               global const Bone* all_bones, global const Joint* locals,
                               global Joint* models) {
    const Order order = orders[get_global_id(1)];
    if (order.state != SHARED) {
        return;
    }
    global const Bone* bones = all_bones + bodies[order.body].first_bone;
    global const Joint* pose = locals + order.first_local;
    FOR_JOINTS(bone, bodies[order.body].bone_count) {
        Joint model = pose[bone];
        for (int above = bones[bone].parent; above != NONE; above = bones[above].parent) {
            model = compose_joints(pose[above], model);
        }
        models[order.first_local + bone] = model;
    }
}

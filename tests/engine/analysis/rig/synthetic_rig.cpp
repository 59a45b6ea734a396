#include "tests/engine/analysis/rig/synthetic_rig.h"

#include <map>

namespace throng::test {
namespace {

/// Adds joints by their model positions.
class Builder {
public:
    int add(const std::string& name, int parent, Vec3 at) {
        places_.push_back(at);
        return skeleton_.add(name, parent, {{}, parent == kNoJoint ? at : at - places_[parent]});
    }
    int add_chain(const std::string& name, int parent, Vec3 first, Vec3 step, int count) {
        for (int link = 0; link < count; ++link) {
            parent = add(name + std::to_string(link), parent, first + step * static_cast<float>(link));
        }
        return parent;
    }
    Vec3 at(int joint) const { return places_[joint]; }
    const Skeleton& skeleton() const { return skeleton_; }

private:
    Skeleton skeleton_;
    std::vector<Vec3> places_;
};

int add_limb_joint(Builder& rig, const RigStyle& style, const std::string& name, int parent, Vec3 at) {
    if (style.rolls_in_chain || style.rolls_beside) {
        const int roll = rig.add(name + "Before", parent, mix(rig.at(parent), at, 0.5F));
        parent = style.rolls_in_chain ? roll : parent;
    }
    return rig.add(name, parent, at);
}

void add_arm(Builder& rig, const RigStyle& style, const std::string& side, int parent) {
    const float x = side == "left" ? 1 : -1;
    const Quat down = axis_angle(kForward, -x * radians(style.arms_down_degrees));
    const auto along = [&](float out, float ahead = 0) {
        return Vec3{0.18F * x, 1.45F, 0} + down * Vec3{out * x, 0, ahead};
    };
    if (style.clavicles) {
        parent = rig.add(side + "Shoulder", parent, {0.04F * x, 1.46F, 0.01F});
    }
    const int upper = rig.add(side + "UpperArm", parent, along(0));
    const int lower = add_limb_joint(rig, style, side + "LowerArm", upper, along(0.29F));
    int hand = add_limb_joint(rig, style, side + "Hand", lower, along(0.55F));
    if (style.palm_joint) {
        hand = rig.add(side + "Palm", hand, along(0.62F));
    }
    if (style.fingers) {
        const Vec3 step = along(0.03F) - along(0);
        rig.add_chain(side + "Thumb", hand, along(0.58F, 0.03F), step + kForward * 0.02F, 3);
        for (const int finger : {0, 1, 2, 3}) {
            rig.add_chain(side + "Finger" + std::to_string(finger), hand,
                          along(0.65F, 0.03F - 0.02F * static_cast<float>(finger)), step, 3);
        }
    } else if (style.end_joints) {
        rig.add(side + "HandTip", hand, along(0.73F));
    }
    if (style.dressed && x < 0) {
        rig.add_chain("sword", hand, along(0.63F), kForward * 0.8F, 2);
    }
}

void add_leg(Builder& rig, const RigStyle& style, const std::string& side, int parent) {
    const float x = side == "left" ? 0.095F : -0.095F;
    if (style.zero_bones) {
        parent = rig.add(side + "Socket", parent, rig.at(parent));
    }
    const int thigh = rig.add(side + "UpperLeg", parent, {x, 0.93F, 0});
    const int shin = add_limb_joint(rig, style, side + "LowerLeg", thigh, {x, 0.5F, 0.01F});
    const Vec3 ankle{x, 0.08F, 0};
    const int foot = style.loose_feet ? rig.add(side + "Foot", 0, ankle)
                                      : add_limb_joint(rig, style, side + "Foot", shin, ankle);
    const int last = style.toes ? rig.add(side + "Toes", foot, {x, 0.02F, 0.14F}) : foot;
    if (style.end_joints) {
        rig.add(side + (style.toes ? "ToesTip" : "Toes"), last, {x, 0.02F, 0.2F});
    }
    if (style.end_joints && style.loose_feet) {
        rig.add(side + "ShinTip", shin, ankle);
    }
    if (style.controls) {
        rig.add(side + "PoleControl", 0, {x, 0.5F, 0.5F});
        rig.add(side + "HeelControl", rig.add(side + "FootControl", 0, ankle), {x, 0, -0.05F});
        rig.add(side + "HandControl", 0, {7 * x, 1.45F, 0});
    }
}

void dress(Builder& rig, int hips, int chest, int head) {
    rig.add_chain("tail", hips, {0, 0.95F, -0.12F}, {0, -0.08F, -0.14F}, 6);
    rig.add("jaw", head, {0, 1.59F, 0.04F});
    for (const float x : {1.0F, -1.0F}) {
        const std::string side = x > 0 ? "A" : "B";
        rig.add("eye" + side, head, {0.03F * x, 1.67F, 0.08F});
        rig.add_chain("hair" + side, head, {0.08F * x, 1.72F, -0.06F}, {0.02F * x, -0.15F, -0.03F}, 5);
        rig.add_chain("cape" + side, chest, {0.1F * x, 1.42F, -0.12F}, {0.02F * x, -0.25F, -0.03F}, 5);
        rig.add_chain("skirt" + side, hips, {0.16F * x, 0.95F, 0}, {0.03F * x, -0.17F, 0}, 4);
    }
}

Skeleton build_skeleton(const RigStyle& style) {
    Builder rig;
    const bool rooted = style.floor_root || style.controls || style.loose_feet || style.legs_on_root;
    const int root = rooted ? rig.add("root", kNoJoint, {}) : kNoJoint;
    const int hips = rig.add("hips", root, {0, style.on_spine ? 0.93F : 0.98F, 0});
    const int count = style.spine_joints;
    int chest = hips;
    for (int link = 0; link < count; ++link) {
        std::string name = "back" + std::to_string(link);
        if (link == 0 || link == count / 2 || link == count - 1) {
            name = link == 0 ? "spine" : (link == count / 2 ? "chest" : "upperChest");
        }
        chest = rig.add(name, chest,
                        {0, 1.06F + 0.42F * static_cast<float>(link) / static_cast<float>(count), -0.01F});
    }
    int neck = chest;
    for (int link = 0; link < style.neck_joints; ++link) {
        neck = rig.add(link == 0 ? "neck" : "nape", neck, {0, 1.5F + 0.05F * static_cast<float>(link), 0});
    }
    const int head = rig.add("head", neck, {0, 1.6F, 0.02F});
    if (style.end_joints) {
        rig.add("headTip", head, {0, 1.78F, 0.02F});
    }
    int legs_parent = style.pelvis_bone ? rig.add("pelvis", hips, {0, 0.96F, 0}) : hips;
    legs_parent = style.on_spine ? hips + 1 : (style.legs_on_root ? root : legs_parent);
    for (const char* side : {"left", "right"}) {
        add_arm(rig, style, side, style.on_spine ? neck : chest);
        add_leg(rig, style, side, legs_parent);
    }
    if (style.dressed) {
        dress(rig, hips, chest, head);
    }
    return rig.skeleton();
}

Clip make_walk(const Skeleton& skeleton, const RigStyle& style) {
    Clip clip{"walk", 30, skeleton.size(), {}};
    for (int frame = 0; frame < 60; ++frame) {
        const float phase = 2 * kPi * static_cast<float>(frame) / 30;
        Pose pose = skeleton.rest;
        const auto turn = [&](const std::string& name, Quat rotation) {
            if (const int joint = skeleton.find(name); joint != kNoJoint) {
                pose[joint].rotation = rotation;
            }
        };
        pose[0].position.z += 0.04F * static_cast<float>(frame);
        turn("chest", yaw(0.1F * std::sin(phase)));
        turn("neck", axis_angle(kLeft, 0.05F * std::sin(2 * phase)));
        turn("head", yaw(-0.1F * std::sin(phase)));
        for (const float x : {1.0F, -1.0F}) {
            const std::string side = x > 0 ? "left" : "right";
            const float swing = x * std::sin(phase);
            const Quat modelled = axis_angle(kForward, -x * radians(style.arms_down_degrees));
            const float knee = 0.1F + 0.9F * std::max(x * std::cos(phase), 0.0F);
            turn(side + "Shoulder", yaw(0.06F * swing));
            turn(side + "UpperArm",
                 axis_angle(kLeft, 0.4F * swing) * axis_angle(kForward, -1.4F * x) * inverse(modelled));
            turn(side + "LowerArm", axis_angle(modelled * kUp, -x * (0.6F - 0.3F * swing)));
            turn(side + "Hand", axis_angle(kForward, 0.1F * swing));
            turn(side + "UpperLeg", axis_angle(kLeft, -0.4F * swing - knee / 2));
            turn(side + "LowerLeg", axis_angle(kLeft, knee));
            turn(side + "Foot", axis_angle(kLeft, 0.4F * swing - knee / 2));
            if (style.loose_feet) {
                const Pose model = model_pose(skeleton, pose);
                const Transform shin = model[skeleton.find(side + "LowerLeg")];
                pose[skeleton.find(side + "Foot")] = {{},
                                                      inverse(model[0]) * (shin * Vec3{0, -0.42F, -0.01F})};
            }
        }
        clip.keys.insert(clip.keys.end(), pose.begin(), pose.end());
    }
    return clip;
}

template <class Change>
void for_each_pose(Asset& asset, const Change& change) {
    change(PoseSpan(asset.skeleton.rest));
    for (Clip& clip : asset.clips) {
        for (int frame = 0; frame < clip.frame_count(); ++frame) {
            change(clip.frame(frame));
        }
    }
}

/// Turns each joint's own axes, and moves nothing.
void change_bone_axes(Asset& asset, const std::vector<Quat>& turns) {
    for_each_pose(asset, [&](PoseSpan pose) {
        for (int joint = 0; joint < asset.skeleton.size(); ++joint) {
            const int parent = asset.skeleton.parents[joint];
            const Quat back = parent == kNoJoint ? Quat{} : inverse(turns[parent]);
            pose[joint] = Transform{back, {}} * pose[joint] * Transform{turns[joint], {}};
        }
    });
}

/// Lays every bone along its own X, and makes the rest pose the one with no rotations.
void zero_along_x(Asset& asset) {
    Skeleton& skeleton = asset.skeleton;
    std::vector<Quat> turns(skeleton.size());
    for (int joint = skeleton.size() - 1; joint > 0; --joint) {
        turns[skeleton.parents[joint]] = rotation_between(kLeft, skeleton.rest[joint].position);
    }
    for (const char* name : {"hips", "upperChest"}) {
        turns[skeleton.find(name)] = rotation_between(kLeft, kUp);
    }
    change_bone_axes(asset, turns);
    for (Transform& joint : skeleton.rest) {
        joint.rotation = {};
    }
}

}  // namespace

KnownRig make_humanoid(const RigStyle& style) {
    KnownRig rig;
    rig.asset.skeleton = build_skeleton(style);
    rig.asset.clips = {make_walk(rig.asset.skeleton, style)};
    rig.truth = rig.asset.skeleton.names;
    if (style.zero_pose_along_x) {
        zero_along_x(rig.asset);
    }
    return rig;
}

KnownRig make_quadruped() {
    Builder rig;
    const int hips = rig.add("hips", rig.add("root", kNoJoint, {}), {0, 0.5F, -0.3F});
    const int chest = rig.add_chain("back", hips, {0, 0.52F, -0.1F}, {0, 0, 0.17F}, 3);
    rig.add_chain("neck", chest, {0, 0.56F, 0.33F}, {0, 0.07F, 0.08F}, 3);
    rig.add_chain("tail", hips, {0, 0.5F, -0.4F}, {0, -0.04F, -0.12F}, 4);
    for (const float x : {0.07F, -0.07F}) {
        const std::string side = x > 0 ? "left" : "right";
        const int knee =
            rig.add(side + "Knee", rig.add(side + "Hind", hips, {x, 0.47F, -0.3F}), {x, 0.28F, -0.24F});
        rig.add(side + "HindPaw", rig.add(side + "Hock", knee, {x, 0.12F, -0.35F}), {x, 0, -0.31F});
        const int elbow =
            rig.add(side + "Elbow", rig.add(side + "Front", chest, {x, 0.46F, 0.26F}), {x, 0.25F, 0.22F});
        rig.add(side + "FrontPaw", rig.add(side + "Wrist", elbow, {x, 0.05F, 0.25F}), {x, 0, 0.29F});
    }
    return {{.skeleton = rig.skeleton()}, rig.skeleton().names};
}

void add_skin(KnownRig& rig) {
    const Pose rest = model_pose(rig.asset.skeleton, rig.asset.skeleton.rest);
    Mesh mesh{.levels = {{}}};
    for (std::size_t joint = 0; joint < rest.size(); ++joint) {
        const std::string& name = rig.truth[joint];
        if (name == "root" || name.ends_with("Tip") || name.ends_with("Control") ||
            name.ends_with("Socket")) {
            continue;
        }
        const Vec3 at = rest[joint].position;
        std::vector<Vec3> points(name == "head" ? 12 : 2, at);
        if (name == "head") {
            points[0].y = 1.78F;
        } else if (name.ends_with("Foot")) {
            points[0] = {at.x, 0, 0.15F};
        }
        for (const Vec3 point : points) {
            mesh.vertices.push_back({point, kUp, {}, {static_cast<std::uint16_t>(joint)}, {1}});
        }
    }
    rig.asset.model.meshes = {mesh};
}

void scramble_names(KnownRig& rig, Random& random) {
    std::vector<std::string>& names = rig.asset.skeleton.names;
    for (std::size_t joint = 0; joint < names.size(); ++joint) {
        names[joint] = "bone" + std::to_string(random.below(1000)) + "_" + std::to_string(joint);
    }
}

void reorder_joints(KnownRig& rig, Random& random) {
    const KnownRig before = rig;
    const Skeleton& skeleton = before.asset.skeleton;
    std::vector<int> order;
    std::map<int, int> moved_to{{kNoJoint, kNoJoint}};
    while (static_cast<int>(order.size()) < skeleton.size()) {
        const int joint = random.below(skeleton.size());
        if (!moved_to.contains(joint) && moved_to.contains(skeleton.parents[joint])) {
            const int index = static_cast<int>(order.size());
            moved_to[joint] = index;
            order.push_back(joint);
            rig.truth[index] = before.truth[joint];
            rig.asset.skeleton.names[index] = skeleton.names[joint];
            rig.asset.skeleton.parents[index] = moved_to[skeleton.parents[joint]];
        }
    }
    for_each_pose(rig.asset, [&](PoseSpan pose) {
        const Pose old(pose.begin(), pose.end());
        std::transform(order.begin(), order.end(), pose.begin(), [&old](int joint) { return old[joint]; });
    });
    for (Mesh& mesh : rig.asset.model.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            for (std::uint16_t& joint : vertex.joints) {
                joint = static_cast<std::uint16_t>(moved_to[joint]);
            }
        }
    }
}

void randomise_bone_axes(Asset& asset, Random& random) {
    std::vector<Quat> turns(asset.skeleton.size());
    for (Quat& turn : turns) {
        turn = from_rotation_vector({random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(-2, 2)});
    }
    change_bone_axes(asset, turns);
}

void change_space(Asset& asset, float scale, Quat rest_turn, Quat clips_turn) {
    for_each_pose(asset, [&](PoseSpan pose) {
        const Transform turn{pose.data() == asset.skeleton.rest.data() ? rest_turn : clips_turn, {}};
        for (int joint = 0; joint < asset.skeleton.size(); ++joint) {
            pose[joint].position = pose[joint].position * scale;
            pose[joint] = asset.skeleton.parents[joint] == kNoJoint ? turn * pose[joint] : pose[joint];
        }
    });
    for (Mesh& mesh : asset.model.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.position = rest_turn * vertex.position * scale;
        }
    }
}

}  // namespace throng::test

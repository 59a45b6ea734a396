#include "engine/analysis/rig/rig_analysis.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/animation/mirror.h"
#include "engine/animation/retarget.h"
#include "engine/import/import.h"
#include "tests/engine/analysis/rig/synthetic_rig.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

using enum Role;

constexpr auto kStyles = std::to_array<RigStyle>({
    {},
    {.name = "FingersAndEnds", .end_joints = true, .fingers = true},
    {.name = "GameEngine",
     .spine_joints = 5,
     .neck_joints = 2,
     .fingers = true,
     .rolls_beside = true,
     .controls = true,
     .arms_down_degrees = 50},
    {.name = "SplitLimbs",
     .spine_joints = 4,
     .neck_joints = 2,
     .fingers = true,
     .rolls_in_chain = true,
     .floor_root = true,
     .arms_down_degrees = 30},
    {.name = "SplitLimbsNoFingers", .end_joints = true, .rolls_in_chain = true},
    {.name = "ThighsOnSpine",
     .spine_joints = 4,
     .end_joints = true,
     .fingers = true,
     .on_spine = true,
     .floor_root = true,
     .arms_down_degrees = 45},
    {.name = "Dressed", .fingers = true, .dressed = true, .floor_root = true},
    {.name = "PelvisBone", .spine_joints = 6, .end_joints = true, .pelvis_bone = true},
    {.name = "DepthCamera",
     .spine_joints = 2,
     .clavicles = false,
     .end_joints = true,
     .palm_joint = true,
     .arms_down_degrees = 90},
    {.name = "Fewest", .spine_joints = 1, .neck_joints = 0, .clavicles = false, .toes = false},
    {.name = "EndsForToes",
     .spine_joints = 2,
     .neck_joints = 0,
     .toes = false,
     .end_joints = true,
     .zero_bones = true},
    {.name = "LooseFeet", .controls = true, .loose_feet = true},
    {.name = "LooseFeetWithEnds", .end_joints = true, .loose_feet = true},
    {.name = "LegsOnRoot", .end_joints = true, .legs_on_root = true},
    {.name = "ZeroPoseAlongX", .end_joints = true, .zero_pose_along_x = true},
});

constexpr Quat kHalfTurn{1, 0, 0, 0};

std::array<Quat, 5> up_axes() {
    return {Quat{}, axis_angle(kLeft, kPi / 2), axis_angle(kLeft, -kPi / 2), axis_angle(kForward, kPi / 2),
            kHalfTurn};
}

Rig rig_of(Asset& asset) {
    normalise(asset);
    return find_rig(asset).rig;
}

Pose reference_of(const Rig& rig) {
    return model_pose(rig.skeleton, rig.reference_pose);
}

/// Each role that has the wrong joint, or nothing.
std::string wrong_roles(const KnownRig& known, const HumanoidMap& roles) {
    std::string wrong;
    for (int index = 0; index < kRoleCount; ++index) {
        const std::string name = role_info(role_at(index)).name;
        const bool exists = std::find(known.truth.begin(), known.truth.end(), name) != known.truth.end();
        const std::string found = roles.has(role_at(index)) ? known.truth[roles[role_at(index)]] : "";
        if (found != (exists ? name : "")) {
            wrong.append(name).append("=").append(found).append(" ");
        }
    }
    return wrong;
}

/// Some frames of a clip on a target, each seen from its own hips' place and facing.
std::vector<Pose> play_on(const Rig& target, const Rig& source, const Clip& clip) {
    const Retargeter retargeter(source, target);
    std::vector<Pose> poses;
    for (int frame = 0; frame < clip.frame_count(); frame += 7) {
        Pose pose(target.skeleton.size());
        retargeter.apply(model_pose(source.skeleton, clip.frame(frame)), pose);
        const Vec3 left =
            pose[target.legs[kLeftFoot].hip].position - pose[target.legs[kRightFoot].hip].position;
        const Transform view = inverse(
            to_transform({on_ground(pose[target.pelvis].position), heading_of(on_ground(cross(left, kUp)))}));
        for (Transform& joint : pose) {
            joint = view * joint;
        }
        poses.push_back(pose);
    }
    return poses;
}

float greatest_distance(const std::vector<Pose>& a, const std::vector<Pose>& b) {
    float most = 0;
    for (std::size_t frame = 0; frame < a.size(); ++frame) {
        for (std::size_t joint = 0; joint < a[frame].size(); ++joint) {
            // A point off the bone shows its roll too.
            const Vec3 point{0.03F, 0.03F, 0.03F};
            const float apart = distance(a[frame][joint] * point, b[frame][joint] * point);
            most = std::isfinite(apart) ? std::max(most, apart) : HUGE_VALF;
        }
    }
    return most;
}

void disguise(KnownRig& known, Random& random) {
    scramble_names(known, random);
    reorder_joints(known, random);
    randomise_bone_axes(known.asset, random);
    const Quat turn = up_axes()[random.below(5)] * yaw(kPi / 2 * static_cast<float>(random.below(4)));
    change_space(known.asset, std::array{1.0F, 100.0F, 1000.0F, 1 / 0.0254F}[random.below(4)], turn, turn);
}

void expect_t_pose(const Rig& rig) {
    const HumanoidMap map = rig.humanoid.value_or(HumanoidMap{});
    ASSERT_TRUE(map.has(hips));
    const Pose pose = reference_of(rig);
    const auto bone = [&](Role from, Role to) { return pose[map[to]].position - pose[map[from]].position; };
    EXPECT_LT(angle_between(bone(left_upper_arm, left_hand), kLeft), radians(1));
    EXPECT_LT(angle_between(bone(right_upper_arm, right_hand), -kLeft), radians(1));
    EXPECT_LT(angle_between(bone(left_upper_leg, left_foot), -kUp), radians(1));
    EXPECT_LT(angle_between(bone(right_upper_leg, left_upper_leg), kLeft), radians(8));
    EXPECT_LT(angle_between(bone(hips, head), kUp), radians(12));
    EXPECT_NEAR(pose[map[left_foot]].position.y, 0.06F, 0.075F);
    if (map.has(left_toes)) {
        EXPECT_GT(bone(left_foot, left_toes).z, 0.02F);
        EXPECT_LT(distance(mirrored(bone(left_foot, left_toes)), bone(right_foot, right_toes)), 0.03F);
    }
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        EXPECT_EQ(rig.opposites[rig.opposites[joint]], joint);
    }
}

TEST(HumanoidMap, IsFoundInEveryConventionWithoutNames) {
    for (const RigStyle& style : kStyles) {
        for (const bool skinned : {false, true}) {
            for (const bool moving : {false, true}) {
                if (style.zero_pose_along_x && (skinned || !moving)) {
                    continue;
                }
                SCOPED_TRACE(std::string(style.name) + (skinned ? ", skin" : "") + (moving ? ", clip" : ""));
                KnownRig known = make_humanoid(style);
                if (skinned) {
                    add_skin(known);
                }
                known.asset.clips.resize(moving ? 1 : 0);
                Random random(7);
                disguise(known, random);
                const Rig rig = rig_of(known.asset);
                EXPECT_EQ(wrong_roles(known, rig.humanoid.value_or(HumanoidMap{})), "");
                EXPECT_NEAR(rig.height_m, 1.78F, 0.04F);
                expect_t_pose(rig);
            }
        }
    }
}

TEST(HumanoidMap, TrustsGeometryOverNamesThatSwapTheSides) {
    KnownRig known = make_humanoid({});
    for (std::string& name : known.asset.skeleton.names) {
        if (name.starts_with("left") || name.starts_with("right")) {
            name = name.starts_with("left") ? "right" + name.substr(4) : "left" + name.substr(5);
        }
    }
    EXPECT_EQ(wrong_roles(known, find_rig(known.asset).roles), "");
}

TEST(HumanoidMap, PairsFingersAndLeavesASwordUnpaired) {
    const Rig rig = find_rig(make_humanoid({.fingers = true, .dressed = true}).asset).rig;
    const auto twin = [&rig](const char* name) {
        return rig.skeleton.names[rig.opposites[rig.skeleton.find(name)]];
    };
    EXPECT_EQ(twin("leftFinger21"), "rightFinger21");
    EXPECT_EQ(twin("capeA3"), "capeB3");
    EXPECT_EQ(twin("tail2"), "tail2");
    EXPECT_EQ(twin("sword1"), "sword1");
}

TEST(Retargeting, GivesOneMotionFromEveryConvention) {
    const Rig target = mannequin_rig();
    KnownRig plain = make_humanoid({});
    const Rig plain_rig = rig_of(plain.asset);
    const std::vector<Pose> expected = play_on(target, plain_rig, plain.asset.clips[0]);
    for (const RigStyle& style : kStyles) {
        KnownRig known = make_humanoid(style);
        const Rig rig = rig_of(known.asset);
        // Rigs with fewer joints, or no standing pose to go by, cannot say quite the same.
        const bool says_less =
            !style.clavicles || style.spine_joints < 3 || style.zero_pose_along_x || style.on_spine;
        EXPECT_LT(greatest_distance(expected, play_on(target, rig, known.asset.clips[0])),
                  says_less ? 0.09F : 0.025F)
            << style.name;
    }
}

TEST(Retargeting, KeepsEveryConventionInOnePiece) {
    KnownRig plain = make_humanoid({});
    const Rig source = rig_of(plain.asset);
    const std::vector<Pose> original = play_on(source, source, plain.asset.clips[0]);
    const int wrist = source.skeleton.find("leftHand");
    for (const RigStyle& style : kStyles) {
        KnownRig known = make_humanoid(style);
        const Rig rig = rig_of(known.asset);
        const HumanoidMap map = rig.humanoid.value_or(HumanoidMap{});
        const Pose reference = reference_of(rig);
        const std::vector<Pose> poses = play_on(rig, source, plain.asset.clips[0]);
        for (std::size_t frame = 0; frame < poses.size(); ++frame) {
            const Pose& pose = poses[frame];
            for (const Role role : {left_lower_arm, right_hand, left_lower_leg, left_foot, right_foot}) {
                const int from = map[role_info(role).parent.value_or(hips)];
                EXPECT_NEAR(distance(pose[from].position, pose[map[role]].position),
                            distance(reference[from].position, reference[map[role]].position), 1e-4F)
                    << style.name;
            }
            EXPECT_LT(distance(pose[map[left_hand]].position, original[frame][wrist].position), 0.06F)
                << style.name;
        }
    }
}

TEST(Retargeting, IsNotMisledByARestPoseThatIsAFrameOfTheClip) {
    Asset asset = make_humanoid({.end_joints = true}).asset;
    const std::vector<Pose> expected = play_on(mannequin_rig(), rig_of(asset), asset.clips[0]);
    for (const int frame : {0, 7, 20}) {
        asset.skeleton.rest.assign(asset.clips[0].frame(frame).begin(), asset.clips[0].frame(frame).end());
        const Rig rig = rig_of(asset);
        expect_t_pose(rig);
        EXPECT_LT(greatest_distance(expected, play_on(mannequin_rig(), rig, asset.clips[0])), 0.06F) << frame;
    }
}

RC_GTEST_PROP(Retargeting, IgnoresNamesOrderUnitsUpAxisAndBoneAxes, (std::uint64_t seed)) {
    Random random(seed);
    const auto any_rig = [&random] {
        const RigStyle& style = kStyles[random.below(kStyles.size())];
        KnownRig known = make_humanoid(style);
        if (!style.zero_pose_along_x && random.below(2) == 0) {
            add_skin(known);
        }
        return known;
    };
    KnownRig source = any_rig();
    KnownRig target = any_rig();
    const auto result = [](Asset from, Asset to) {
        const Rig from_rig = rig_of(from);
        const Rig to_rig = rig_of(to);
        RC_ASSERT(from_rig.humanoid.has_value() && to_rig.humanoid.has_value());
        // Read back on one rig, since the target's own joints change their order and axes.
        Clip there{"", 30, to_rig.skeleton.size(), {}};
        for (Pose& pose : play_on(to_rig, from_rig, from.clips[0])) {
            model_to_local(to_rig.skeleton, pose, pose);
            there.keys.insert(there.keys.end(), pose.begin(), pose.end());
        }
        return play_on(mannequin_rig(), to_rig, there);
    };
    const std::vector<Pose> expected = result(source.asset, target.asset);
    disguise(source, random);
    disguise(target, random);
    RC_ASSERT(greatest_distance(expected, result(source.asset, target.asset)) < 0.002F);
}

TEST(Normalise, RecognisesUnitsWhateverTheFileDeclares) {
    for (const float unit : {1.0F, 0.01F, 0.001F, 0.0254F}) {
        for (const std::optional<float> declared : {std::optional<float>{}, {1.0F}, {0.01F}}) {
            Asset asset = make_humanoid({}).asset;
            change_space(asset, 1 / unit, {}, {});
            asset.declared_unit_m = declared;
            EXPECT_EQ(normalise(asset), (Normalisation{unit, 1, {}}));
            EXPECT_TRUE(asset.warnings.empty());
        }
    }
}

TEST(Normalise, ResizesAGiantAndSaysSoButLeavesAChild) {
    for (const float height : {1.1F, 1.5F, 4.5F, 0.4F}) {
        KnownRig known = make_humanoid({});
        add_skin(known);
        change_space(known.asset, height / 1.78F, {}, {});
        known.asset.declared_unit_m = 1;
        const bool plausible = height > 1 && height < 2;
        EXPECT_NEAR(normalise(known.asset).resized_by, plausible ? 1 : 1.75F / height, 0.01F);
        EXPECT_EQ(known.asset.warnings.size(), plausible ? 0U : 1U);
    }
}

TEST(Normalise, TakesAnOddUndeclaredUnitForAnAdults) {
    Asset asset = make_humanoid({}).asset;
    change_space(asset, 230, {}, {});
    EXPECT_NEAR(rig_of(asset).height_m, 1.75F, 0.05F);
    EXPECT_TRUE(asset.warnings.empty());
}

TEST(Normalise, StandsUpRestPoseAndClipsThatDisagree) {
    for (const Quat rest_turn : up_axes()) {
        for (const Quat clips_turn : up_axes()) {
            Asset asset = make_humanoid({}).asset;
            change_space(asset, 1, rest_turn, clips_turn);
            normalise(asset);
            const int skull = asset.skeleton.find("head");
            EXPECT_NEAR(model_pose(asset.skeleton, asset.skeleton.rest)[skull].position.y, 1.6F, 0.01F);
            EXPECT_NEAR(model_pose(asset.skeleton, asset.clips[0].frame(20))[skull].position.y, 1.6F, 0.01F);
        }
    }
}

TEST(Normalise, DoesNotTurnTheWorldForLyingOrAHandstand) {
    for (const Transform& hips_at :
         {Transform{axis_angle(kLeft, -kPi / 2), {0, 0.15F, 0}}, Transform{kHalfTurn, {0, 0.75F, 0}}}) {
        Asset asset = make_humanoid({}).asset;
        for (int frame = 0; frame < asset.clips[0].frame_count(); ++frame) {
            asset.clips[0].frame(frame)[0] = hips_at;
        }
        EXPECT_EQ(normalise(asset).turned_by, Quat{});
    }
}

TEST(Normalise, GivesAPropAPlausibleSize) {
    Asset sword{.model = {.meshes = {{.vertices = {{}, {.position = {0, 90, 0}}}}}}, .declared_unit_m = 1};
    normalise(sword);
    EXPECT_FLOAT_EQ(sword.model.meshes[0].vertices[1].position.y, 0.9F);
}

TEST(GenericRig, AQuadrupedGetsItsLegsAndFacingInAnyAxes) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        KnownRig known = make_quadruped();
        Random random(seed);
        disguise(known, random);
        const Rig rig = rig_of(known.asset);
        EXPECT_FALSE(rig.humanoid);
        std::string legs;
        for (const Leg& leg : rig.legs) {
            legs += known.truth[leg.hip] + " ";
        }
        ASSERT_EQ(legs, "leftHind rightHind leftFront rightFront ") << seed;
        EXPECT_EQ(known.truth[rig.pelvis], "hips");
        EXPECT_EQ(rig.opposites[rig.legs[2].knee], rig.legs[3].knee);
        EXPECT_GT(reference_of(rig)[rig.legs[2].hip].position.z, 0.1F);
    }
}

TEST(GenericRig, ARopeOrASingleJointHasNoLegs) {
    for (const int joints : {1, 300}) {
        Asset asset;
        for (int joint = 0; joint < joints; ++joint) {
            asset.skeleton.add(std::to_string(joint), joint - 1, {{}, kUp * 0.01F});
        }
        const Rig rig = rig_of(asset);
        EXPECT_FALSE(rig.humanoid);
        EXPECT_TRUE(rig.legs.empty());
        EXPECT_GT(rig.leg_length_m, 0);
    }
}

TEST(RigCorrections, ChangeRolesAndTheRestPose) {
    const Asset asset = make_humanoid({.palm_joint = true}).asset;
    const FoundRig found =
        find_rig(asset, {{{left_hand, "leftPalm"}, {neck, ""}}, {{right_upper_arm, kForward * 0.5F}}});
    EXPECT_TRUE(found.rig.humanoid);
    EXPECT_EQ(found.roles[left_hand], asset.skeleton.find("leftPalm"));
    EXPECT_FALSE(found.roles.has(neck));
    EXPECT_NEAR(reference_of(found.rig)[found.roles[right_hand]].position.y, 1.45F - 0.55F * std::sin(0.5F),
                0.01F);
}

TEST(RigCorrections, ThatMakeNoBodySayWhy) {
    const Asset asset = make_humanoid({.floor_root = true}).asset;
    for (const char* name : {"", "root", "leftUpperLeg"}) {
        const FoundRig found = find_rig(asset, {{{left_foot, name}}, {}});
        EXPECT_FALSE(found.rig.humanoid) << name;
        ASSERT_EQ(found.warnings.size(), 1U);
        EXPECT_NE(found.warnings[0].find("Left"), std::string::npos);
    }
    const FoundRig stale = find_rig(asset, {{{left_foot, "gone"}}, {}});
    EXPECT_TRUE(stale.rig.humanoid);
    EXPECT_EQ(stale.warnings.size(), 1U);
}

std::filesystem::path real_path(const char* name) {
    return real_data_folder().value_or("") / name;
}

KnownRig load(const std::filesystem::path& path) {
    const Result<Asset> asset = import_file(path);
    EXPECT_TRUE(asset) << path;
    return asset ? KnownRig{*asset, asset->skeleton.names} : KnownRig{};
}

struct RealRig {
    const char* file;
    float height_m;
    const char* joints;  ///< Hips, head, left upper arm, left forearm, left thigh, left foot.
};

constexpr auto kRealRigs = std::to_array<RealRig>({
    {"locomotion/accad/Male1_B3_Walk.bvh", 1.9F, "Hips Head LeftArm LeftForeArm LeftUpLeg LeftFoot"},
    {"locomotion/cmu16/16_21.bvh", 1.8F, "Hips Head LeftArm LeftForeArm LeftUpLeg LeftFoot"},
    {"styles/cmu/cmu_12_01_walk.bvh", 1.55F, "Hips Head LeftArm LeftForeArm LeftUpLeg LeftFoot"},
    {"styles/100style/rushed_reference.bvh", 1.8F, "Hips Head LeftShoulder LeftElbow LeftHip LeftAnkle"},
    {"styles/cmu/85_04.fbx", 1.85F,
     "Neo_Hips Neo_Head Neo_LeftArm Neo_LeftForeArm Neo_LeftUpLeg Neo_LeftFoot"},
    {"characters/AnimationLibrary_Godot_Standard.gltf", 1.83F,
     "DEF-hips DEF-head DEF-upper_arm.L DEF-forearm.L DEF-thigh.L DEF-foot.L"},
    {"characters/Knight.glb", 1.75F, "hips head upperarm.l lowerarm.l upperleg.l foot.l"},
    {"characters/CesiumMan.glb", 1.5F,
     "Skeleton_torso_joint_1 Skeleton_neck_joint_2 Skeleton_arm_joint_L__4_ Skeleton_arm_joint_L__3_ "
     "leg_joint_L_1 leg_joint_L_3"},
    {"characters/RobotExpressive.glb", 1.75F, "Body Head UpperArm.L LowerArm.L UpperLeg.L Foot.L"},
    {"characters/Male_Casual.fbx", 1.75F, "Body Head UpperArm.L LowerArm.L UpperLeg.L Foot.L"},
});

TEST(RealRigs, MapAndMoveAlikeInDisguise) {
    THRONG_NEEDS_REAL_DATA();
    for (const RealRig& real : kRealRigs) {
        SCOPED_TRACE(real.file);
        KnownRig known = load(real_path(real.file));
        Asset asset = known.asset;
        const Rig rig = rig_of(asset);
        const HumanoidMap map = rig.humanoid.value_or(HumanoidMap{});
        ASSERT_TRUE(map.has(hips));
        std::string joints = known.truth[map[hips]];
        for (const Role role : {head, left_upper_arm, left_lower_arm, left_upper_leg, left_foot}) {
            joints += " " + known.truth[map[role]];
        }
        EXPECT_EQ(joints, real.joints);
        EXPECT_NEAR(rig.height_m, real.height_m, 0.08F);
        expect_t_pose(rig);

        Random random(3);
        scramble_names(known, random);
        reorder_joints(known, random);
        randomise_bone_axes(known.asset, random);
        change_space(known.asset, 1, up_axes()[1], up_axes()[1]);
        const Rig disguised = rig_of(known.asset);
        ASSERT_TRUE(disguised.humanoid);
        EXPECT_LT(greatest_distance(play_on(mannequin_rig(), rig, asset.clips[0]),
                                    play_on(mannequin_rig(), disguised, known.asset.clips[0])),
                  0.005F);
    }
}

TEST(RealRigs, TheFoxIsAQuadruped) {
    THRONG_NEEDS_REAL_DATA();
    KnownRig fox = load(real_path("characters/Fox.glb"));
    const Rig rig = rig_of(fox.asset);
    EXPECT_FALSE(rig.humanoid);
    EXPECT_NEAR(rig.height_m, 0.77F, 0.05F);
    ASSERT_EQ(rig.legs.size(), 4U);
    EXPECT_EQ(fox.truth[rig.legs[0].hip], "b_LeftLeg01_015");
    EXPECT_EQ(fox.truth[rig.legs[3].ankle], "b_RightHand_08");
}

TEST(RealRigs, EveryFileOfASkeletonGetsOneTPoseAndKeepsItsMotion) {
    THRONG_NEEDS_REAL_DATA();
    for (const char* folder : {"locomotion/accad", "locomotion/cmu16"}) {
        std::optional<Rig> first;
        for (const std::filesystem::path& file : find_importable_files(std::array{real_path(folder)}).files) {
            SCOPED_TRACE(file);
            Asset asset = load(file).asset;
            const Rig rig = rig_of(asset);
            const Rig usual = first.value_or(rig);
            first = usual;
            const HumanoidMap map = rig.humanoid.value_or(HumanoidMap{});
            ASSERT_TRUE(map.has(hips) && rig.humanoid == usual.humanoid);
            EXPECT_EQ(asset.skeleton.names[map[left_hand]], "LeftHand");
            EXPECT_LT(greatest_distance({reference_of(rig)}, {reference_of(usual)}), 0.01F);

            const Retargeter retargeter(rig, standard_rig_like(usual));
            Pose standard(kRoleCount);
            for (int frame = 0; frame < asset.clips[0].frame_count(); frame += 5) {
                const Pose source = model_pose(rig.skeleton, asset.clips[0].frame(frame));
                retargeter.apply(source, standard);
                for (const Role role : {left_foot, right_toes, head, left_hand}) {
                    ASSERT_LT(distance(standard[index_of(role)].position, source[map[role]].position),
                              role > right_hand ? 0.01F : 0.04F)
                        << role_info(role).name;
                }
            }
        }
    }
}

}  // namespace
}  // namespace throng::test

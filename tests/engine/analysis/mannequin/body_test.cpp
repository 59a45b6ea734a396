#include <gtest/gtest.h>

#include <map>

#include "engine/analysis/mannequin/mannequin.h"
#include "tests/engine/analysis/mannequin/mesh_checks.h"

namespace throng {
namespace {

using enum Role;

Model posed(Model model, const Rig& rig, PoseView local) {
    const Pose rest = model_pose(rig.skeleton, rig.skeleton.rest);
    const Pose pose = model_pose(rig.skeleton, local);
    for (Mesh& mesh : model.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            Vec3 position;
            for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
                const int joint = vertex.joints[slot];
                position += pose.at(joint) * inverse(rest[joint]) * vertex.position * vertex.weights[slot];
            }
            vertex.position = position;
        }
    }
    return model;
}

/// The mannequin's rig with each joint moved.
template <typename Move>
Rig reshaped(float height_m, const Move& move) {
    const Rig adult = mannequin_rig();
    const Pose pose = model_pose(adult.skeleton, adult.reference_pose);
    RolePositions positions;
    for (int joint = 0; joint < kRoleCount; ++joint) {
        positions[joint] = move(role_at(joint), pose[joint].position);
    }
    return make_standard_rig(positions, height_m);
}

void expect_sound(const Model& model) {
    ASSERT_FALSE(model.meshes.empty());
    for (const Mesh& mesh : model.meshes) {
        ASSERT_EQ(mesh.levels.size(), 5U);
        for (const Vertex& vertex : mesh.vertices) {
            ASSERT_TRUE(is_finite(vertex.position));
            ASSERT_NEAR(length(vertex.normal), 1, 1e-4F);
            ASSERT_NEAR(vertex.weights[0] + vertex.weights[1] + vertex.weights[2] + vertex.weights[3], 1,
                        1e-5F);
            ASSERT_GE(std::ranges::min(vertex.weights), 0);
        }
    }
}

TEST(MannequinBody, IsClosedAndWoundOutwardsAtEveryLevel) {
    const Model model = fit_mannequin(mannequin_rig());
    expect_sound(model);
    for (std::size_t level = 0; level < 5; ++level) {
        std::map<std::pair<const Vertex*, const Vertex*>, int> edges;
        std::size_t against_normals = 0;
        for_triangles(model, level, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
            for (const auto& edge : {std::pair{&a, &b}, {&b, &c}, {&c, &a}}) {
                ++edges[edge];
            }
            const Vec3 facing = normalized(cross(b.position - a.position, c.position - a.position));
            against_normals += dot(facing, normalized(a.normal + b.normal + c.normal)) < -0.7F ? 1 : 0;
        });
        for (const auto& [edge, count] : edges) {
            ASSERT_TRUE(count == 1 && edges.contains({edge.second, edge.first})) << level;
        }
        EXPECT_LE(against_normals, triangle_count(model, level) / 20) << level;
        EXPECT_GT(volume_of(model, level), 0.04F) << level;
    }
}

TEST(MannequinBody, LevelsShrinkAndKeepTheOutline) {
    const Model model = fit_mannequin(mannequin_rig());
    EXPECT_LT(triangle_count(model, 0), 5000U);
    EXPECT_LE(triangle_count(model, 4), 64U);
    const Extent finest = extent_of(model, 0);
    for (std::size_t level = 1; level < 5; ++level) {
        EXPECT_LT(triangle_count(model, level), triangle_count(model, level - 1) / 2);
        const Extent extent = extent_of(model, level);
        EXPECT_NEAR(extent.high.y, finest.high.y, 0.02F);
        EXPECT_NEAR(extent.low.y, 0, 0.025F);
        EXPECT_GT(extent.high.x, 0.75F * finest.high.x);
    }
}

TEST(MannequinBody, KeepsItsBulkAndStaysOnTheFloorInMotion) {
    const Rig rig = mannequin_rig();
    const Model model = fit_mannequin(rig);
    int checked = 0;
    for (const GeneratedClip& generated : generate_built_in_clips(12)) {
        const Clip& clip = generated.clip;
        for (int frame = 0; (clip.name == "Walk" || clip.name == "Run") && frame < 12; ++frame, ++checked) {
            const Model moving = posed(model, rig, clip.frame(frame));
            EXPECT_GT(volume_of(moving, 0), 0.92F * volume_of(model, 0));
            EXPECT_GT(extent_of(moving, 0).low.y, -0.008F);
        }
    }
    EXPECT_EQ(checked, 24);
}

TEST(MannequinBody, FollowsOtherProportions) {
    const Rig child = reshaped(1.15F, [](Role, Vec3 at) { return at * 0.6F; });
    const Rig ape = reshaped(1.76F, [](Role, Vec3 at) { return Vec3{at.x * 1.5F, at.y, at.z}; });
    for (const Rig& rig : {mannequin_rig(), child, ape}) {
        const Model model = fit_mannequin(rig);
        expect_sound(model);
        const Extent extent = extent_of(model, 0);
        const float wrist = model_pose(rig.skeleton, rig.reference_pose)[index_of(left_hand)].position.x;
        EXPECT_NEAR(extent.low.y, 0, 0.002F);
        EXPECT_NEAR(extent.high.y, rig.height_m, 0.005F);
        EXPECT_NEAR(extent.high.x, wrist + 0.09F * rig.height_m, 0.02F);
        EXPECT_NEAR(extent.low.x, -extent.high.x, 1e-4F);
    }
}

TEST(MannequinBody, NeedsNoOptionalRolesAndToleratesBonesOfNoLength) {
    Rig sparse = mannequin_rig();
    HumanoidMap map;
    for (int joint = 0; joint < kRoleCount; ++joint) {
        map[role_at(joint)] = role_info(role_at(joint)).required ? joint : kNoJoint;
    }
    sparse.humanoid = map;
    const Rig bunched = reshaped(1.76F, [](Role role, Vec3 at) {
        const bool at_yoke = role == neck || role == head || role == left_shoulder || role == right_shoulder;
        return at_yoke ? Vec3{0, 1.44F, 0} : role == hips || role == spine ? Vec3{0, 0.93F, 0} : at;
    });
    const float usual = volume_of(fit_mannequin(mannequin_rig()), 0);
    for (const Rig& rig : {sparse, bunched}) {
        const Model model = fit_mannequin(rig);
        expect_sound(model);
        EXPECT_NEAR(volume_of(model, 0), usual, 0.02F * usual);
    }
}

TEST(MannequinBody, ComesOutTheSameWhateverTheRestPose) {
    const Rig standard = mannequin_rig();
    const Model expected = fit_mannequin(standard);
    for (const float angle : {0.6F, kPi / 2, kPi}) {
        Rig twisted = standard;
        for (int joint = 0; joint < kRoleCount; ++joint) {
            twisted.skeleton.rest[joint].rotation = axis_angle(joint % 2 == 0 ? kLeft : kForward, angle);
        }
        const Model model = fit_mannequin(twisted);
        expect_sound(model);
        const Model standing = posed(model, twisted, twisted.reference_pose);
        for (std::size_t mesh = 0; mesh < expected.meshes.size(); ++mesh) {
            const std::vector<Vertex>& vertices = standing.meshes[mesh].vertices;
            for (std::size_t index = 0; index < vertices.size(); ++index) {
                ASSERT_LT(distance(vertices[index].position, expected.meshes[mesh].vertices[index].position),
                          1e-4F);
            }
        }
    }
}

TEST(MannequinBody, AGenericRigGetsLimbsAlongItsBones) {
    Rig rig = mannequin_rig();
    rig.humanoid.reset();
    const Model model = fit_mannequin(rig);
    expect_sound(model);
    const Extent extent = extent_of(model, 0);
    EXPECT_NEAR(extent.high.x, 0.76F, 0.05F);
    EXPECT_NEAR(extent.high.y, 1.63F, 0.05F);
    EXPECT_GT(volume_of(model, 4), 0);

    Rig dot_rig;
    dot_rig.skeleton.add("only", kNoJoint, {});
    dot_rig.reference_pose = dot_rig.skeleton.rest;
    expect_sound(fit_mannequin(dot_rig));
}

}  // namespace
}  // namespace throng

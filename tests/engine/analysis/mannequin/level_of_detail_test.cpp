#include "engine/analysis/level_of_detail.h"

#include <gtest/gtest.h>

#include "engine/analysis/mannequin/mannequin.h"
#include "tests/engine/analysis/mannequin/mesh_checks.h"

namespace throng {
namespace {

Model detailed_body() {
    Model model = fit_mannequin(mannequin_rig());
    for (Mesh& mesh : model.meshes) {
        mesh.levels.resize(1);
    }
    return model;
}

/// Every triangle has vertices of its own. The two sides of the body use opposite ends of the texture.
Model faceted(Model model) {
    for (Mesh& mesh : model.meshes) {
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t>& indices = mesh.levels.front();
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const Vec3 a = mesh.vertices[indices[first]].position;
            const Vec3 normal = normalized(cross(mesh.vertices[indices[first + 1]].position - a,
                                                 mesh.vertices[indices[first + 2]].position - a));
            for (std::size_t corner = first; corner < first + 3; ++corner) {
                Vertex& vertex = vertices.emplace_back(mesh.vertices[indices[corner]]);
                vertex.normal = normal;
                vertex.uv = {normal.z > 0 ? 0.1F : 0.9F, 0};
                indices[corner] = static_cast<std::uint32_t>(corner);
            }
        }
        mesh.vertices = vertices;
    }
    return model;
}

/// Every triangle is there twice, back to back.
Model two_sided(Model model) {
    for (Mesh& mesh : model.meshes) {
        const std::vector<std::uint32_t> front = mesh.levels.front();
        const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t index = 0; index < count; ++index) {
            const Vertex twin = mesh.vertices[index];
            mesh.vertices.push_back(twin);
        }
        for (auto index = front.rbegin(); index != front.rend(); ++index) {
            mesh.levels.front().push_back(*index + count);
        }
    }
    return model;
}

/// The area of the triangles whose middles are in a region.
template <typename Region>
float area_in(const Model& model, std::size_t level, const Region& contains) {
    float area = 0;
    for_triangles(model, level, [&](const Vertex& a, const Vertex& b, const Vertex& c) {
        if (contains((a.position + b.position + c.position) / 3)) {
            area += length(cross(b.position - a.position, c.position - a.position)) / 2;
        }
    });
    return area;
}

void expect_limbs_at_every_level(const Model& model) {
    const Model whole = detailed_body();
    const std::size_t levels = model.meshes.front().levels.size();
    ASSERT_GE(levels, 4U);
    EXPECT_LE(triangle_count(model, levels - 1), 100U);
    for (std::size_t level = 1; level < levels; ++level) {
        EXPECT_LT(triangle_count(model, level), triangle_count(model, level - 1) * 2 / 3);
        for (const float side : {1.0F, -1.0F}) {
            const auto arm = [side](Vec3 at) { return side * at.x > 0.25F; };
            const auto leg = [side](Vec3 at) { return side * at.x > 0 && at.y < 0.7F; };
            EXPECT_GT(area_in(model, level, arm), 0.5F * area_in(whole, 0, arm)) << level;
            EXPECT_GT(area_in(model, level, leg), 0.5F * area_in(whole, 0, leg)) << level;
        }
        for_triangles(model, level, [level](const Vertex& a, const Vertex& b, const Vertex& c) {
            const bool is_low = std::max({a.position.y, b.position.y, c.position.y}) < 0.7F;
            const bool bridges_legs = a.position.x * b.position.x < 0 || a.position.x * c.position.x < 0;
            EXPECT_FALSE(is_low && bridges_legs) << level;
        });
    }
}

TEST(LevelsOfDetail, KeepTheFinestLevelAndEveryLimb) {
    const Model original = detailed_body();
    Model model = original;
    add_levels_of_detail(model);
    expect_limbs_at_every_level(model);
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const Mesh& before = original.meshes[index];
        const Mesh& after = model.meshes[index];
        EXPECT_EQ(after.levels.size(), model.meshes.front().levels.size());
        EXPECT_EQ(after.levels.front(), before.levels.front());
        EXPECT_TRUE(std::equal(before.vertices.begin(), before.vertices.end(), after.vertices.begin()));
    }
    for (std::size_t level = 1; level < model.meshes.front().levels.size(); ++level) {
        EXPECT_GT(volume_of(model, level), 0.4F * volume_of(model, 0)) << level;
    }
}

TEST(LevelsOfDetail, SimplifyFacetsWithoutSmearingTheTextureAcrossSeams) {
    Model model = faceted(detailed_body());
    add_levels_of_detail(model);
    expect_limbs_at_every_level(model);
    EXPECT_NEAR(triangle_count(model, 1), 1400, 100);
    for (std::size_t level = 1; level < model.meshes.front().levels.size(); ++level) {
        for_triangles(model, level, [](const Vertex& a, const Vertex& b, const Vertex& c) {
            EXPECT_TRUE(a.uv == b.uv && a.uv == c.uv);
        });
    }
}

TEST(LevelsOfDetail, SimplifySurfacesWhoseEdgesJoinMoreThanTwoFaces) {
    Model model = two_sided(detailed_body());
    add_levels_of_detail(model);
    expect_limbs_at_every_level(model);
    EXPECT_NEAR(triangle_count(model, 2), 1400, 100);
}

TEST(LevelsOfDetail, LeaveExistingLevelsAndEvenOutTheirNumber) {
    const Model original = fit_mannequin(mannequin_rig());
    Model model = original;
    add_levels_of_detail(model);
    EXPECT_TRUE(model == original);

    Mesh badge{
        .part = "Badge", .vertices = {{.position = kLeft}, {.position = kUp}, {}}, .levels = {{0, 1, 2}}};
    model.meshes.push_back(badge);
    add_levels_of_detail(model);
    badge.levels.resize(5, {0, 1, 2});
    EXPECT_TRUE(model.meshes.back() == badge);
}

TEST(LevelsOfDetail, CopeWithNothingToSimplify) {
    Model crushed = detailed_body();
    for (Mesh& mesh : crushed.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.position = {};
        }
    }
    for (const Model& original : {Model{}, Model{.meshes = {Mesh{.levels = {{}}}}}, crushed}) {
        Model model = original;
        add_levels_of_detail(model);
        EXPECT_TRUE(model == original);
    }
}

}  // namespace
}  // namespace throng

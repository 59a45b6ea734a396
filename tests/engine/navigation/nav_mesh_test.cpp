#include <gtest/gtest.h>

#include "engine/navigation/plan_geometry.h"
#include "engine/navigation/router.h"
#include "tests/support/crowd/levels.h"

namespace throng {
namespace {

/// How far a place is outside an upright box or cylinder; negative inside.
float clearance_from(const Prop& prop, Vec3 position) {
    const Vec3 own = inverse(prop.place.rotation) * (position - prop.place.position);
    const Vec2 beyond{std::abs(own.x) - prop.place.size.x / 2, std::abs(own.z) - prop.place.size.z / 2};
    return length(Vec2{std::max(beyond.x, 0.0F), std::max(beyond.z, 0.0F)}) +
           std::min(std::max(beyond.x, beyond.z), 0.0F);
}

TEST(NavMesh, NoStepHoweverWildEndsInAWallOrOnAnotherIsland) {
    const Scene scene = random_level(1);
    const auto mesh = mesh_of(scene);
    Random random(5);
    for (int walker = 0; walker < 60; ++walker) {
        NavPoint place = mesh->random_spot(random);
        Vec2 step;
        for (int tick = 0; tick < 300; ++tick) {
            step = tick % 30 == 0
                       ? heading_direction(random.uniform(-kPi, kPi)) * square(random.uniform(0, 2))
                       : step;
            const NavPoint next = mesh->move(place, step);
            ASSERT_LE(distance(next.position, place.position), length(step) + 2e-3F);
            ASSERT_EQ(mesh->island_of(next.polygon), 0);
            ASSERT_EQ(next.position.y, 0);
            for (const Prop& prop : scene.props) {
                ASSERT_TRUE(prop.shape != Shape::box || clearance_from(prop, next.position) > 0.08F);
            }
            place = next;
        }
    }
}

TEST(NavMesh, AStepSlidesAlongAWallAndARayStopsAtIt) {
    const NavMesh mesh(level_floor({10, 10}));
    const NavPoint start = mesh.locate({4, 0, 0});
    EXPECT_LT(distance(mesh.move(start, {2, 2}).position, {5, 0, 2}), 1e-4F);
    const NavRay ray = mesh.cast_ray(start, {6, 2});
    EXPECT_TRUE(ray.blocked);
    EXPECT_LT(distance(ray.end.position, {5, 0, 1}), 1e-4F);
    EXPECT_LT(distance(mesh.move(start, {20, 20}).position, {5, 0, 5}), 1e-4F);

    std::array<Wall, 4> walls;
    ASSERT_EQ(mesh.walls_near(mesh.locate({4, 0, 3.5F}), 2, walls), 2);
    EXPECT_EQ(walls[0].from.x + walls[0].to.x, 10);
    EXPECT_EQ(walls[1].from.z + walls[1].to.z, 10);
    EXPECT_FALSE(mesh.locate({6, 0, 0}).on_mesh());
    EXPECT_EQ(mesh.nearest({6, 0, 0}).position, (Vec3{5, 0, 0}));
    EXPECT_FALSE(mesh.nearest({16, 0, 0}).on_mesh());
}

TEST(NavMesh, RandomSpotsAreEvenAndCanBeReached) {
    Scene scene = floor_of({20, 20});
    add_wall_with_door(scene, {0, 0, 4}, 0);
    const auto mesh = mesh_of(scene);
    const NavPoint near_wall = mesh->locate({0, 0, 3});
    Random random(2);
    int in_quarter = 0;
    for (int spot = 0; spot < 2000; ++spot) {
        const Vec3 anywhere = mesh->random_spot(random).position;
        in_quarter += anywhere.x > 0 && anywhere.z < -3 ? 1 : 0;
        const Vec3 near = mesh->random_spot(random, near_wall, 5).position;
        ASSERT_LT(std::max(near.z, anywhere.z), 4);
        ASSERT_LE(distance(near, near_wall.position), 5.001F);
    }
    EXPECT_NEAR(in_quarter, 500, 60);
}

TEST(NavMesh, DamagedDataIsRefusedOrElseSafeToUse) {
    const NavMeshData sound = mesh_of(two_storeys())->data();
    ASSERT_TRUE(check(sound));
    Random random(3);
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
        NavMeshData data = sound;
        NavEdge& edge = data.edges[random.below(static_cast<int>(data.edges.size()))];
        NavPolygon& polygon = data.polygons[random.below(static_cast<int>(data.polygons.size()))];
        const std::array<int*, 5> indices{&edge.neighbour, &polygon.first_edge, &polygon.edge_count,
                                          &polygon.first_surface, &polygon.surface_count};
        if (trial % 2 == 0) {
            *indices[random.below(5)] += std::array{-1000, -1, 1, 1 << 30}[random.below(4)];
        } else {
            (trial % 4 == 1 ? edge.start.x : data.ground[0].a.z) +=
                std::array{NAN, INFINITY, 1e9F, 0.5F}[random.below(4)];
        }
        if (!check(data)) {
            ++refused;
            continue;
        }
        const NavMesh mesh(data);
        EXPECT_EQ(find_path(mesh, mesh.random_spot(random), mesh.random_spot(random)).state,
                  RouteState::found);
    }
    EXPECT_GT(refused, 240);
}

TEST(NavigationBake, StoreysAreToldApartAndHeightsAreExact) {
    const auto mesh = mesh_of(two_storeys());
    const NavPoint below = mesh->locate({0, 0.2F, 3});
    const NavPoint above = mesh->locate({0, 2.7F, 3});
    EXPECT_EQ(below.position.y, 0);
    EXPECT_FLOAT_EQ(above.position.y, 3);
    EXPECT_FALSE(mesh->sees(below, above));
    EXPECT_GT(find_path(*mesh, below, above).length_m, 16);

    NavPoint on_stairs = mesh->locate({-4, 0, -5.55F});
    for (int step = 1; step <= 18; ++step) {
        on_stairs = mesh->move(on_stairs, {0, 0.3F});
        EXPECT_NEAR(on_stairs.position.y, static_cast<float>(step) / 6, 1e-4F);
    }
    NavPoint on_ramp = mesh->locate({4, 0, -10});
    for (int metre = 1; metre <= 10; ++metre) {
        on_ramp = mesh->move(on_ramp, {0, 1});
        EXPECT_NEAR(on_ramp.position.y, 0.3F * static_cast<float>(metre), 1e-4F);
    }
}

TEST(NavigationBake, ADoorOfAMetreAndAHalfTakesTwoAbreastAtAnyAngle) {
    for (const float heading : {0.0F, 0.2F, 0.5F, kPi / 4, kPi / 2}) {
        for (const float offset : {0.0F, 0.05F, 1.37F}) {
            Scene scene = floor_of({8, 8});
            const Vec3 door{offset, 0, offset};
            add_wall_with_door(scene, door, 1.5F, heading);
            const auto mesh = mesh_of(scene);
            const Vec2 across = left_of(heading_direction(heading));
            EXPECT_GT(distance(mesh->cast_ray(mesh->locate(door), on_ground(door) + across).end.position,
                               mesh->cast_ray(mesh->locate(door), on_ground(door) - across).end.position),
                      0.75F)
                << heading << ' ' << offset;
        }
    }
}

TEST(NavigationBake, PeopleGoUnderSheltersAndTreesAndRoundAllElse) {
    for (const Shape shape :
         {Shape::box, Shape::cylinder, Shape::sphere, Shape::bench, Shape::shelter, Shape::tree}) {
        Scene scene = floor_of({12, 12});
        const bool furniture = shape == Shape::bench || shape == Shape::shelter || shape == Shape::tree;
        add_prop(scene, shape, {}, furniture ? usual_size(shape) : Vec3{4, 4, 4});
        const auto mesh = mesh_of(scene);
        EXPECT_EQ(mesh->locate({}).on_mesh(), shape == Shape::shelter) << static_cast<int>(shape);
        EXPECT_EQ(mesh->locate({0, 0, 0.8F}).on_mesh(), furniture) << static_cast<int>(shape);
    }
}

TEST(NavigationBake, PropsThatMoveOrAreNotSolidAreLeftOut) {
    Scene scene = floor_of({8, 8});
    for (int prop = 0; prop < 3; ++prop) {
        add_prop(scene, Shape::box, {}, {1, 1, 1});
    }
    scene.props[0].solid = false;
    scene.props[1].mass_kg = 10;
    scene.props[2].keys = {{1, {{2, 0, 0}, {}}}};
    EXPECT_TRUE(mesh_of(scene)->locate({}).on_mesh());
}

TEST(NavigationBake, SaysWhatIsBeyondItsLimitsAndCanBeCancelled) {
    const Result<NavMeshData> vast = bake_navigation(level_triangles(floor_of({5000, 10}), {}));
    ASSERT_FALSE(vast);
    EXPECT_NE(vast.error().cause.find("5000 by 10 m"), std::string::npos);
    const std::vector<Triangle> not_numbers{{{NAN, 0, 0}, {}, {}}};
    EXPECT_FALSE(bake_navigation(not_numbers));
    Cancellation cancellation;
    cancellation.request();
    EXPECT_FALSE(bake_navigation(level_triangles(floor_of({900, 900}), {}), cancellation));
    EXPECT_TRUE(mesh_of(floor_of({0, 0}))->empty());
    EXPECT_TRUE(mesh_of(floor_of({0.3F, 0.3F}))->empty());
}

TEST(PropShapes, AreClosedSolidsThatFillTheUnitBox) {
    for (int shape = 0; shape < static_cast<int>(Shape::model); ++shape) {
        std::vector<Triangle> triangles;
        append_triangles(prop_model(static_cast<Shape>(shape)), {}, triangles);
        Vec3 area;
        float volume = 0;
        float top = 0;
        for (const Triangle& triangle : triangles) {
            area += cross(triangle.b - triangle.a, triangle.c - triangle.a);
            volume += dot(triangle.a, cross(triangle.b, triangle.c)) / 6;
            top = std::max({top, triangle.a.y, triangle.b.y, triangle.c.y});
            ASSERT_LE(
                std::max({std::abs(triangle.a.x), std::abs(triangle.a.z), std::abs(triangle.a.y - 0.5F)}),
                0.5001F);
        }
        EXPECT_LT(length(area), 1e-4F) << shape;
        EXPECT_GT(volume, 0.02F) << shape;
        EXPECT_NEAR(top, 1, 1e-4F) << shape;
    }
}

}  // namespace
}  // namespace throng

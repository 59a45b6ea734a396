#include "engine/navigation/router.h"

#include <gtest/gtest.h>

#include "engine/core/random.h"
#include "engine/navigation/plan_geometry.h"
#include "tests/engine/graph/nodes/allocations.h"
#include "tests/engine/navigation/detour_paths.h"
#include "tests/support/crowd/levels.h"

namespace throng {
namespace {

/// Takes the items one at a time, from the last.
class Backwards : public Parallel {
    void run(int count, int /*grain*/, const void* context, RangeFunction function) const override {
        for (int item = count; item-- > 0;) {
            function(context, item, item + 1);
        }
    }
};

NavPoint spot_on_floor(const NavMesh& mesh, Random& random) {
    NavPoint spot;
    while (!spot.on_mesh()) {
        spot = mesh.locate({random.uniform(-15, 15), 0, random.uniform(-15, 15)}, 0.1F);
    }
    return spot;
}

struct Travellers {
    std::vector<NavPoint> places;
    std::vector<Route> routes;

    Travellers(const NavMesh& mesh, int count, int goals) : places(count), routes(count) {
        Random random(7);
        for (int agent = 0; agent < count; ++agent) {
            Random of_goal(9, agent % goals);
            places[agent] = mesh.random_spot(random);
            routes[agent].berth_m = random.uniform(0.2F, 1.2F);
            routes[agent].head_for(mesh.random_spot(of_goal));
        }
    }
};

TEST(Router, AgreesWithDetourOnRandomLevels) {
    std::vector<float> ratios;
    int cut_off = 0;
    int disputed = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Scene scene =
            seed == 8 ? two_storeys() : random_level(seed, 30, 20 + 8 * static_cast<int>(seed));
        const auto mesh = mesh_of(scene);
        const DetourPaths detour(level_triangles(scene, {}));
        Random random(seed);
        for (int pair = 0; pair < 150; ++pair) {
            const NavPoint from = spot_on_floor(*mesh, random);
            const NavPoint to =
                seed == 8 ? mesh->locate({random.uniform(-5, 5), 3, 3}) : spot_on_floor(*mesh, random);
            const WholePath path = find_path(*mesh, from, to);
            const std::optional<float> theirs = detour.path_length(from.position, to.position);
            cut_off += theirs ? 0 : 1;
            disputed += theirs.has_value() != (path.state == RouteState::found) ? 1 : 0;
            if (theirs && path.state == RouteState::found) {
                ratios.push_back(path.length_m / *theirs);
            }
        }
    }
    std::sort(ratios.begin(), ratios.end());
    const auto share = [&](std::size_t percent) { return ratios[(ratios.size() - 1) * percent / 100]; };
    EXPECT_GT(cut_off, 50);
    EXPECT_EQ(disputed, 0);
    EXPECT_NEAR(share(50), 1, 0.01F);
    EXPECT_LT(share(95), 1.02F);
    EXPECT_LT(share(100), 1.2F);
    EXPECT_GT(share(1), 0.8F);
}

/// Every corner of the walls, with its true distance from the goal: Dijkstra over all lines of sight.
std::vector<std::pair<NavPoint, float>> true_distances(const NavMesh& mesh, const NavPoint& goal) {
    std::vector<std::pair<NavPoint, float>> corners{{goal, 0}};
    for (int polygon = 0; polygon < std::ssize(mesh.data().polygons); ++polygon) {
        for (const NavEdge& edge : mesh.edges_of(polygon)) {
            if (edge.neighbour < 0 && mesh.island_of(polygon) == 0) {
                corners.emplace_back(mesh.point_in(polygon, on_ground(edge.start)), INFINITY);
            }
        }
    }
    for (auto next = corners.begin(); next != corners.end(); ++next) {
        std::iter_swap(next, std::min_element(next, corners.end(), [](const auto& a, const auto& b) {
                           return a.second < b.second;
                       }));
        for (auto other = next + 1; other != corners.end(); ++other) {
            const float through = next->second + distance(next->first.position, other->first.position);
            if (through < other->second && mesh.sees(next->first, other->first)) {
                other->second = through;
            }
        }
    }
    return corners;
}

TEST(Router, WaysAreWalkableAndNearToTheShortestThereIs) {
    std::vector<float> ratios;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const auto mesh = mesh_of(random_level(seed, 30, 10 * static_cast<int>(seed)));
        Random random(seed);
        for (int trip = 0; trip < 3; ++trip) {
            const NavPoint goal = mesh->random_spot(random);
            for (const auto& [start, shortest] : true_distances(*mesh, goal)) {
                const WholePath path = find_path(*mesh, start, goal);
                NavPoint walker = start;
                for (const Vec3 corner : path.points) {
                    for (int step = 0; step < 200 && distance(walker.position, corner) > 0.01F; ++step) {
                        walker = mesh->move(walker, clamp_length(on_ground(corner - walker.position), 0.3F));
                    }
                    ASSERT_LE(distance(walker.position, corner), 0.01F);
                }
                ratios.push_back((path.length_m + 1) / (shortest + 1));
            }
        }
    }
    std::sort(ratios.begin(), ratios.end());
    EXPECT_GT(ratios.front(), 0.999F);
    EXPECT_LT(ratios[ratios.size() * 99 / 100], 1.05F);
    EXPECT_LT(ratios.back(), 1.2F);
}

TEST(Router, WalkersWhoAreJostledStillArriveByANearlyShortestWay) {
    for (const Scene& scene : {random_level(2), random_level(3, 30, 70), two_storeys()}) {
        const auto mesh = mesh_of(scene);
        Travellers all(*mesh, 150, 50);
        Router router(mesh, 150);
        std::vector<int> steps_left;
        for (std::size_t agent = 0; agent < all.places.size(); ++agent) {
            steps_left.push_back(
                25 +
                static_cast<int>(find_path(*mesh, all.places[agent], all.routes[agent].goal).length_m * 14));
        }
        Random random(4);
        for (int look = 0; look < 2000; ++look) {
            router.plan(all.routes, all.places);
            for (std::size_t agent = 0; agent < all.places.size(); ++agent) {
                Route& route = all.routes[agent];
                NavPoint& place = all.places[agent];
                if (distance(place.position, route.goal.position) > 0.2F) {
                    const Vec2 way = on_ground(follow(*mesh, place, route).position - place.position);
                    place = mesh->move(place, clamp_length(way, 0.1F) +
                                                  heading_direction(random.uniform(-kPi, kPi)) * 0.04F);
                    ASSERT_GT(--steps_left[agent], 0) << agent;
                }
            }
        }
    }
}

TEST(Router, RoutesDependOnNeitherTheCacheNorTheOrderOfWork) {
    const auto mesh = mesh_of(random_level(4));
    Travellers roomy(*mesh, 400, 12);
    Travellers cramped = roomy;
    Router large(mesh, 400);
    large.plan(roomy.routes, roomy.places);
    EXPECT_LE(large.searches(), 12);

    Router tiny(mesh, 400, 1);
    for (int agent = 399; agent >= 300; --agent) {
        tiny.plan(std::span(cramped.routes).subspan(agent, 1), std::span(cramped.places).subspan(agent, 1));
    }
    tiny.plan(cramped.routes, cramped.places, Backwards());
    EXPECT_GT(tiny.searches(), 50);
    for (std::size_t agent = 0; agent < roomy.routes.size(); ++agent) {
        const Route& a = roomy.routes[agent];
        const Route& b = cramped.routes[agent];
        ASSERT_EQ(a.state, RouteState::found);
        ASSERT_EQ(a.corner_count, b.corner_count);
        ASSERT_EQ(a.beyond_m, b.beyond_m);
        for (int corner = 0; corner < a.corner_count; ++corner) {
            ASSERT_EQ(a.corners[corner].wide, b.corners[corner].wide);
        }
    }
    Travellers later(*mesh, 400, 12);
    const std::int64_t searches = large.searches();
    large.plan(later.routes, later.places);
    EXPECT_EQ(large.searches(), searches);
}

TEST(Router, OverABudgetRoutesWaitTheirTurnWhateverIsKept) {
    constexpr int kBudget = 4000;
    const auto mesh = mesh_of(random_level(4));
    Travellers at_once(*mesh, 300, 100);
    Travellers warm = at_once;
    Travellers cold = at_once;
    Router large(mesh, 300);
    Router tiny(mesh, 300, 1);
    large.plan(at_once.routes, at_once.places);
    const auto waiting = [](const Travellers& all) {
        return std::count_if(all.routes.begin(), all.routes.end(),
                             [](const Route& route) { return route.state == RouteState::wanted; });
    };
    int ticks = 0;
    for (; waiting(warm) > 0 && ticks < 100; ++ticks) {
        large.plan(warm.routes, warm.places, {}, kBudget);
        tiny.plan(cold.routes, cold.places, Backwards(), kBudget);
        for (std::size_t agent = 0; agent < warm.routes.size(); ++agent) {
            ASSERT_EQ(warm.routes[agent].state, cold.routes[agent].state);
            ASSERT_EQ(warm.routes[agent].is_pending(), warm.routes[agent].state == RouteState::wanted);
        }
    }
    EXPECT_GT(ticks, 5);
    for (std::size_t agent = 0; agent < warm.routes.size(); ++agent) {
        ASSERT_EQ(warm.routes[agent].state, RouteState::found);
        ASSERT_EQ(warm.routes[agent].beyond_m, at_once.routes[agent].beyond_m);
    }
}

TEST(Router, PlanningAndFollowingAllocateNothing) {
    const auto mesh = mesh_of(random_level(5));
    Travellers all(*mesh, 300, 100);
    Router router(mesh, 300, 100000);
    const std::size_t before = test::allocations();
    router.plan(all.routes, all.places);
    std::array<Wall, 8> walls;
    int walls_met = 0;
    for (std::size_t agent = 0; agent < all.places.size(); ++agent) {
        const Vec3 aim = follow(*mesh, all.places[agent], all.routes[agent]).position;
        walls_met += mesh->walls_near(mesh->move(all.places[agent], on_ground(aim)), 2, walls);
    }
    EXPECT_EQ(test::allocations(), before);
    EXPECT_GT(walls_met, 300);
}

TEST(Router, SaysWhyAGoalCannotBeReached) {
    Scene scene = floor_of({10, 10});
    add_wall_with_door(scene, {}, 0.3F);
    const auto mesh = mesh_of(scene);
    const NavPoint here = mesh->locate({0, 0, -3});
    std::vector<NavPoint> places{here, here, mesh->locate({0, 0, 40})};
    std::vector<Route> routes(3);
    routes[0].head_for(mesh->locate({0, 0, 3}));
    routes[1].head_for(mesh->locate({0, 0, 40}));
    routes[2].head_for(here);
    Router router(mesh, 3);
    router.plan(routes, places);
    EXPECT_EQ(routes[0].state, RouteState::no_way);
    EXPECT_EQ(routes[1].state, RouteState::goal_off_mesh);
    EXPECT_EQ(routes[2].state, RouteState::start_off_mesh);
    EXPECT_EQ(follow(*mesh, here, routes[0]).position, here.position);

    places[2] = here;
    router.plan(routes, places);
    EXPECT_EQ(routes[2].state, RouteState::found);
}

TEST(Router, BerthsSpreadAStreamAtACorner) {
    Scene scene = floor_of({20, 20});
    add_prop(scene, Shape::box, {-5, 0, -5}, {10, 2, 10});
    const auto mesh = mesh_of(scene);
    const auto closest_pass = [&](float berth_m) {
        std::vector<NavPoint> place{mesh->locate({1, 0, -8})};
        std::vector<Route> route{{.berth_m = berth_m}};
        route[0].head_for(mesh->locate({-8, 0, 1}));
        Router(mesh, 1).plan(route, place);
        EXPECT_LT(distance(route_line(*mesh, place[0], route[0]).back(), route[0].goal.position), 1e-4F);
        float closest = INFINITY;
        for (int look = 0; look < 200; ++look) {
            const Vec3 aim = follow(*mesh, place[0], route[0]).position;
            place[0] = mesh->move(place[0], clamp_length(on_ground(aim - place[0].position), 0.1F));
            closest = std::min(closest, length(place[0].position));
        }
        EXPECT_LT(distance(place[0].position, route[0].goal.position), 0.01F);
        return closest;
    };
    EXPECT_GT(closest_pass(1.2F), closest_pass(0.2F) + 0.5F);
}

}  // namespace
}  // namespace throng

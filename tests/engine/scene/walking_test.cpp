// Getting there: walls, doors, crowds at one goal, and goals out of reach.
#include "engine/behaviour/behaviour_report.h"
#include "tests/engine/scene/test_set.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

int count_moving(const Crowd& crowd) {
    return count_agents(crowd, [&](int agent) { return length(crowd.agents().velocity[agent]) > 0.2F; });
}

std::string reason_of(const Crowd& crowd, Id node) {
    return crowd.behaviour_report(0)->find(node)->reason;
}

void expect_hall_to_empty(const Project& project) {
    Runtime runtime(bundle_of(from_template("evacuation", project)));
    const Crowd& crowd = runtime.crowd();
    ASSERT_EQ(crowd.agents().count_present(), 200);
    constexpr float kWallZ = 3;
    std::vector<Placement> before = crowd.agents().placement;
    int through_the_wall = 0;
    int through_the_door = 0;
    EXPECT_TRUE(run_until(runtime, 240,
                          [&] {
                              count_agents(crowd, [&](int agent) {
                                  const Vec2 now = crowd.agents().placement[agent].position;
                                  if ((now.z > kWallZ) != (before[agent].position.z > kWallZ) &&
                                      std::abs(now.x) < 14) {
                                      (std::abs(now.x) < 0.75F ? through_the_door : through_the_wall) +=
                                          now.z > kWallZ ? 1 : -1;
                                  }
                                  return true;
                              });
                              before = crowd.agents().placement;
                              return crowd.agents().count_present() == 0;
                          }))
        << crowd.agents().count_present() << " are left";
    EXPECT_EQ(through_the_wall, 0);
    EXPECT_EQ(through_the_door, 200);
    EXPECT_EQ(crowd.scene_report()->left, 200);
}

TEST(Walking, AHallOf200EmptiesThroughItsDoor) {
    expect_hall_to_empty(new_project());
}

TEST(Walking, AHallOf200EmptiesThroughItsDoorOnRealCapture) {
    THRONG_NEEDS_REAL_DATA();
    expect_hall_to_empty(real_project({"locomotion/accad"}));
}

TEST(Walking, RunnersGoRoundWallsAndNeverTouchThem) {
    TestSet test;
    test.set.solid("Wall", Shape::box, {-3, 0, -2}, {24, 2, 0.1F}, kGrey);
    test.set.solid("Wall", Shape::box, {3, 0, 2}, {24, 2, 0.1F}, kGrey);
    test.set.point("Goal", "goal", {0, 0, 9}, 0, 3);
    test.set.population("Runners", {0, 0, -7}, {8, 6}, 25,
                        test.tree(TestSet::move_to("goal", R"("stays_on": true, "urgency": 0.7)")));
    Runtime runtime = test.start();
    const Crowd& crowd = runtime.crowd();
    int in_a_wall = 0;
    EXPECT_TRUE(run_until(runtime, 60, [&] {
        in_a_wall += count_agents(crowd, [&](int agent) {
            const Vec3 at = crowd.agents().position(agent);
            return (std::abs(at.z + 2) < 0.2F && at.x < 9) || (std::abs(at.z - 2) < 0.2F && at.x > -9);
        });
        return count_agents(crowd, [&](int agent) {
                   return distance(crowd.agents().position(agent), {0, 0, 9}) < 3.2F;
               }) == 25;
    }));
    EXPECT_EQ(in_a_wall, 0);
}

TEST(Walking, ACrowdSentToOneSpotGathersRoundItAndStandsStill) {
    for (const char* settings :
         {R"("stays_on": true)", R"("stays_on": true, "uses_slot": false)", R"("stay": 0)"}) {
        SCOPED_TRACE(settings);
        TestSet test;
        test.set.point("Goal", "goal", {0, 0, 6}, 0, 1.5F);
        test.set.population("Crowd", {0, 0, -3}, {14, 8}, 60, test.tree(TestSet::move_to("goal", settings)));
        Runtime runtime = test.start();
        run_for(runtime, 35);
        const Crowd& crowd = runtime.crowd();
        const std::vector<Placement> settled = crowd.agents().placement;
        run_for(runtime, 5);
        EXPECT_EQ(count_moving(crowd), 0);
        EXPECT_EQ(share_touching(crowd.agents()), 0);
        for (int agent = 0; agent < 60; ++agent) {
            EXPECT_LT(length(crowd.agents().placement[agent].position - settled[agent].position), 0.15F);
            EXPECT_LT(distance(crowd.agents().position(agent), {0, 0, 6}), 6);
        }
    }
}

TEST(Walking, OneWhoStandsInADoorwayIsNudgedAside) {
    TestSet test;
    for (const float side : {-1.0F, 1.0F}) {
        test.set.solid("Wall", Shape::box, {side * 8.5F, 0, 0}, {16, 2, 0.3F}, kGrey);
    }
    test.set.point("Goal", "goal", {0, 0, 6}, 0, 0.5F);
    test.set.agent("Walker", {0.5F, 0, -4}, 0, test.tree(TestSet::move_to("goal")));
    test.set.agent("Idler", {}, 0, {});
    Runtime runtime = test.start();
    const Agents& agents = runtime.crowd().agents();
    EXPECT_TRUE(run_until(runtime, 30, [&] {
        EXPECT_GT(distance(agents.position(0), agents.position(1)), 0.3F);
        return distance(agents.position(0), {0, 0, 6}) < 0.6F;
    }));
}

TEST(Walking, AGoalOutOfReachFailsTheMoveAndSaysWhy) {
    const auto reason_with = [](const auto& add_obstacle) {
        TestSet test;
        add_obstacle(test.set);
        test.set.point("Goal", "goal", {0, 0, 6}, 0, 0.5F);
        test.set.agent("Walker", {0, 0, -6}, 0, test.tree(TestSet::move_to("goal")));
        Runtime runtime = test.start();
        run_for(runtime, 1);
        EXPECT_LT(distance(runtime.crowd().agents().position(0), {0, 0, -6}), 0.1F);
        return reason_of(runtime.crowd(), test.named("Go"));
    };
    EXPECT_EQ(reason_with([](SetBuilder& set) {
                  set.solid("Wall", Shape::box, {0, 0, 5}, {40, 2, 0.2F}, kGrey);
              }),
              why_stuck(MoveProgress::State::no_way_there));
    EXPECT_EQ(reason_with([](SetBuilder& set) {
                  set.solid("Block", Shape::box, {0, 0, 6}, {6, 1.7F, 6}, kGrey);
              }),
              why_stuck(MoveProgress::State::off_the_mesh));
}

TEST(Walking, TheNearestPointThatCanBeReachedIsChosen) {
    TestSet test;
    test.set.solid("Wall", Shape::box, {0, 0, 2}, {40, 2, 0.2F}, kGrey);
    test.set.point("Cut off", "goal", {0, 0, 4}, 0, 0.5F);
    test.set.point("Farther", "goal", {0, 0, -7}, 0, 0.5F);
    test.set.agent("Walker", {}, 0, test.tree(TestSet::move_to("goal")));
    Runtime runtime = test.start();
    run_for(runtime, 10);
    EXPECT_LT(distance(runtime.crowd().agents().position(0), {0, 0, -7}), 0.6F);
}

TEST(Walking, StairsLeadUpToADeck) {
    TestSet test;
    test.set.solid("Deck", Shape::box, {0, 0, 6}, {6, 1.7F, 6}, kGrey);
    test.set.solid("Stairs", Shape::stairs, {0, 0, 1.5F}, {2, 1.7F, 3}, kGrey);
    test.set.point("Goal", "goal", {2, 1.7F, 7}, 0, 0.5F);
    test.set.agent("Walker", {6, 0, 6}, 0, test.tree(TestSet::move_to("goal")));
    Runtime runtime = test.start();
    run_for(runtime, 22);
    EXPECT_LT(distance(runtime.crowd().agents().position(0), {2, 1.7F, 7}), 0.6F);
    EXPECT_NEAR(runtime.crowd().agents().situation[0].elevation, 1.7F, 0.01F);
}

TEST(Walking, AKeyedPropMovesAndAgentsKeepOutOfIt) {
    TestSet test;
    const Id bus = test.set.solid("Bus", Shape::box, {}, {7, 2, 2}, kGrey);
    test.set.key(bus, 0, {-2, 0, 0});
    test.set.key(bus, 20, {2, 0, 0});
    test.set.point("Goal", "goal", {0, 0, 8}, 0, 2.5F);
    test.set.population("Crowd", {0, 0, -6}, {6, 4}, 10, test.tree(TestSet::move_to("goal")));
    Runtime runtime = test.start();
    const Crowd& crowd = runtime.crowd();
    for (int look = 0; look < 200; ++look) {
        run_for(runtime, 0.1F);
        const Vec3 middle = crowd.scene_report()->props[0].position;
        ASSERT_NEAR(middle.x, -2 + 0.02F * static_cast<float>(look + 1), 1e-3F);
        ASSERT_EQ(count_agents(crowd,
                               [&](int agent) {
                                   const Vec3 at = crowd.agents().position(agent) - middle;
                                   return std::abs(at.x) < 3.7F && std::abs(at.z) < 1.2F;
                               }),
                  0);
    }
    EXPECT_EQ(count_agents(crowd, [&](int agent) { return crowd.agents().position(agent).z > 5; }), 10);
}

TEST(Walking, APathIsFollowedWithoutSlowingAtItsPoints) {
    TestSet test;
    test.set.path("Line", {{0, 0, -10}, {0, 0, -5}, {0, 0, 0}, {0, 0, 5}, {0, 0, 12}}, false);
    test.set.agent("Walker", {0, 0, -11}, 0, test.tree(R"({"node": "follow_path"})"));
    Runtime runtime = test.start();
    run_for(runtime, 3);
    const Agents& agents = runtime.crowd().agents();
    EXPECT_TRUE(run_until(runtime, 15, [&] {
        EXPECT_GT(length(agents.course[0].velocity), 1.2F);
        return agents.position(0).z > 8;
    }));
}

}  // namespace
}  // namespace throng::test

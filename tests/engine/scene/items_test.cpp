// Populations, entrances, cues and areas, and edits of a scene that is running.
#include <set>

#include "engine/document/scene/scene_items.h"
#include "tests/engine/scene/test_set.h"

namespace throng::test {
namespace {

float least_gap(const Agents& agents) {
    float least = INFINITY;
    for (int agent = 0; agent < agents.size(); ++agent) {
        for (int other = 0; other < agent; ++other) {
            least = std::min(least, distance(agents.position(agent), agents.position(other)));
        }
    }
    return least;
}

TEST(SceneItems, AreReadWithinBoundsAndWithSlotsInTheWorld) {
    TestSet test;
    const Id point = test.set.point("Point", "seat", {1, 0, 2}, 90, 1);
    test.node(point).tables["slots"] = {{{"position", Numbers{0, 0, 3}}, {"heading", 90.0F}}};
    const Id prop = test.set.solid("Box", Shape::box, {}, {1, 1, 1}, kGrey);
    test.node(prop).properties["position"] = Numbers{NAN, 1e30F, -2};
    test.node(prop).properties["size"] = Numbers{0, -1, 2};
    const Scene scene = read_scene(test.project.graph);
    EXPECT_LT(distance(scene.points[0].slots[0].position, {4, 0, 2}), 1e-5F);
    EXPECT_NEAR(std::abs(scene.points[0].slots[0].heading), kPi, 1e-5F);
    EXPECT_EQ(scene.props[0].place.position, (Vec3{0, kFarthestItem, -2}));
    EXPECT_GT(std::min(scene.props[0].place.size.x, scene.props[0].place.size.y), 0);
}

TEST(Populations, ShareTheCrowdAndStandApartOnWalkableGround) {
    TestSet test;
    test.set.solid("Table", Shape::box, {-6, 0, 0}, {3, 0.8F, 3}, kGrey);
    test.set.agent("Placed", {0, 0, 9}, 0, {});
    const Id west = test.set.population("West", {-6, 0, 0}, {8, 8}, 30, {});
    test.set.population("East", {6, 0, 0}, {3, 3}, 10, {});
    test.project.crowd.agents = 121;
    const Runtime runtime(bundle_of(test.project));
    const Crowd& crowd = runtime.crowd();
    const std::vector<Id> origins = crowd.scene_report()->origins;
    EXPECT_EQ(crowd.agents().count_present(), 121);
    EXPECT_EQ(std::count(origins.begin(), origins.end(), west), 90);
    EXPECT_GT(least_gap(crowd.agents()), 0.6F);
    EXPECT_EQ(count_agents(crowd,
                           [&](int agent) {
                               const Vec3 at = crowd.agents().position(agent);
                               return at.y > 0.01F || (std::abs(at.x + 6) < 1.6F && std::abs(at.z) < 1.6F);
                           }),
              0);
}

TEST(Populations, ThatTheFloorIsTooSmallForStandCloser) {
    TestSet test;
    test.set.floor({10, 10});
    test.set.population("Crush", {}, {4, 4}, 400, {});
    const Runtime runtime = test.start();
    EXPECT_EQ(runtime.crowd().agents().count_present(), 400);
    EXPECT_GT(least_gap(runtime.crowd().agents()), 0.2F);
}

TEST(Populations, DrawTheirPropertiesFromSeededRanges) {
    TestSet test;
    const Id age = test.property("Age", DataType::number);
    const Id tired = test.property("Tired", DataType::flag);
    const Id people = test.set.population("People", {}, {25, 25}, 300, {});
    test.set.range(people, "Age", 20, 60);
    test.set.range(people, "Tired", 0, 0.25F);
    const auto values_of = [&](Id property) {
        const Runtime runtime = test.start();
        std::vector<float> values(300);
        for (int agent = 0; agent < 300; ++agent) {
            values[agent] = runtime.crowd().parameter(agent, property).value_or(Numbers{NAN})[0];
        }
        return values;
    };
    const std::vector<float> ages = values_of(age);
    EXPECT_NEAR(*std::min_element(ages.begin(), ages.end()), 21, 1);
    EXPECT_NEAR(*std::max_element(ages.begin(), ages.end()), 59, 1);
    const std::vector<float> flags = values_of(tired);
    EXPECT_NEAR(std::count(flags.begin(), flags.end(), 1.0F), 75, 20);
    EXPECT_EQ(values_of(age), ages);
    ++test.project.crowd.seed;
    EXPECT_NE(values_of(age), ages);
}

TEST(Entrances, AddAgentsAtTheirRateIntoTheRowsThatExitsFree) {
    TestSet test;
    test.set.exit("Out", {0, 0, 2}, {3, 1});
    test.set.entrance("In", {0, 0, -2}, {4, 1}, 0, 60, 6, test.tree(TestSet::move_to("exit")));
    Runtime runtime = test.start({.lists_events = true});
    const Crowd& crowd = runtime.crowd();
    std::map<CrowdEvent::Kind, int> events;
    for (int tick = 0; tick < 30 * kTickHz; ++tick) {
        runtime.tick();
        for (const CrowdEvent& event : crowd.events()) {
            ++events[event.kind];
        }
    }
    const SceneReport report = *crowd.scene_report();
    EXPECT_EQ(crowd.agents().size(), 6);
    EXPECT_EQ(report.entered, 30);
    EXPECT_GE(report.left, 25);
    EXPECT_EQ(report.present, report.entered - report.left);
    EXPECT_EQ(*std::max_element(crowd.agents().serial.begin(), crowd.agents().serial.end()), 29);
    EXPECT_EQ(events[CrowdEvent::Kind::entered], report.entered);
    EXPECT_EQ(events[CrowdEvent::Kind::left], report.left);
    EXPECT_NEAR(events[CrowdEvent::Kind::footfall], 6 * report.entered, 2 * report.entered);
}

TEST(Cues, SetPropertiesOnTimeAndComeRoundAgain) {
    TestSet test;
    const Id rain = test.property("Rain", DataType::flag, ParameterScope::scene);
    test.set.floor({30, 30}, 3);
    test.set.cue("On", 1, "Rain", true);
    test.set.cue("Off", 2, "Rain", false);
    test.set.entrance("In", {}, {9, 9}, 0, 120, 20, {});
    Runtime runtime = test.start();
    for (int tick = 0; tick < 7 * kTickHz; ++tick) {
        runtime.tick();
        const Numbers expected{tick / kTickHz % 3 == 1 ? 1.0F : 0.0F};
        ASSERT_EQ(runtime.crowd().parameter(Crowd::kEveryAgent, rain), expected) << tick;
        // Those who have just come in know of it too.
        for (const NodeActivity& activity :
             runtime.crowd().activities(runtime.crowd().agents().count_present() - 1)) {
            ASSERT_TRUE(activity.subject != rain || activity.value == expected) << tick;
        }
    }
}

TEST(SmartAreas, AndPointsSetPropertiesOnThoseWhoReachThem) {
    TestSet test;
    const Id wet = test.property("Wet", DataType::number);
    const Id bell = test.property("Bell", DataType::flag, ParameterScope::scene);
    Node& area = test.node(place_footprint(test.project, scene_key::kArea, {{}, 0, {3, 2}}));
    area.tables = {{"on_enter", {{{"parameter", wet}, {"value", Numbers{2}}}}},
                   {"on_leave", {{{"parameter", wet}, {"value", Numbers{1}}}}}};
    test.node(test.set.point("Goal", "goal", {0, 0, 5}, 0, 0.5F)).tables["on_reach"] = {
        {{"parameter", bell}, {"value", Numbers{1}}}};
    test.set.agent("Walker", {0, 0, -4}, 0, test.tree(TestSet::move_to("goal")));
    test.set.agent("Bystander", {6, 0, 0}, 0, {});
    Runtime runtime = test.start();
    const Crowd& crowd = runtime.crowd();
    ASSERT_TRUE(run_until(runtime, 9, [&] { return crowd.parameter(0, wet) == Numbers{2}; }));
    EXPECT_NEAR(crowd.agents().position(0).z, -1, 0.15F);
    ASSERT_TRUE(run_until(runtime, 9, [&] { return crowd.parameter(0, wet) == Numbers{1}; }));
    EXPECT_NEAR(crowd.agents().position(0).z, 1, 0.15F);
    ASSERT_TRUE(run_until(runtime, 9, [&] { return crowd.parameter(1, bell) == Numbers{1}; }));
    EXPECT_NEAR(crowd.agents().position(0).z, 5, 0.8F);
    EXPECT_EQ(crowd.parameter(1, wet), Numbers{});
}

TEST(SceneEdits, CarryAgentsOnAndRebuildTheMeshOnlyForSolids) {
    TestSet test;
    test.set.bench({0, 0, 0}, 0);
    test.set.agent("Sitter", {0, 0, 2}, 180, test.tree(TestSet::move_to("bench")));
    const Id goal = test.set.point("Goal", "goal", {-8, 0, 8}, 0, 1.5F);
    const Id crowd_item =
        test.set.population("Crowd", {8, 0, 8}, {4, 4}, 6, test.tree(TestSet::move_to("goal")));
    Runtime runtime = test.start();
    run_for(runtime, 7);
    const Agents before = runtime.crowd().agents();
    const auto mesh = runtime.bundle()->cast.venue->mesh;
    ASSERT_EQ(before.situation[0].performance.clip, clip_named(test.project, "Sit").id);

    test.node(goal).properties["position"] = Numbers{8, 0, -8};
    test.node(crowd_item).properties["count"] = 8;
    test.set.trim("Flag", Shape::box, {3, 0, 3}, {1, 1, 1}, kGrey);
    runtime.swap(test.bundle());
    const Agents& agents = runtime.crowd().agents();
    EXPECT_EQ(runtime.bundle()->cast.venue->mesh, mesh);
    ASSERT_EQ(agents.count_present(), 9);
    EXPECT_TRUE(std::equal(before.placement.begin(), before.placement.end(), agents.placement.begin()));

    test.set.solid("Wall", Shape::box, {6, 0, -3}, {9, 2, 0.3F}, kGrey);
    test.set.solid("Crate", Shape::box, agents.position(1), {1, 1, 1}, kGrey);
    runtime.swap(test.bundle());
    EXPECT_NE(runtime.bundle()->cast.venue->mesh, mesh);
    run_for(runtime, 30);
    EXPECT_EQ(agents.placement[0], before.placement[0]);
    EXPECT_EQ(agents.situation[0].performance, before.situation[0].performance);
    EXPECT_EQ(count_agents(runtime.crowd(),
                           [&](int agent) {
                               return distance(agents.position(agent), {8, 0, -8}) < 2;
                           }),
              8);

    const std::array gone{test.named("Bench seats"), crowd_item, goal};
    delete_from_graph(test.project.graph, gone);
    runtime.swap(test.bundle());
    run_for(runtime, 2);
    EXPECT_EQ(agents.count_present(), 1);
    EXPECT_FALSE(agents.situation[0].performance.clip);
}

TEST(SceneProblems, NameTheItemThatIsAtFault) {
    TestSet test;
    test.set.solid("Block", Shape::box, {}, {8, 1.7F, 8}, kGrey);
    const std::vector<Id> faulty{test.set.point("Buried", "goal", {}, 0, 1),
                                 test.set.exit("Walled in", {}, {1, 1}),
                                 test.set.solid("Statue", Shape::model, {9, 0, 9}, {1, 1, 1}, kGrey)};
    test.set.point("Fine", "goal", {9, 0, 0}, 0, 1);
    std::set<Id> subjects;
    for (const Diagnostic& problem : bake_scene(test.project).problems) {
        subjects.insert(problem.subject);
    }
    EXPECT_EQ(subjects, std::set(faulty.begin(), faulty.end()));
}

}  // namespace
}  // namespace throng::test

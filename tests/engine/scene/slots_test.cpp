// Slots and performances.
#include "engine/crowd/scene/prop_shapes.h"
#include "tests/engine/scene/test_set.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

bool performs(const Crowd& crowd, int agent, Project& project, const std::string& clip) {
    return crowd.agents().situation[agent].performance.clip == clip_named(project, clip).id;
}

void expect_sitting(const Project& project) {
    TestSet test(project);
    test.set.bench({1, 0, 2}, 30);
    const Id sit = test.tree(TestSet::move_to("bench"));
    test.set.agent("In front", {4, 0, 7}, 0, sit);
    test.set.agent("Behind", {-2, 0, -3}, 0, sit);
    Runtime runtime = test.start();
    const Crowd& crowd = runtime.crowd();
    expect_sound(measure_motion(runtime, 16), 2);
    const std::vector<Slot>& slots = crowd.cast().venue->scene.points[0].slots;
    const std::vector<int> occupants = crowd.scene_report()->occupants[0];
    ASSERT_EQ(occupants.size(), 2);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        const int agent = occupants[slot];
        ASSERT_GE(agent, 0);
        EXPECT_TRUE(performs(crowd, agent, test.project, "Sit"));
        EXPECT_LT(distance(crowd.agents().position(agent), slots[slot].position), 0.005F);
        EXPECT_NEAR(crowd.agents().placement[agent].heading, radians(30), 0.005F);
        const Vec3 hips = inverse(yaw(radians(30))) * (joint_of(crowd, agent, Role::hips) - Vec3{1, 0, 2});
        EXPECT_NEAR(hips.y, kSeatHeight + 0.1F, 0.1F);
        EXPECT_NEAR(hips.z, 0, 0.15F);
    }
}

TEST(Slots, PeopleSitOnTheBenchFromAnySide) {
    expect_sitting(new_project());
}

TEST(Slots, PeopleSitOnTheBenchWithTheUsersOwnLocomotion) {
    THRONG_NEEDS_REAL_DATA();
    expect_sitting(real_project({"locomotion/accad"}));
}

TEST(Slots, PeopleSitOnTheBenchUnderAGraph) {
    Project project = new_project();
    project.crowd.animate = Animate::graph;
    expect_sitting(project);
}

TEST(Slots, ASitterStandsUpBeforeLeavingAndTheNextTakesItsPlace) {
    TestSet test;
    test.set.bench({}, 0);
    test.node(test.named("Bench seats")).tables["slots"].resize(1);
    test.set.exit("Out", {0, 0, 8}, {2, 2});
    const Id tree =
        test.tree(R"({"node": "sequence", "children": [)" + TestSet::move_to("bench", R"("stay": 2)") + "," +
                  TestSet::move_to("exit") + "]}");
    test.set.agent("First", {0, 0, 3}, 180, tree);
    test.set.agent("Second", {3, 0, 3}, 180, tree);
    Runtime runtime = test.start();
    const Crowd& crowd = runtime.crowd();
    std::array<std::vector<Id>, 2> played;
    EXPECT_TRUE(run_until(runtime, 50, [&] {
        const int performing = count_agents(crowd, [&](int agent) {
            const Id clip = crowd.agents().situation[agent].performance.clip;
            if (clip && (played[agent].empty() || played[agent].back() != clip)) {
                played[agent].push_back(clip);
            }
            return clip;
        });
        EXPECT_LE(performing, 1);
        return crowd.agents().count_present() == 0;
    }));
    const std::vector<Id> in_order{clip_named(test.project, "Sit down").id,
                                   clip_named(test.project, "Sit").id,
                                   clip_named(test.project, "Stand up").id};
    EXPECT_EQ(played[0], in_order);
    EXPECT_EQ(played[1], in_order);
}

TEST(Slots, TalkersFaceEachOtherAndAreNotPushedAbout) {
    TestSet test;
    test.set.chat_spot({0, 0}, 2, 40);
    test.set.population("Talkers", {4, 0, 0}, {3, 3}, 2, test.tree(TestSet::move_to("chat")));
    Runtime runtime = test.start({.spare_rows = 1});
    Crowd& crowd = runtime.crowd();
    run_for(runtime, 14);
    const std::vector<Placement> places = crowd.agents().placement;
    for (const int agent : {0, 1}) {
        EXPECT_TRUE(performs(crowd, agent, test.project, "Talk"));
        EXPECT_NEAR(wrap_angle(heading_of(places[1 - agent].position - places[agent].position) -
                               places[agent].heading),
                    0, 0.01F);
    }
    const int intruder = crowd.add_agent(at_height(places[0].position + Vec2{0.1F, 0}), 0);
    run_for(runtime, 3);
    EXPECT_EQ(crowd.agents().placement[0], places[0]);
    EXPECT_GT(length(crowd.agents().placement[intruder].position - places[0].position), 0.45F);
}

TEST(Performance, AClipMovesItsAgentOnlyWithItsMotion) {
    TestSet test;
    for (const char* with_motion : {"true", "false"}) {
        test.set.agent(
            "Actor", {with_motion[0] == 't' ? -3.0F : 3.0F, 0, 0}, 0,
            test.tree(
                R"({"node": "sequence", "children": [{"node": "animate", "settings": {"clip": "Walk", "with_motion": )" +
                std::string(with_motion) + R"(}}, {"node": "wait", "settings": {"seconds": 99}}]})"));
    }
    Runtime runtime = test.start();
    const Crowd& crowd = runtime.crowd();
    run_for(runtime, 1);
    EXPECT_TRUE(performs(crowd, 0, test.project, "Walk") && performs(crowd, 1, test.project, "Walk"));
    run_for(runtime, 5);
    EXPECT_FALSE(performs(crowd, 0, test.project, "Walk") || performs(crowd, 1, test.project, "Walk"));
    EXPECT_GT(crowd.agents().position(0).z, 3);
    EXPECT_LT(distance(crowd.agents().position(1), {3, 0, 0}), 0.1F);
}

TEST(Performance, OneWhoStandsTurnsToWhatItLooksAt) {
    TestSet test;
    test.set.point("Sight", "sight", {2, 0, -6}, 0, 1);
    test.set.agent("Watcher", {}, 0,
                   test.tree(R"({"node": "look_at_place", "settings": {"point": "Sight", "seconds": 0}})"));
    Runtime runtime = test.start();
    run_for(runtime, 5);
    const Placement& placement = runtime.crowd().agents().placement[0];
    EXPECT_NEAR(wrap_angle(placement.heading - heading_of({2, -6})), 0, radians(20));
    EXPECT_LT(length(placement.position), 0.4F);
}

}  // namespace
}  // namespace throng::test

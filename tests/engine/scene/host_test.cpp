// A crowd in a game's own world.
#include "engine/crowd/crowd_host.h"
#include "tests/engine/scene/test_set.h"

namespace throng::test {
namespace {

/// A slope that rises along Z, with a wall at z = 4 that ends at x = 3.
class HillWithAWall final : public CrowdHost {
public:
    std::optional<float> ground_height(Vec3 position) const override { return position.z / 10; }
    std::optional<Way> way(int /*agent*/, Vec3 from, Vec3 goal) const override {
        return Way{goal.z < 100, from.z < 4 ? Vec3{4, 0.45F, 4.5F} : goal};
    }
};

Runtime open_plane(const Project& project, Scenario scenario, const CrowdHost* host = nullptr) {
    return crowd_of(*bundle_of(project), scenario, scenario == Scenario::scene ? 0 : 1,
                    {.spare_rows = 2, .lists_events = true, .host = host});
}

bool has_event(const Crowd& crowd, CrowdEvent::Kind kind, int agent) {
    return std::any_of(crowd.events().begin(), crowd.events().end(),
                       [&](const CrowdEvent& event) { return event.kind == kind && event.agent == agent; });
}

TEST(Hosts, AddAgentsSendThemSomewhereAndRemoveThem) {
    for (const Scenario scenario : {Scenario::scene, Scenario::wander}) {
        Runtime runtime = open_plane(new_project(), scenario);
        Crowd& crowd = runtime.crowd();
        const int first = crowd.add_agent({20, 0, 0}, 0);
        const int second = crowd.add_agent({24, 0, 0}, 0);
        ASSERT_GE(std::min(first, second), 0);
        EXPECT_EQ(crowd.add_agent({}, 0), -1);
        crowd.set_goal(first, Vec3{17, 0, 5});
        EXPECT_TRUE(
            run_until(runtime, 9, [&] { return has_event(crowd, CrowdEvent::Kind::arrived, first); }));
        run_for(runtime, 2);
        EXPECT_LT(distance(crowd.agents().position(first), {17, 0, 5}), 0.5F);
        const int serial = crowd.agents().serial[second];
        crowd.remove_agent(second);
        EXPECT_EQ(crowd.add_agent({}, 0), second);
        EXPECT_GT(crowd.agents().serial[second], serial);
    }
}

TEST(Hosts, LeadAgentsOverTheirOwnGround) {
    const HillWithAWall host;
    Runtime runtime = open_plane(new_project(), Scenario::scene, &host);
    Crowd& crowd = runtime.crowd();
    const int walker = crowd.add_agent({}, 0);
    const int stuck = crowd.add_agent({-5, 0, 0}, 0);
    crowd.set_goal(walker, Vec3{0, 0.8F, 8});
    crowd.set_goal(stuck, Vec3{0, 0, 200});
    ASSERT_TRUE(run_until(runtime, 9, [&] { return crowd.agents().position(walker).z > 4; }));
    EXPECT_GT(crowd.agents().position(walker).x, 3);
    run_for(runtime, 8);
    const Vec3 there = crowd.agents().position(walker);
    EXPECT_LT(distance(there, {0, 0.8F, 8}), 0.5F);
    EXPECT_NEAR(there.y, there.z / 10, 0.01F);
    EXPECT_EQ(crowd.scene_report(stuck)->routes.front().state, MoveProgress::State::no_way_there);
}

TEST(Hosts, HearOfAClipsEventsOnceEachTimeRound) {
    TestSet test;
    clip_named(test.project, "Wave").corrections.events = {{"hello", 0.5F}};
    test.set.agent("Greeter", {}, 0, test.tree(R"({"node": "sequence", "children": [
        {"node": "animate", "settings": {"clip": "Wave"}}, {"node": "animate", "settings": {"clip": "Wave"}},
        {"node": "wait", "settings": {"seconds": 99}}]})"));
    Runtime runtime = test.start({.lists_events = true});
    std::vector<std::int64_t> ticks;
    run_until(runtime, 15, [&] {
        for (const CrowdEvent& event : runtime.crowd().events()) {
            if (event.name == "hello") {
                ticks.push_back(runtime.crowd().ticks());
            }
        }
        return false;
    });
    ASSERT_EQ(ticks.size(), 2);
    EXPECT_NEAR(ticks[0], 30, 2);
}

}  // namespace
}  // namespace throng::test

#include <set>

#include "engine/bake/baker.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/graph_edits.h"
#include "tests/plugins/scene_bench.h"

namespace throng::test {
namespace {

class ShippedBehaviours : public SceneBench {
protected:
    void populate_with(const std::string& name, int count) {
        populate(shipped(name), count, {{}, 0, {10, 10}});
    }
    bool anyone_plays(const std::string& clip, float within_s) {
        return run_until(within_s,
                         [&] { return count_agents([&](int agent) { return plays(agent, clip); }) > 0; });
    }
    int count_near(Vec3 place, float range_m) {
        return count_agents([&](int agent) { return distance(position(agent), place) < range_m; });
    }
    bool empties_within(float seconds) {
        return run_until(seconds, [&] { return crowd().agents().count_present() == 0; });
    }
};

TEST_F(ShippedBehaviours, AllAreDescribedAndBakeWithNoProblem) {
    ASSERT_GE(shipped_behaviours().size(), 8U);
    for (const BehaviourEntry& entry : shipped_behaviours()) {
        EXPECT_FALSE(entry.description.empty() || entry.tags.empty()) << entry.name;
        shipped(entry.name);
    }
    populate_with("Stroll", 1);
    project_.crowd.agents = 1;
    for (const Diagnostic& problem : Baker().bake(project_).problems) {
        EXPECT_TRUE(problem.severity == Severity::note ||
                    find_by_id(project_.graph.nodes, problem.subject) == nullptr)
            << problem.message;
    }
}

TEST_F(ShippedBehaviours, PlazaVisitorsSitTalkAndShelterWhileItRains) {
    const Vec3 shelter{10, 0, 10};
    place_prop(project_, Shape::bench, {-7, 0, 0}, kPi / 2);
    place_chat_spot(project_, {7, 0, -3});
    add_point("shelter", shelter);
    populate_with("Plaza visitor", 8);
    EXPECT_TRUE(anyone_plays("Sit", 40));
    EXPECT_TRUE(anyone_plays("Talk", 40));
    crowd().set_parameter(0, property("Rain"), {1});
    EXPECT_TRUE(run_until(30, [&] { return count_near(shelter, 2.5F) == 8; }));
    crowd().set_parameter(0, property("Rain"), {0});
    EXPECT_TRUE(run_until(15, [&] { return count_near(shelter, 2.5F) == 0; }));
}

TEST_F(ShippedBehaviours, ThePartsOfThePlazaWorkAlone) {
    place_prop(project_, Shape::bench, {-3, 0, 0}, kPi / 2);
    place_chat_spot(project_, {3, 0, 0});
    add_point("shelter", {0, 0, 8});
    add_agent(shipped("Shelter from rain"), {0, 0, 3});
    add_agent(shipped("Chat"), {1, 0, 0});
    add_agent(shipped("Rest on benches"), {-1, 0, 0});
    crowd().set_parameter(0, property("Rain"), {1});
    std::set<int> done;
    EXPECT_TRUE(run_until(90, [&] {
        done.insert({plays(1, "Talk") ? 1 : 0, plays(2, "Sit") ? 2 : 0});
        return done.contains(1) && done.contains(2) && distance(position(0), {0, 0, 8}) < 2.5F;
    }));
}

TEST_F(ShippedBehaviours, APatrolVisitsEveryCornerInTurn) {
    const std::vector<Vec3> corners{{0, 0, 0}, {6, 0, 0}, {6, 0, 6}, {0, 0, 6}};
    const Id path = start_path(project_, corners[0]);
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        insert_path_point(project_.graph, path, corner, corners[corner]);
    }
    set_property(project_.graph, path, "closed", true);
    add_agent(shipped("Patrol"), {-2, 0, 0});
    for (std::size_t visit = 0; visit < 6; ++visit) {
        EXPECT_TRUE(run_until(8, [&] { return count_near(corners[visit % corners.size()], 1.2F) == 1; }))
            << visit;
    }
}

TEST_F(ShippedBehaviours, CommutersShareTheGatesAndLeave) {
    add_point("gate", {-1.5F, 0, 8});
    add_point("gate", {1.5F, 0, 8});
    place_wall(project_, {{0, 0, 8}, 0, {1.8F, 1}}, 1.2F);
    for (const float side : {-1.0F, 1.0F}) {
        place_wall(project_, {{side * 11.1F, 0, 8}, 0, {18, 1}}, 1.2F);
    }
    place_footprint(project_, scene_key::kExit, {{0, 0, 14}, 0, {4, 2}});
    populate(shipped("Commute"), 14, {{-4, 0, -4}, 0, {6, 8}});
    std::map<int, bool> took_left;
    EXPECT_TRUE(run_until(50, [&] {
        return count_agents([&](int agent) {
                   if (position(agent).z > 8) {
                       took_left.emplace(agent, position(agent).x > 0);
                   }
                   return true;
               }) == 0;
    }));
    EXPECT_NEAR(
        std::count_if(took_left.begin(), took_left.end(), [](const auto& item) { return item.second; }), 7,
        2);
}

TEST_F(ShippedBehaviours, NobodyEvacuatesUntilTheAlarmAndThenAllDo) {
    place_footprint(project_, scene_key::kExit, {{0, 0, 12}, 0, {3, 2}});
    populate_with("Evacuate", 8);
    run(4);
    EXPECT_EQ(crowd().agents().count_present(), 8);
    crowd().set_parameter(0, property("Alarm"), {1});
    EXPECT_TRUE(empties_within(25));
}

TEST_F(ShippedBehaviours, AnAudienceFacesTheStageAndCheers) {
    const Vec3 stage{0, 0, 12};
    add_point("stage", stage);
    populate_with("Cheer", 6);
    run(18);
    EXPECT_EQ(count_near(stage, 7), 6);
    for (int agent = 0; agent < 6; ++agent) {
        const float to_stage = heading_of(on_ground(stage - position(agent)));
        EXPECT_LT(std::abs(wrap_angle(crowd().agents().placement[agent].heading - to_stage)), radians(35));
    }
    EXPECT_TRUE(anyone_plays("Cheer", 8));
}

TEST_F(ShippedBehaviours, FollowersAndFriendsStayWithAStrollingLeader) {
    add_agent(shipped("Follow the leader"), {});
    populate_with("Follow the leader", 3);
    populate_with("Walk with friends", 2);
    crowd().set_parameter(0, property("Leader"), {1});
    run(8);
    EXPECT_FALSE(run_until(30, [&] { return count_near(position(0), 7) < 6; }));
}

TEST_F(ShippedBehaviours, GreetersWave) {
    populate_with("Greet", 8);
    EXPECT_TRUE(anyone_plays("Wave", 10));
}

TEST_F(ShippedBehaviours, WalkingTiresUntilABenchIsBetter) {
    place_prop(project_, Shape::bench, {-3, 0, 0}, kPi / 2);
    add_agent(shipped("Tire and rest"), {});
    ASSERT_TRUE(anyone_plays("Sit", 120));
    EXPECT_GT(crowd().parameter(0, property("Fatigue")).value()[0], 0.5F);
    EXPECT_TRUE(run_until(40, [&] { return crowd().parameter(0, property("Fatigue")) == Numbers{}; }));
}

}  // namespace
}  // namespace throng::test

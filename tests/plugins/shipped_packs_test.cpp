#include "tests/plugins/scene_bench.h"

namespace throng::test {
namespace {

class GroupsPack : public SceneBench {
protected:
    /// The agent in the first row, who walks from the south to the north.
    void add_leader() {
        add_point("goal", {0, 0, 18});
        add_agent(written(R"({"node": "move_to", "settings": {"stays_on": true, "uses_slot": false}, "inputs":
                              {"goal": {"node": "nearest_interest_point", "settings": {"type": "goal"}}}})"),
                  {0, 0, -12});
    }
    void start_leading() { crowd().set_parameter(0, property("Leader"), {1}); }
    Id with_leader(const std::string& type, const std::string& input) {
        return written(R"({"node": ")" + type + R"(", "name": "Act", "inputs": {")" + input +
                       R"(": {"node": "nearest_agent", "settings": {"parameter": "Leader", "range": 40}}}})");
    }
};

TEST_F(GroupsPack, AQueueIsALineThatIsServedOneByOneInOrder) {
    constexpr int kAgents = 12;
    add_point("gate", {0, 0, 5});
    populate(written(R"({"node": "sequence", "children": [
        {"node": "groups.queue", "name": "Queue",
         "inputs": {"service": {"property": "Fatigue"}, "gate": {"node": "nearest_interest_point", "settings": {"type": "gate"}}}},
        {"node": "move_to", "inputs": {"goal": {"node": "nearest_interest_point", "settings": {"type": "exit"}}}}]})"),
             kAgents, {{0, 0, -8}, 0, {14, 8}});
    place_footprint(project_, scene_key::kExit, {{0, 0, 11}, 0, {3, 2}});
    // The first is held long enough for the line to come to rest.
    crowd().set_parameter(Crowd::kEveryAgent, property("Fatigue"), {42});
    run(44);
    EXPECT_EQ(count_agents([&](int agent) { return length(crowd().agents().velocity[agent]) > 0.2F; }), 0);
    crowd().set_parameter(Crowd::kEveryAgent, property("Fatigue"), {1});

    std::vector<int> line;
    count_agents([&](int agent) {
        if (position(agent).z < 5) {
            line.push_back(agent);
        }
        return false;
    });
    std::sort(line.begin(), line.end(), [&](int a, int b) { return position(a).z > position(b).z; });
    ASSERT_GE(line.size(), kAgents - 1U);
    for (std::size_t place = 1; place < line.size(); ++place) {
        EXPECT_LT(std::abs(position(line[place]).x), 0.5F) << place;
        EXPECT_NEAR(position(line[place - 1]).z - position(line[place]).z, 1, 0.55F) << place;
    }
    std::vector<int> served;
    EXPECT_TRUE(run_until(60, [&] {
        for (const int agent : line) {
            if (position(agent).z > 6 && std::count(served.begin(), served.end(), agent) == 0) {
                served.push_back(agent);
            }
        }
        return crowd().agents().count_present() == 0;
    }));
    EXPECT_EQ(served, line);
}

TEST_F(GroupsPack, FollowersLineUpBehindTheLeader) {
    add_leader();
    populate(with_leader("groups.follow", "leader"), 4, {{3, 0, -16}, 0, {6, 4}});
    start_leading();
    run(18);
    std::vector<float> behind;
    for (int agent = 1; agent <= 4; ++agent) {
        EXPECT_NEAR(position(agent).x, position(0).x, 0.6F);
        behind.push_back(position(0).z - position(agent).z);
    }
    std::sort(behind.begin(), behind.end());
    for (int rank = 0; rank < 4; ++rank) {
        EXPECT_NEAR(behind[rank], 1.3F * static_cast<float>(rank + 1), 0.6F);
    }
}

TEST_F(GroupsPack, APartyWalksAbreastAndTurnsAwayOneTooMany) {
    add_leader();
    populate(with_leader("groups.walk_together", "leader"), 4, {{0, 0, -15}, 0, {6, 3}});
    start_leading();
    run(18);
    EXPECT_EQ(count_agents([&](int agent) {
                  const Vec3 offset = position(agent) - position(0);
                  return std::abs(offset.z) < 0.5F && std::abs(std::abs(offset.x) - 0.9F) < 0.45F;
              }),
              2);
    EXPECT_EQ(count_agents([&](int agent) {
                  return agent > 0 && crowd().behaviour_report(agent)->find(node_called("Act"))->reason ==
                                          "The group is full.";
              }),
              1);
}

TEST_F(GroupsPack, ThoseWhoFleeGetSafelyAwayAlongAWall) {
    add_agent({}, {0, 0, 0});
    populate(with_leader("groups.flee", "threat"), 6, {{0, 0, 2.5F}, 0, {7, 3}});
    place_wall(project_, {{0, 0, 6}, 0, {14, 0.3F}}, 2.5F);
    start_leading();
    EXPECT_TRUE(run_until(15, [&] {
        return count_agents([&](int agent) { return distance(position(agent), position(0)) > 11.5F; }) == 6;
    }));
}

using UtilityPack = SceneBench;

TEST_F(UtilityPack, TheBestScoreRunsAndIsKeptUntilAnotherIsClearlyBetter) {
    add_agent(written(R"({"node": "utility.selector", "children": [
        {"node": "utility.branch", "settings": {"weight": 0.25},
         "children": [{"node": "wait", "name": "Work", "settings": {"seconds": 99}}]},
        {"node": "utility.branch", "settings": {"parameter": "Fatigue", "to": 10, "shape": "slow_start"},
         "children": [{"node": "wait", "name": "Rest", "settings": {"seconds": 99}}]}]})"),
              {});
    // The score of resting is the square of a tenth of the fatigue, and the commitment is 0.15.
    for (const auto& [fatigue, rests] :
         {std::pair(4.9F, false), {6.2F, false}, {6.4F, true}, {3.3F, true}, {3.0F, false}}) {
        crowd().set_parameter(0, property("Fatigue"), {fatigue});
        run(0.2F);
        EXPECT_EQ(is_running(0, "Rest"), rests) << fatigue;
        EXPECT_NE(is_running(0, "Work"), rests) << fatigue;
    }
}

TEST_F(UtilityPack, ABetterBranchThatFailsSlowlyLetsTheOtherFinish) {
    add_agent(written(R"({"node": "utility.selector", "children": [
        {"node": "utility.branch", "children": [{"node": "invert", "children": [{"node": "wait"}]}]},
        {"node": "sequence", "children": [{"node": "wait", "settings": {"seconds": 2}},
         {"node": "set_property", "settings": {"parameter": "Fatigue"}, "inputs": {"number":
          {"node": "utility.curve", "settings": {"input": 3, "from": 4, "to": 0, "shape": "s_curve"}}}}]}]})"),
              {});
    run(3.5F);
    EXPECT_FLOAT_EQ(crowd().parameter(0, property("Fatigue")).value()[0], 0.1F);
}

}  // namespace
}  // namespace throng::test

// State machines and behaviours without a crowd, and a host's own nodes.
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/runtime/plugins/node_packs.h"
#include "tests/engine/sdk/sdk_test.h"

namespace throng::test {
namespace {

TEST(AnimatorApi, AStateMachineGoesFromStandingToTheSpeedAskedFor) {
    Project project = new_project();
    project.crowd.animate = Animate::graph;
    const Id first = default_state(project.graph, project.graph.output);
    find_by_id(project.graph.nodes, first)->name = "At rest";
    ThrongAnimator* animator = nullptr;
    sdk::check(throng_animator_create(exported(project).get(), 0, &animator));

    ThrongStep step{};
    const ThrongPoint still{};
    sdk::check(throng_animator_tick(animator, &still, 0, &step));
    EXPECT_EQ(throng_animator_weight(animator, "At rest"), 1);
    const ThrongPoint velocity{1.2F, 0, 0};
    float travelled = 0;
    for (int tick = 0; tick < 6 * THRONG_TICK_HZ; ++tick) {
        sdk::check(throng_animator_tick(animator, &velocity, kPi / 2, &step));
        travelled += tick >= 3 * THRONG_TICK_HZ ? step.movement.x : 0;
    }
    EXPECT_NEAR(travelled / 3, 1.2F, 0.06F);
    EXPECT_EQ(throng_animator_weight(animator, "At rest"), 0);
    std::array<ThrongJoint, kRoleCount> joints{};
    sdk::check(throng_animator_pose(animator, THRONG_MODEL_SPACE, joints.data(), kRoleCount));
    EXPECT_NEAR(joints[index_of(Role::head)].position.y, 1.56F, 0.1F);
    throng_animator_free(animator);
}

TEST(MindsApi, RainSendsABodyToTheHostsShelter) {
    const sdk::Bundle bundle = exported(template_project("plaza", 1));
    ThrongWorld world{sizeof(ThrongWorld)};
    world.interest_point = [](void*, int32_t, const ThrongPoint*, const char* type, float,
                              ThrongPoint* point) {
        *point = {77, 0, 5};
        return static_cast<int32_t>(std::string_view(type) == "shelter");
    };
    ThrongMinds* minds = nullptr;
    sdk::check(throng_minds_create(bundle.get(), 1, 1, &world, &minds));
    sdk::check(throng_minds_start(minds, 0, bundle.behaviour("Plaza visitor")));
    const auto think = [&] {
        const ThrongBody body{{8, 0, 8}};
        ThrongOrders orders{};
        for (int tick = 0; tick < 3 * THRONG_TICK_HZ; ++tick) {
            sdk::check(throng_minds_tick(minds, &body, &orders));
        }
        return orders;
    };
    EXPECT_NE(think().goal.position.x, 77);
    const ThrongValue on{1};
    sdk::check(throng_minds_set_property(minds, 0, bundle.property("Rain"), &on));
    const ThrongOrders orders = think();
    EXPECT_TRUE(orders.moves);
    EXPECT_EQ(orders.goal.position.x, 77);
    throng_minds_free(minds);
}

TEST(PackApi, AMissingPackIsNamedUntilTheHostRegistersIt) {
    static const ThrongNodeType node = [] {
        ThrongNodeType type{"rest", "Rest", "Does nothing."};
        type.kind = THRONG_BEHAVIOUR_NODE;
        type.tick = [](const ThrongCall*) -> int32_t { return THRONG_RUNNING; };
        return type;
    }();
    static const ThrongPack pack{THRONG_PLUGIN_VERSION, "game", "Game", &node, 1};
    // The tools in this program and the shared library each have their own list of packs.
    ASSERT_TRUE(add_node_pack(&pack));
    Project project = template_project("plaza", 2);
    ASSERT_TRUE(add_node(project, add_behaviour(project, "Own"), "game.rest", {}));
    const std::string bytes = write_bundle(*bake(project));

    ThrongBundle* bundle = nullptr;
    EXPECT_EQ(throng_bundle_load(bytes.data(), bytes.size(), &bundle), THRONG_MISSING_PACK);
    EXPECT_NE(std::string(throng_last_error()).find("\"game\""), std::string::npos);
    sdk::check(throng_register_pack(&pack));
    EXPECT_EQ(throng_bundle_load(bytes.data(), bytes.size(), &bundle), THRONG_OK);
    throng_bundle_free(bundle);
}

}  // namespace
}  // namespace throng::test

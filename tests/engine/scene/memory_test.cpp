// What a running crowd asks of the heap.
#include "tests/engine/graph/nodes/allocations.h"
#include "tests/engine/scene/test_set.h"

namespace throng::test {
namespace {

/// The open plane and the busiest scenes, each in both ways of animating, and with styles.
void for_each_kind_of_crowd(void (*check)(const Bundle& bundle, Scenario scenario)) {
    for (const std::string name : {"wander", "plaza", "station"}) {
        for (const Animate animate : {Animate::matching, Animate::graph}) {
            SCOPED_TRACE(name + (animate == Animate::graph ? ", by graph" : ", by matching"));
            Project project = name == "wander" ? new_project() : from_template(name.c_str());
            project.crowd.animate = animate;
            project.crowd.manner = {.styles = {{"sad"}}, .variation = 1};
            check(*bundle_of(project), name == "wander" ? Scenario::wander : Scenario::scene);
        }
    }
}

TEST(CrowdMemory, ATickAllocatesNothing) {
    for_each_kind_of_crowd([](const Bundle& bundle, Scenario scenario) {
        Runtime runtime = crowd_of(bundle, scenario, 40, {.lists_events = true});
        runtime.tick();
        const std::size_t before = allocations();
        run_for(runtime, 35);
        EXPECT_EQ(allocations() - before, 0);
    });
}

TEST(CrowdMemory, AnAgentTakesAtMostEightKibibytes) {
    for_each_kind_of_crowd([](const Bundle& bundle, Scenario scenario) {
        const auto rows_and_bytes = [&](int agents) {
            const std::size_t before = allocated_bytes();
            Runtime runtime = crowd_of(bundle, scenario, agents, {.lists_events = true});
            run_for(runtime, 0.1F);
            return std::pair(runtime.crowd().agents().size(), allocated_bytes() - before);
        };
        const auto [few, few_bytes] = rows_and_bytes(200);
        const auto [many, many_bytes] = rows_and_bytes(400);
        ASSERT_GT(many, few);
        EXPECT_LE((many_bytes - few_bytes) / (many - few), 8 * 1024);
    });
}

}  // namespace
}  // namespace throng::test

#include <gtest/gtest.h>

#include "engine/document/library.h"
#include "engine/document/templates/set_builder.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

constexpr int kDoorCrowd = 70;

/// A wall along x, with a door at the origin, and a crowd behind it.
Runtime crowd_at_a_door() {
    Project project = new_project();
    SetBuilder set(project);
    set.floor({20, 60});
    for (const float side : {-1.0F, 1.0F}) {
        set.solid("Wall", Shape::box, {side * 5.75F, 0, 0}, {10, 2, 0.3F}, 0);
    }
    set.population("Crowd", {0, 0, -5}, {12, 7}, kDoorCrowd, {});
    project.crowd = {.scenario = Scenario::scene, .agents = kDoorCrowd};
    return Runtime(bake(project));
}

TEST(Door, APressWaitsItsTurnFacingTheDoorAndAllGetThrough) {
    Runtime runtime = crowd_at_a_door();
    Crowd& crowd = runtime.crowd();
    for (int agent = 0; agent < kDoorCrowd; ++agent) {
        crowd.set_goal(agent, Vec3{0, 0, 25});
    }
    run_for(runtime, 4);
    int inside = kDoorCrowd;
    int samples = 0;
    int turned_away = 0;
    for (int second = 0; second < 45 && inside > 0; ++second) {
        run_for(runtime, 1);
        EXPECT_LT(share_touching(crowd.agents()), 0.05F);
        inside = 0;
        for (const Placement& placement : crowd.agents().placement) {
            if (placement.position.z < 0) {
                ++inside;
                turned_away +=
                    dot(heading_direction(placement.heading), Vec2{0, 0.8F} - placement.position) < 0 ? 1 : 0;
            }
        }
        samples += inside;
    }
    EXPECT_EQ(inside, 0);
    EXPECT_LT(turned_away, samples / 10);
}

}  // namespace
}  // namespace throng::test

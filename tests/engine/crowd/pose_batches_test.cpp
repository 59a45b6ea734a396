// Poses are made eight agents at a time, which must not show.
#include <gtest/gtest.h>

#include "engine/core/lanes.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/library.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

/// The same again with shorter legs, so that it is retargeted and has batches of its own.
Cast with_a_child(Cast cast) {
    CastMember child = cast.members.front();
    Rig& rig = child.character.rig;
    RolePositions positions;
    const Pose model = model_pose(rig.skeleton, rig.reference_pose);
    std::transform(model.begin(), model.end(), positions.begin(),
                   [](const Transform& joint) { return joint.position * 0.7F; });
    rig = make_standard_rig(positions, rig.height_m * 0.7F);
    cast.members.push_back(child);
    return cast;
}

void run_crowd(Crowd& crowd, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        crowd.tick();
    }
}

TEST(PoseBatches, GiveTheSameRunWithoutAvx) {
    Project project = new_project();
    make_first_machine(project);
    for (const Animate animate : {Animate::matching, Animate::graph}) {
        project.crowd = {Scenario::wander, 21, 1, animate, {.styles = {{"drunk"}}, .variation = 1}};
        const std::shared_ptr<const Bundle> bundle = bake(project);
        std::vector<std::string> hashes;
        for (const bool wide : {false, true}) {
            allow_wide_lanes(wide);
            Crowd crowd(with_a_child(bundle->cast), bundle->crowd);
            run_crowd(crowd, 2 * kTickHz);
            hashes.push_back(crowd.state_hash());
        }
        EXPECT_EQ(hashes[0], hashes[1]);
    }
}

TEST(PoseBatches, AnAgentCarriesOnExactlyWhenItMovesToAnotherBatch) {
    const std::shared_ptr<const Bundle> bundle = bake(new_project());
    const CrowdSettings settings{Scenario::wander, 21};
    Cast twins = bundle->cast;
    twins.members.push_back(twins.members.front());
    Crowd staying(bundle->cast, settings);
    Crowd moving(bundle->cast, settings);
    run_crowd(staying, 45);
    run_crowd(moving, 45);
    staying.recast(bundle->cast, settings);
    moving.recast(twins, settings);
    run_crowd(staying, 30);
    run_crowd(moving, 30);
    EXPECT_EQ(moving.state_hash(), staying.state_hash());
}

}  // namespace
}  // namespace throng::test

// Keeps every thread of a workspace busy at once, for ThreadSanitizer to watch: see `./dev races`.
#include <gtest/gtest.h>

#include <array>
#include <thread>

#include "engine/crowd/physics/push.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/workspace/workspace.h"
#include "tests/engine/soak/random_edits.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

/// More than a phase gives to one thread.
constexpr int kBusyAgents = 300;

class BusyWorkspace : public testing::Test {
protected:
    /// Reads the snapshots meanwhile, as the viewport does. The limit only keeps a failure from hanging.
    bool eventually(const std::function<bool(const Snapshot&)>& holds) {
        const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(5);
        for (; std::chrono::steady_clock::now() < limit;
             std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            workspace_.poll();
            workspace_.progress();
            if (const auto snapshot = simulation_.latest()) {
                EXPECT_TRUE(
                    std::all_of(snapshot->joints.begin(), snapshot->joints.end(),
                                [](const Transform& joint) { return std::isfinite(joint.position.y); }));
                if (holds(*snapshot)) {
                    return true;
                }
            }
        }
        return false;
    }

    ScratchFolder folder_;
    Workspace workspace_;
    Simulation& simulation_ = workspace_.simulation();
};

TEST_F(BusyWorkspace, EndsOnTheLastProjectWhateverOverlaps) {
    for (const char* clip : {"Walk", "Jog", "Run"}) {
        write_built_in_clip(clip, folder_ / (std::string(clip) + ".bvh"));
    }
    Random random(1);
    const std::vector<std::function<void()>> actions{
        [&] {
            workspace_.edit("Edit", [&](Project& project) { edit_at_random(project, kBusyAgents, random); });
        },
        [&] { workspace_.import({folder_.path()}); },
        [&] { simulation_.select(random.below(kBusyAgents)); },
        [&] { workspace_.check_sources(); },
        [&] {
            simulation_.push(
                {{.target = {Place::Kind::agent, random.below(kBusyAgents)}, .amount = {300, 0, 0}}});
        },
        [&] { workspace_.undo(); },
        [&] {
            workspace_.correct_rig(workspace_.project().sources.back().id,
                                   {.roles = {{Role::left_toes, ""}}});
        },
        [&] { simulation_.seek(simulation_.latest()->tick - 3); },
        [&] { EXPECT_TRUE(workspace_.save(folder_ / "busy.throng")); },
        [&] { simulation_.set_device({DeviceChoice::Kind::native}); },
        [&] { workspace_.cancel_jobs(); }};

    simulation_.set_device({DeviceChoice::Kind::native});
    workspace_.start_new(plaza_of(kBusyAgents));
    ASSERT_TRUE(eventually([](const Snapshot& snapshot) { return snapshot.scene != nullptr; }));
    for (std::size_t step = 0; step < 4 * actions.size(); ++step) {
        actions[step % actions.size()]();
        simulation_.set_playing(true);
        int changes = 0;
        std::int64_t tick = -1;
        ASSERT_TRUE(eventually([&](const Snapshot& snapshot) {
            changes += std::exchange(tick, snapshot.tick) != snapshot.tick ? 1 : 0;
            return changes > 3;
        }));
    }
    workspace_.start_new(plaza_of(7));
    EXPECT_TRUE(eventually(
        [&](const Snapshot& snapshot) { return workspace_.idle() && snapshot.scene->present == 7; }));
}

}  // namespace
}  // namespace throng::test

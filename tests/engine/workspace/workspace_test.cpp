#include "engine/workspace/workspace.h"

#include <gtest/gtest.h>

#include <fstream>
#include <thread>

#include "engine/analysis/mannequin/mannequin.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

class WorkspaceTest : public testing::Test {
protected:
    void SetUp() override {
        workspace_.simulation().set_device({DeviceChoice::Kind::native});
        workspace_.simulation().set_pose_device({DeviceChoice::Kind::native});
        workspace_.edit("Agents", [](Project& project) { project.crowd.agents = 5; });
    }

    /// The limit only keeps a failure from hanging.
    bool eventually(const std::function<bool()>& holds) {
        const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        for (workspace_.poll(); !holds() && std::chrono::steady_clock::now() < limit; workspace_.poll()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return holds();
    }

    void settle() {
        ASSERT_TRUE(eventually([&] { return workspace_.idle(); }));
    }

    bool crowd_shows(const std::function<bool(const Snapshot&)>& holds) {
        return eventually([&] {
            const auto snapshot = workspace_.simulation().latest();
            return snapshot && holds(*snapshot);
        });
    }

    bool crowd_plays(const std::string& clip) {
        return crowd_shows([&](const Snapshot& snapshot) {
            return snapshot.bundle->cast.repertoires.front().motions->entries.back().name == clip;
        });
    }

    Id import_walk(const std::string& file) {
        write_built_in_clip("Walk", folder_ / file);
        workspace_.import({folder_ / file});
        settle();
        return workspace_.project().sources.back().id;
    }

    bool offers(Fix fix) {
        workspace_.check_sources();
        settle();
        const std::vector<Diagnostic> problems = workspace_.problems();
        return std::any_of(problems.begin(), problems.end(),
                           [&](const Diagnostic& problem) { return problem.fix == fix; });
    }

    ScratchFolder folder_;
    Workspace workspace_;
};

TEST_F(WorkspaceTest, AnImportReachesTheCrowdDespiteABadFileAndIsOneUndoStep) {
    const Project before = workspace_.project();
    write_built_in_clip("Jog", folder_ / "a.bvh");
    std::ofstream(folder_ / "b.bvh") << "HIERARCHY\nROOT hips\n{\nOFFSET nan 0 0";
    write_built_in_clip("Walk", folder_ / "c.bvh");
    workspace_.import({folder_.path()});
    EXPECT_TRUE(workspace_.progress().has_value());
    EXPECT_TRUE(crowd_plays("c"));
    EXPECT_FALSE(workspace_.progress().has_value());
    EXPECT_EQ(workspace_.project().clips.size(), before.clips.size() + 2);
    EXPECT_NE(workspace_.problems().at(0).message.find("b.bvh:4:"), std::string::npos);

    workspace_.undo();
    EXPECT_TRUE(workspace_.project() == before);
    EXPECT_TRUE(crowd_plays(generate_built_in_clips().back().clip.name));
}

TEST_F(WorkspaceTest, ACancelledImportChangesNothing) {
    const Project before = workspace_.project();
    write_built_in_clip("Walk", folder_ / "a.bvh");
    workspace_.import({folder_.path()});
    workspace_.cancel_jobs();
    import_walk("b.bvh");
    EXPECT_EQ(workspace_.project().clips.size(), before.clips.size() + 1);
}

TEST_F(WorkspaceTest, ChangedAndMovedFilesAreNoticedAndKeepTheirCorrections) {
    const Id source = import_walk("take.bvh");
    workspace_.edit("Tag",
                    [](Project& project) { clip_named(project, "take").corrections.tags = {{"mine"}}; });
    std::filesystem::last_write_time(folder_ / "take.bvh", {});
    EXPECT_FALSE(offers(Fix::reimport)) << "Only its time has changed.";

    write_built_in_clip("Run", folder_ / "take.bvh");
    EXPECT_TRUE(offers(Fix::reimport));
    workspace_.reimport(source);
    settle();
    EXPECT_FALSE(offers(Fix::reimport));

    std::filesystem::rename(folder_ / "take.bvh", folder_ / "moved.bvh");
    EXPECT_TRUE(offers(Fix::relink));
    workspace_.reimport(source, folder_ / "moved.bvh");
    settle();
    EXPECT_FALSE(offers(Fix::relink));

    const ClipEntry& clip = workspace_.project().clips.back();
    EXPECT_EQ(clip.name, "take");
    EXPECT_EQ(clip.corrections.tags, std::vector<TagRange>{{"mine"}});
    EXPECT_GT(take_of(workspace_.project(), clip).measures.travel.speed_m_s, 3);
}

TEST_F(WorkspaceTest, ARigCorrectionGoesToEveryFileOfThatSkeleton) {
    const Id first = import_walk("a.bvh");
    const Id second = import_walk("b.bvh");
    const auto has_toes = [&](Id id) {
        return find_by_id(workspace_.project().sources, id)->data->body.roles.has(Role::left_toes);
    };
    workspace_.correct_rig(first, {.roles = {{Role::left_toes, ""}, {Role::right_toes, ""}}});
    settle();
    EXPECT_FALSE(has_toes(first) || has_toes(second));
    workspace_.undo();
    EXPECT_TRUE(has_toes(first) && has_toes(second));
}

TEST_F(WorkspaceTest, ASavedProjectOpensWithoutItsSourcesAndABadOneLeavesTheWork) {
    import_walk("a.bvh");
    EXPECT_TRUE(workspace_.modified());
    ASSERT_TRUE(workspace_.save(folder_ / "p.throng"));
    EXPECT_FALSE(workspace_.modified());
    const std::vector<ClipEntry> clips = workspace_.project().clips;
    EXPECT_FALSE(workspace_.open(folder_ / "a.bvh"));
    EXPECT_TRUE(workspace_.project().clips == clips);

    std::filesystem::remove(folder_ / "a.bvh");
    workspace_.start_new();
    ASSERT_TRUE(workspace_.open(folder_ / "p.throng"));
    EXPECT_TRUE(workspace_.project().clips == clips);
    EXPECT_TRUE(crowd_plays("a"));
}

TEST_F(WorkspaceTest, TheLastGoodBundleRunsWhileTheProjectIsBroken) {
    ASSERT_TRUE(crowd_shows([](const Snapshot& snapshot) { return snapshot.agents.size() == 5; }));
    workspace_.edit("Break", [](Project& project) { project.matching.nodes.front().type = "unheard of"; });
    settle();
    EXPECT_EQ(workspace_.problems().at(0).severity, Severity::error);
    const std::int64_t tick = workspace_.simulation().latest()->tick;
    EXPECT_TRUE(crowd_shows([&](const Snapshot& snapshot) { return snapshot.tick > tick + 5; }));
}

TEST_F(WorkspaceTest, TheCrowdPausesStepsRestartsAndExplainsAnAgent) {
    Simulation& simulation = workspace_.simulation();
    ASSERT_TRUE(crowd_shows(
        [](const Snapshot& snapshot) { return snapshot.agents.size() == 5 && snapshot.tick > 10; }));
    settle();
    simulation.set_playing(false);
    simulation.restart();
    ASSERT_TRUE(crowd_shows([](const Snapshot& snapshot) { return snapshot.tick == 1; }));
    simulation.step();
    simulation.step();
    simulation.select(3);
    ASSERT_TRUE(crowd_shows([](const Snapshot& snapshot) { return snapshot.selected == 3; }));
    EXPECT_EQ(simulation.latest()->tick, 3);
    EXPECT_FALSE(simulation.latest()->report.value_or(MatchReport{}).candidates.empty());
}

TEST_F(WorkspaceTest, SnapshotsHaveADevicesPosesUntilItIsGivenUp) {
    Simulation& simulation = workspace_.simulation();
    ASSERT_TRUE(crowd_shows([](const Snapshot& snapshot) { return snapshot.agents.size() == 5; }));
    simulation.restart();
    simulation.set_pose_device({DeviceChoice::Kind::opencl});
    ASSERT_TRUE(
        crowd_shows([](const Snapshot& snapshot) { return snapshot.pose_device == DeviceKind::opencl; }));
    const auto largest_gap = [&] {
        const auto snapshot = simulation.latest();
        Runtime native = crowd_of(*snapshot->bundle, Scenario::wander, 5);
        while (native.crowd().ticks() < snapshot->tick) {
            native.tick();
        }
        float gap = 0;
        for (std::size_t joint = 0; joint < snapshot->joints.size(); ++joint) {
            gap = std::max(
                gap, distance(snapshot->joints[joint].position, native.crowd().joints()[joint].position));
        }
        return gap;
    };
    const std::int64_t opened_at = simulation.latest()->tick;
    ASSERT_TRUE(crowd_shows([&](const Snapshot& snapshot) { return snapshot.tick > opened_at + 10; }));
    EXPECT_EQ(simulation.latest()->skin.size(), 5U * kRoleCount);
    EXPECT_LT(largest_gap(), 1e-4F);

    simulation.set_playing(false);
    simulation.set_pose_device({DeviceChoice::Kind::opencl, 99});
    ASSERT_TRUE(
        crowd_shows([](const Snapshot& snapshot) { return snapshot.pose_device == DeviceKind::native; }));
    EXPECT_NE(simulation.latest()->device_notice.find("poses are made natively"), std::string::npos);
    EXPECT_TRUE(simulation.latest()->skin.empty());
    EXPECT_EQ(largest_gap(), 0);
}

TEST_F(WorkspaceTest, AMissingOpenClDeviceLeavesTheCrowdNativeAndSaysSo) {
    workspace_.simulation().set_device({DeviceChoice::Kind::opencl, 99});
    EXPECT_TRUE(crowd_shows([](const Snapshot& snapshot) {
        return snapshot.device == DeviceKind::native &&
               snapshot.device_notice.find("natively") != std::string::npos;
    }));
}

}  // namespace
}  // namespace throng::test

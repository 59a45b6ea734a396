// The templates, and what holds for any run of a scene.
#include <set>

#include "engine/document/graphs/roots.h"
#include "engine/document/project_file.h"
#include "engine/workspace/thread_pool.h"
#include "tests/engine/scene/test_set.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

int count_in_slots(const Crowd& crowd, const std::string& type) {
    const Scene& scene = crowd.cast().venue->scene;
    const SceneReport report = *crowd.scene_report();
    int count = 0;
    for (std::size_t point = 0; point < scene.points.size(); ++point) {
        for (const int agent : report.occupants[point]) {
            count += scene.points[point].type == type && agent >= 0 &&
                             crowd.agents().situation[agent].performance.loops
                         ? 1
                         : 0;
        }
    }
    return count;
}

int count_under_shelter(const Crowd& crowd) {
    const std::vector<Prop>& props = crowd.cast().venue->scene.props;
    return count_agents(crowd, [&](int agent) {
        return std::any_of(props.begin(), props.end(), [&](const Prop& prop) {
            return prop.shape == Shape::shelter && holds({prop.place.position, 0, on_ground(prop.place.size)},
                                                         crowd.agents().position(agent));
        });
    });
}

TEST(Templates, BakeWithNoProblemAndSurviveSaving) {
    const ScratchFolder folder;
    for (const SceneTemplate& entry : scene_templates()) {
        SCOPED_TRACE(entry.name);
        const Project project = from_template(entry.name);
        ASSERT_TRUE(save_project(project, folder / "scene.throng"));
        const Result<Project> opened = open_project(folder / "scene.throng");
        ASSERT_TRUE(opened) << opened.error().message();
        EXPECT_EQ(opened->graph, project.graph);
        const Baked baked = bake_scene(*opened);
        for (const Diagnostic& problem : baked.problems) {
            ADD_FAILURE() << problem.message;
        }
        Runtime runtime(baked.bundle);
        runtime.tick();
        EXPECT_GE(runtime.crowd().agents().count_present(), project.crowd.agents);
    }
}

TEST(Templates, OneReplacesAnotherAndAnUnknownOneChangesNothing) {
    Project project = from_template("plaza", from_template("evacuation"));
    EXPECT_TRUE(read_scene(project.graph).exits.empty());
    EXPECT_EQ(behaviours_of(from_template("plaza", project).graph), behaviours_of(project.graph));
    const Project before = project;
    EXPECT_FALSE(apply_template(project, "castle"));
    EXPECT_EQ(project, before);
}

TEST(Plaza, PeopleSitAndChatUntilRainSendsThemToShelter) {
    Runtime runtime(bundle_of(from_template("plaza")));
    const Crowd& crowd = runtime.crowd();
    const int agents = crowd.agents().count_present();
    EXPECT_GE(agents, 200);
    EXPECT_LE(measure_motion(runtime, 29).overlap, 0.005F);
    EXPECT_GE(count_in_slots(crowd, "bench"), 20);
    EXPECT_GE(count_in_slots(crowd, "chat"), 15);
    EXPECT_LT(count_under_shelter(crowd), agents / 4);
    run_for(runtime, 30.5F);
    EXPECT_GE(count_under_shelter(crowd), agents * 98 / 100);
    run_for(runtime, 25);
    EXPECT_LT(count_under_shelter(crowd), agents / 3);
}

TEST(Plaza, ItsMotionIsSound) {
    Project project = from_template("plaza");
    project.crowd.agents = 50;
    Runtime runtime(bundle_of(project));
    expect_sound(measure_motion(runtime, 40), 2, 0.7F, 1);
}

TEST(Station, CommutersKeepPassingThroughEveryGate) {
    Runtime runtime(bundle_of(from_template("station")));
    run_for(runtime, 45);
    const Crowd& crowd = runtime.crowd();
    const int left = crowd.scene_report()->left;
    std::set<long> gates;
    run_until(runtime, 30, [&] {
        count_agents(crowd, [&](int agent) {
            const Vec3 at = crowd.agents().position(agent);
            return std::abs(at.z + 4.5F) < 0.1F && gates.insert(std::lround(at.x / 2)).second;
        });
        return false;
    });
    EXPECT_EQ(gates.size(), 7);
    EXPECT_GE(crowd.scene_report()->left - left, 45);
}

TEST(SceneRuns, AreTheSameOnAnyNumberOfThreadsAndAfterARestart) {
    for (const char* name : {"plaza", "station"}) {
        Runtime runtime(bundle_of(from_template(name)));
        run_for(runtime, 12);
        const std::string alone = runtime.crowd().state_hash();
        runtime.restart();
        run_for(runtime, 12, ThreadPool(2));
        EXPECT_EQ(runtime.crowd().state_hash(), alone) << name;
    }
}

TEST(SceneRuns, GoOnBitForBitFromASavedState) {
    Runtime runtime(bundle_of(from_template("station")));
    run_for(runtime, 9.05F);
    ASSERT_GT(runtime.crowd().queries().size(), 0);
    const auto saved = runtime.crowd().save();
    run_for(runtime, 6);
    const std::string expected = runtime.crowd().state_hash();
    const std::int64_t searches = runtime.crowd().searches();

    Runtime other = crowd_of(*bundle_of(new_project()), Scenario::wander, 3);
    for (Runtime* again : {&runtime, &other}) {
        again->crowd().restore(*saved);
        run_for(*again, 6);
        EXPECT_EQ(again->crowd().state_hash(), expected);
        EXPECT_EQ(again->crowd().searches(), searches);
    }
}

}  // namespace
}  // namespace throng::test

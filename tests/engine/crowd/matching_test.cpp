// Motion matching, as a crowd runs it.
#include <gtest/gtest.h>

#include <set>

#include "engine/bake/baker.h"
#include "engine/compute/devices.h"
#include "engine/document/library.h"
#include "engine/workspace/thread_pool.h"
#include "engine/workspace/trace.h"
#include "tests/support/crowd/motion_quality.h"
#include "tests/support/crowd/projects.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

Properties& settings_of(Project& project) {
    return project.matching.nodes.front().properties;
}

/// Searches natively, counts its batches, and breaks at one of them if asked.
class WatchedDevice final : public SearchDevice {
public:
    std::vector<int> batch_sizes;
    std::size_t failing_batch = 0;  ///< From 1; 0 for none.
    bool fails_at_launch = false;

    DeviceKind kind() const override { return DeviceKind::opencl; }
    std::string name() const override { return "Watched"; }
    Result<std::unique_ptr<PoseSearch>> open(std::shared_ptr<const SearchIndex> index) override {
        return std::make_unique<Search>(*this, native_search_device()->open(std::move(index)).value());
    }

private:
    struct Search final : PoseSearch {
        Search(WatchedDevice& owner, std::unique_ptr<PoseSearch> native)
            : device(owner), inner(std::move(native)) {}
        bool is_broken() const { return device.batch_sizes.size() == device.failing_batch; }
        Result<> launch(const SearchBatch& batch) override {
            device.batch_sizes.push_back(batch.size());
            return is_broken() && device.fails_at_launch ? fail("It was unplugged.", "")
                                                         : inner->launch(batch);
        }
        Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
            return is_broken() ? fail("It was unplugged.", "") : inner->collect(matches, parallel);
        }

        WatchedDevice& device;
        std::unique_ptr<PoseSearch> inner;
    };
};

std::string trace_of(Runtime runtime, const Parallel& parallel = {}) {
    std::string trace;
    for (int tick = 0; tick < 2 * kTickHz; ++tick) {
        runtime.tick(parallel);
        trace += tick % 10 == 9 ? trace_line(runtime.crowd(), true) + runtime.crowd().state_hash() : "";
    }
    return trace;
}

/// Calls `visit` with the pose that each agent chose at each of its searches.
void visit_choices(Runtime& runtime, float seconds, const std::function<void(const Candidate&)>& visit) {
    std::vector<MatchReport> reports(runtime.crowd().agents().size());
    for (int tick = 0; static_cast<float>(tick) < seconds * kTickHz; ++tick) {
        runtime.tick();
        for (int agent = 0; agent < std::ssize(reports); ++agent) {
            ASSERT_TRUE(runtime.crowd().explain(agent, reports[agent]));
            visit(reports[agent].candidates.front());
        }
    }
}

/// The mean distance by which agents miss the place that they wanted to be at half a second earlier.
float path_error(const Bundle& bundle, bool delay_searches) {
    Runtime runtime = crowd_of(bundle, Scenario::wander, 60, {.delay_searches = delay_searches});
    const Agents& agents = runtime.crowd().agents();
    std::vector<Vec2> wanted(agents.size());
    float sum = 0;
    constexpr int kLooks = 60;
    for (int look = 0; look < kLooks; ++look) {
        for (int agent = 0; agent < agents.size(); ++agent) {
            wanted[agent] = agents.placement[agent].position + agents.course[agent].travel(0.5F);
        }
        run_for(runtime, 0.5F);
        for (int agent = 0; agent < agents.size(); ++agent) {
            sum += length(agents.placement[agent].position - wanted[agent]);
        }
    }
    return sum / static_cast<float>(kLooks * agents.size());
}

TEST(Matching, TheSameSeedGivesTheSameTraceOnAnyThreadsAndDevice) {
    Project project = new_project();
    project.crowd.agents = 300;
    const auto bundle = bake(project);
    const std::string alone = trace_of(Runtime(bundle));
    EXPECT_TRUE(alone == trace_of(Runtime(bundle), ThreadPool(2)));
    EXPECT_TRUE(alone == trace_of(Runtime(bundle, open_opencl_device().value()), ThreadPool(2)));
    project.crowd.seed = 2;
    EXPECT_FALSE(alone == trace_of(Runtime(bake(project))));
}

TEST(Matching, OneBatchATickServesAShareOfTheAgents) {
    const auto device = std::make_shared<WatchedDevice>();
    Runtime runtime(bake(new_project()), device);
    run_for(runtime, 1);
    EXPECT_EQ(device->batch_sizes.size(), kTickHz - 1U) << "The first tick only starts the agents.";
    const auto [least, most] = std::minmax_element(device->batch_sizes.begin(), device->batch_sizes.end());
    EXPECT_GE(*least, 40);
    EXPECT_LE(*most, 70);
}

TEST(Matching, AFailedDeviceIsReplacedWithNoChangeToTheRun) {
    Project project = new_project();
    project.crowd.agents = 40;
    const auto bundle = bake(project);
    Runtime reference(bundle);
    run_for(reference, 1);
    for (const bool at_launch : {true, false}) {
        const auto device = std::make_shared<WatchedDevice>();
        device->failing_batch = 20;
        device->fails_at_launch = at_launch;
        Runtime runtime(bundle, device);
        run_for(runtime, 1);
        EXPECT_EQ(runtime.crowd().state_hash(), reference.crowd().state_hash());
        EXPECT_EQ(runtime.crowd().device().kind(), DeviceKind::native);
        EXPECT_EQ(runtime.crowd().device_failure().value_or(Error{}).cause, "It was unplugged.");
    }
}

TEST(Matching, TheDelayCostsUnderATenthInPathError) {
    std::vector<Project> projects{new_project()};
    if (real_data_folder()) {
        projects.push_back(real_project({"locomotion/accad"}));
    }
    for (const Project& project : projects) {
        const auto bundle = bake(project);
        const float undelayed = path_error(*bundle, false);
        EXPECT_LT(undelayed, 0.12F);
        EXPECT_LT(path_error(*bundle, true), 1.1F * undelayed);
    }
}

TEST(Matching, TagsAndExclusionsRuleMomentsOut) {
    Project project = built_in_project({"Idle", "Walk", "Walk brisk", "Walk start", "Jog"});
    for (const char* name : {"Walk", "Walk brisk", "Walk start"}) {
        clip_named(project, name).corrections.tags = {{"calm"}};
    }
    clip_named(project, "Walk brisk").corrections.tags.push_back({"late"});
    clip_named(project, "Walk start").corrections.exclusions = {{0, 1.5F}};
    settings_of(project) = {{"required_tags", std::string(" calm")},
                            {"forbidden_tags", std::string("unheard of, late ")}};
    Runtime runtime = crowd_of(*bake(project), Scenario::wander, 12);
    std::set<std::string> played;
    visit_choices(runtime, 8, [&](const Candidate& chosen) {
        played.insert(chosen.clip_name);
        EXPECT_TRUE(chosen.clip_name != "Walk start" || chosen.time_s > 1.5F) << chosen.time_s;
    });
    EXPECT_EQ(played, (std::set<std::string>{"Walk", "Walk start"}));
}

TEST(Matching, SettingsThatLeaveNothingToPlayAreAnErrorOnTheNode) {
    Project project = built_in_project({"Walk"});
    clip_named(project, "Walk").corrections.tags = {{"calm"}};
    for (const Properties& settings : {Properties{{"forbidden_tags", std::string("calm")}},
                                       Properties{{"required_tags", std::string("clam")}}}) {
        settings_of(project) = settings;
        const Baked baked = Baker().bake(project);
        EXPECT_EQ(baked.bundle, nullptr);
        EXPECT_TRUE(std::any_of(baked.problems.begin(), baked.problems.end(), [&](const Diagnostic& problem) {
            return problem.severity == Severity::error && problem.subject == project.matching.output;
        }));
    }
}

TEST(Matching, NoJumpLandsInAClipsLastMoments) {
    Project project = built_in_project({"Walk start", "Walk"});
    settings_of(project) = {{"end_margin_s", 0.5F}};
    const Runtime runtime = crowd_of(*bake(project), Scenario::wander, 1);
    const FeatureDatabase& database = runtime.crowd().matchers().front()->database();
    std::vector<int> last_landings(database.motions().entries.size());
    for (int row = 0; row < database.table().rows(); ++row) {
        if (database.filter().allows(row, database.table().tags[row])) {
            last_landings[database.address_of(row).entry] = database.address_of(row).frame;
        }
    }
    for (std::size_t entry = 0; entry < last_landings.size(); ++entry) {
        const Motion& motion = *database.motions().entries[entry].motion;
        EXPECT_EQ(motion.frame_count() - 1 - last_landings[entry], motion.loops ? 0 : kTickHz / 2);
    }
}

TEST(Matching, TheBiasToKeepPlayingMakesJumpsRarer) {
    Project project = new_project();
    const auto count_jumps = [&](float keep_playing) {
        settings_of(project) = {{"keep_playing", keep_playing}};
        Runtime runtime = crowd_of(*bake(project), Scenario::wander, 20);
        int jumps = 0;
        for (int tick = 0; tick < 10 * kTickHz; ++tick) {
            runtime.tick();
            for (int agent = 0; agent < 20; ++agent) {
                jumps += runtime.crowd().animation(agent).jumped ? 1 : 0;
            }
        }
        return jumps;
    };
    EXPECT_LT(2 * count_jumps(0.9F), count_jumps(0));
}

TEST(Matching, AReportSplitsEachCostIntoItsWeightedTerms) {
    Project project = new_project();
    settings_of(project) = {{"trajectory_samples", 10}, {"facing_weight", 0.0F}};
    Runtime runtime = driven_agent(*bake(project), {.speed_m_s = 1.3F});
    run_for(runtime, 4);
    MatchReport report;
    ASSERT_TRUE(runtime.crowd().explain(0, report));
    ASSERT_EQ(report.candidates.size(), 5U);
    for (const Candidate& candidate : report.candidates) {
        EXPECT_EQ(candidate.costs[1], 0);
        EXPECT_NEAR(candidate.costs[0] + candidate.costs[2] + candidate.costs[3] + candidate.costs[4],
                    candidate.total_cost, 1e-5F);
    }
    EXPECT_LE(report.candidates[1].total_cost, report.candidates[2].total_cost);
    EXPECT_NEAR(length(report.desired.back().position - report.desired.front().position), 1.3F, 0.02F);
    EXPECT_LT(length(report.matched.back().position - report.desired.back().position), 0.2F);
}

TEST(Matching, ClipsWithNoTurnInThemTakeAStandingAgentToAGoalInAnyDirection) {
    const auto bundle = bake(built_in_project({"Idle", "Walk", "Run"}));
    for (const float degrees_off : {0.0F, 50.0F, 90.0F, -135.0F, 180.0F}) {
        Crowd crowd(bundle->cast, {Scenario::scene, 0}, native_search_device(), {.spare_rows = 1});
        const int agent = crowd.add_agent({}, 0);
        const Vec3 goal = at_height(heading_direction(radians(degrees_off)) * 4);
        for (int tick = 0; tick < 7 * kTickHz; ++tick) {
            if (tick == kTickHz) {
                crowd.set_goal(agent, goal);
            }
            crowd.tick();
        }
        EXPECT_LT(distance(crowd.agents().position(agent), goal), 1) << degrees_off;
    }
}

TEST(Matching, AFewFramesOfOneClipKeepAnAgentGoing) {
    Project project = built_in_project({"Walk"});
    ClipCorrections& corrections = clip_named(project, "Walk").corrections;
    corrections.loop = false;
    for (const float seconds : {0.1F, 0.6F}) {
        corrections.trim = {0, seconds};
        Runtime runtime = driven_agent(*bake(project), {.speed_m_s = 1.2F});
        run_for(runtime, 5);
        EXPECT_GT(runtime.crowd().agents().placement.front().position.z, 4);
    }
}

}  // namespace
}  // namespace throng::test

// The commands that run a crowd, `simulate` and `drive`.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <fstream>

#include "app/cli/live_output.h"
#include "app/cli/output.h"
#include "app/cli/run_setup.h"
#include "app/cli/style_command.h"
#include "engine/core/files.h"
#include "engine/core/percentile.h"
#include "engine/crowd/scenarios.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/crowd/scene/scene_report.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/project_file.h"
#include "engine/physics/bullet_physics.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "engine/workspace/trace.h"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

/// Left out of `drive`'s means, while the agent gets going.
constexpr int kWarmUpTicks = kTickHz;

struct StartedRun {
    Runtime runtime;
    PoseDrawer drawer;
    DrawnPoses drawn;  ///< Of the last tick, if a device made them.
};

Result<StartedRun> start(Project project, const RunOptions& options, CrowdOptions crowd,
                         const Parallel& parallel) {
    if (!options.animate.empty()) {
        project.crowd.animate = options.animate == "graph" ? Animate::graph : Animate::matching;
    }
    if (const Result<> set = set_manner(project, options); !set) {
        return fail(set.error());
    }
    const auto bundle = bake_to_run(project, options.project, parallel);
    if (!bundle) {
        return fail(bundle.error());
    }
    Result<StageDevices> devices = open_devices(options, **bundle, parallel);
    if (!devices) {
        return fail(devices.error());
    }
    crowd.physics.make_world = make_bullet_world;
    return StartedRun{Runtime(*bundle, devices->search, std::move(crowd)), std::move(devices->poses)};
}

/// Runs all the ticks, and returns how many milliseconds each took.
Result<std::vector<double>> run(StartedRun& started, const RunOptions& options, const Parallel& parallel,
                                bool streams, const std::function<void()>& after_tick) {
    Runtime& runtime = started.runtime;
    const fs::path path = from_utf8(options.trace);
    std::error_code ignored;
    if (fs::equivalent(path, from_utf8(options.project), ignored)) {
        return fail("The trace would overwrite the project.", "Give the trace another name.", options.trace);
    }
    std::ofstream trace;
    if (!path.empty()) {
        trace.open(path, std::ios::binary);
        trace << trace_header(runtime.crowd().cast());
    }
    std::vector<double> tick_ms;
    const auto ticks = std::max<std::int64_t>(std::llround(options.seconds * kTickHz), 1);
    // Traces, streams and the last tick's hash are of the processor's own poses, whatever the device.
    const bool are_read = streams || trace.is_open();
    while (runtime.crowd().ticks() < ticks && trace.good()) {
        const auto begin = std::chrono::steady_clock::now();
        runtime.crowd().hand_over_poses(
            started.drawer.handover(are_read || runtime.crowd().ticks() + 1 == ticks));
        runtime.tick(parallel);
        started.drawer.draw(runtime.crowd(), started.drawn);
        tick_ms.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - begin).count());
        if (trace.is_open()) {
            trace << trace_line(runtime.crowd(), options.trace_joints == "all");
        }
        after_tick();
    }
    if (!path.empty() && !trace.flush()) {
        return fail("The trace cannot be written.",
                    "Choose a folder that exists, has free space and may be written to.", options.trace);
    }
    if (const std::optional<Error>& failure = runtime.crowd().device_failure()) {
        tell(Diagnostic{Severity::warning, native_search_notice(*failure)});
    }
    if (!started.drawer.notice().empty()) {
        tell(Diagnostic{Severity::warning, started.drawer.notice()});
    }
    return tick_ms;
}

/// How far a device's poses were from the processor's on the last tick.
double pose_difference_mm(const StartedRun& started) {
    DrawnPoses native;
    draw_natively(started.runtime.crowd(), native);
    return 1000 * largest_difference(started.runtime.crowd(), native, started.drawn);
}

Json describe_run(const StartedRun& started, const std::vector<double>& tick_ms) {
    const Crowd& crowd = started.runtime.crowd();
    return {{"agents", crowd.agents().size()},
            {"ticks", crowd.ticks()},
            {"device", kind_name(crowd.device().kind())},
            {"device_name", crowd.device().name()},
            {"pose_device", kind_name(started.drawer.kind())},
            {"pose_device_name", started.drawer.device_name()},
            {"pose_difference_mm", started.drawer.has_device() ? Json(pose_difference_mm(started)) : Json()},
            {"database_poses", crowd.database_poses()},
            {"searches", crowd.searches()},
            {"tick_ms",
             {{"median", rounded(percentile(tick_ms, 0.5))}, {"p99", rounded(percentile(tick_ms, 0.99))}}},
            {"state_hash", crowd.state_hash()}};
}

/// `agents` is how many it started with.
Output describe_simulation(const StartedRun& started, int agents, const std::vector<double>& tick_ms) {
    const Crowd& crowd = started.runtime.crowd();
    const CrowdSettings& settings = crowd.settings();
    const float arrived = share_arrived(crowd.agents());
    Json json = describe_run(started, tick_ms);
    json["agents"] = agents;
    json["scenario"] = scenario_name(settings.scenario);
    json["arrived"] = rounded(arrived);
    const double median = percentile(tick_ms, 0.5);
    std::string text = fmt::format(
        "{} agents, {} ticks of {}, {} searches of {} poses on {}\nTick: {:.2f} ms median ({:.1f} times "
        "real time), {:.2f} ms at the 99th percentile\n",
        agents, crowd.ticks(), scenario_name(settings.scenario), crowd.searches(), crowd.database_poses(),
        crowd.device().name(), median, 1000 * kTickSeconds / median, percentile(tick_ms, 0.99));
    if (started.drawer.has_device()) {
        text += fmt::format("Poses on {}: within {:.4f} mm of the processor's on the last tick\n",
                            started.drawer.device_name(), json["pose_difference_mm"].get<double>());
    }
    if (const auto scene = crowd.scene_report()) {
        json.update({{"present", scene->present}, {"entered", scene->entered}, {"left", scene->left}});
        text += fmt::format("Entered: {}. Left: {}. There at the end: {}.\n", scene->entered, scene->left,
                            scene->present);
    } else if (settings.scenario != Scenario::wander) {
        text += fmt::format("Arrived: {:.0f}%\n", 100 * arrived);
    }
    return make_output(text + fmt::format("State: {}\n", crowd.state_hash()), json);
}

CrowdSettings settings_to_run(const Project& project, const SimulateOptions& options) {
    CrowdSettings settings = project.crowd;
    if (options.scenario == "project" && settings.scenario != Scenario::scene && scene_of(project.graph)) {
        settings.scenario = Scenario::scene;
        settings.agents = starting_agents(read_scene(project.graph));
    }
    settings.scenario = scenario_named(options.scenario).value_or(settings.scenario);
    const bool is_deserted = settings.agents == 0 && settings.scenario != Scenario::scene;
    settings.agents = options.agents.value_or(is_deserted ? CrowdSettings().agents : settings.agents);
    settings.seed = options.seed.value_or(settings.seed);
    return settings;
}

}  // namespace

Result<Output> simulate(const SimulateOptions& options) {
    Result<Project> project = open_project(from_utf8(options.run.project));
    if (!project) {
        return fail(project.error());
    }
    project->crowd = settings_to_run(*project, options);
    const ThreadPool pool(options.threads);
    Result<StartedRun> started = start(*project, options.run, {}, pool);
    if (!started) {
        return fail(started.error());
    }
    const Crowd& crowd = started->runtime.crowd();
    const int agents = crowd.agents().count_present();
    if (options.agents && agents < *options.agents) {
        tell(Diagnostic{
            Severity::warning,
            fmt::format("The scene starts with {} agents, not {}. Give it a population on walkable "
                        "ground, to take the rest.",
                        agents, *options.agents)});
    }
    Result<LiveOutput> live = LiveOutput::open(options.stream, options.run.trace_joints == "all");
    if (!live) {
        return fail(live.error());
    }
    const auto send = [&] { live->after_tick(crowd); };
    return run(*started, options.run, pool, live->is_streaming(), send)
        .map([&](const std::vector<double>& tick_ms) {
            live->finish();
            return describe_simulation(*started, agents, tick_ms);
        });
}

Result<Output> drive(const DriveOptions& options) {
    Result<Project> project = open_project(from_utf8(options.run.project));
    if (!project) {
        return fail(project.error());
    }
    project->crowd = {Scenario::wander, 1, project->crowd.seed, project->crowd.animate,
                      project->crowd.manner};
    const ThreadPool pool;
    const Drive asked{options.speed_m_s, radians(options.turn_deg_s), radians(options.strafe_deg)};
    Result<StartedRun> started = start(*project, options.run, {.drive = asked}, pool);
    if (!started) {
        return fail(started.error());
    }
    const Crowd& crowd = started->runtime.crowd();
    const int skipped = options.run.seconds * kTickHz >= 2 * kWarmUpTicks ? kWarmUpTicks : 0;
    double travelled = 0;
    double turned = 0;
    Placement last;
    const auto measure = [&] {
        const Placement now = crowd.agents().placement.front();
        if (crowd.ticks() > skipped) {
            travelled += length(now.position - last.position);
            turned += degrees(wrap_angle(now.heading - last.heading));
        }
        last = now;
    };
    return run(*started, options.run, pool, false, measure).map([&](const std::vector<double>& tick_ms) {
        const double seconds = static_cast<double>(crowd.ticks() - skipped) / kTickHz;
        Json json = describe_run(*started, tick_ms);
        json["speed_m_s"] = rounded(travelled / seconds);
        json["turn_deg_s"] = rounded(turned / seconds);
        return make_output(
            fmt::format("Asked for {:.2f} m/s and {:.1f} deg/s; moved at {:.2f} m/s and {:.1f} deg/s\n",
                        options.speed_m_s, options.turn_deg_s, travelled / seconds, turned / seconds),
            json);
    });
}

}  // namespace throng::cli

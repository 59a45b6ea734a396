#include <fmt/core.h>

#include "engine/compute/devices.h"
#include "engine/compute/poses/pose_device.h"
#include "engine/crowd/tick_phases.h"
#include "engine/document/library.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/projects.h"

namespace throng::bench {
namespace {

constexpr int kPosedAgents = 2000;
constexpr int kUntimedPoseTicks = kTickHz;
constexpr int kTimedPoseTicks = 3 * kTickHz;

/// Milliseconds of each tick.
struct PoseTimes {
    std::vector<double> whole_animation;
    std::vector<double> native_skinning;
    std::vector<double> handing_animation;
    std::array<std::vector<double>, kDrawStageNames.size()> stages;
    float difference = 0;
};

/// Two crowds take turns: one is posed by the processor alone, and one hands its poses to the device.
Result<PoseTimes> time_poses(const std::shared_ptr<const Bundle>& bundle, PoseDevice& device,
                             const Parallel& parallel) {
    Runtime native(bundle);
    Runtime handing(bundle);
    handing.crowd().hand_over_poses(Handover::instead);
    DrawnPoses expected;
    DrawnPoses drawn;
    PoseTimes times;
    for (int tick = -kUntimedPoseTicks; tick < kTimedPoseTicks; ++tick) {
        times = tick == 0 ? PoseTimes{.difference = times.difference} : std::move(times);
        native.tick(parallel);
        times.native_skinning.push_back(milliseconds_of([&] { draw_natively(native.crowd(), expected); }));
        times.whole_animation.push_back(1000 * native.crowd().tick_times()[TickPhase::animation]);
        handing.tick(parallel);
        times.handing_animation.push_back(1000 * handing.crowd().tick_times()[TickPhase::animation]);
        DrawSeconds seconds{};
        if (const Result<> done = device.draw(handing.crowd(), drawn, &seconds); !done) {
            return fail(done.error());
        }
        for (std::size_t stage = 0; stage < seconds.size(); ++stage) {
            times.stages[stage].push_back(1000 * seconds[stage]);
        }
        times.difference = std::max(times.difference, largest_difference(native.crowd(), expected, drawn));
    }
    handing.crowd().hand_over_poses(Handover::none);
    native.tick(parallel);
    handing.tick(parallel);
    if (native.crowd().state_hash() != handing.crowd().state_hash()) {
        return fail("Handing the poses to a device changed the run.", "Mend the handover.");
    }
    return times;
}

void print_pose_times(const std::string& title, const PoseTimes& times) {
    const auto row = [](std::string_view name, std::optional<double> native, std::optional<double> opencl) {
        const auto cell = [](std::optional<double> value) {
            return value ? fmt::format("{:.2f}", *value) : "";
        };
        fmt::print("{:<52} {:>8} {:>8}\n", name, cell(native), cell(opencl));
    };
    fmt::print("\n{:<52} {:>8} {:>8}\n", title, "native", "OpenCL");
    const double native = median(times.whole_animation) + median(times.native_skinning);
    const double left = median(times.handing_animation) + median(times.stages.front());
    row("processor: graphs, root motion and poses", median(times.whole_animation),
        median(times.handing_animation));
    row("processor: copy and skinning matrices", median(times.native_skinning), {});
    row("processor: orders", {}, median(times.stages.front()));
    double on_device = 0;
    for (std::size_t stage = 1; stage < times.stages.size(); ++stage) {
        row(std::string("device: ") + kDrawStageNames[stage], {}, median(times.stages[stage]));
        on_device += median(times.stages[stage]);
    }
    row("on the processor", native, left);
    row("in all", native, left + on_device);
    print_goal("Largest difference, mm", 1000 * times.difference, Bound::at_most, 1000 * kPoseTolerance);
}

/// The capture on the mannequin, and on a real character if the data has one.
Result<std::vector<Project>> posed_projects(const Setup& setup) {
    return accad_project(setup).map([&](const Project& project) {
        std::vector projects{project};
        if (setup.data) {
            const std::vector files{*setup.data / "characters/Knight.glb"};
            for (const Source& source : load_sources(files, project, Parallel()).sources) {
                add_source(projects.emplace_back(project), source);
            }
        }
        return projects;
    });
}

}  // namespace

Result<> report_poses(const Setup& setup) {
    if (list_opencl_devices().empty()) {
        fmt::print("There is no OpenCL device.\n");
        return {};
    }
    const auto device = open_pose_device();
    const auto projects = posed_projects(setup);
    if (!device || !projects) {
        return fail(device ? projects.error() : device.error());
    }
    fmt::print("Median milliseconds a tick for {} agents. OpenCL is {}, a {}.\n", kPosedAgents,
               (*device)->name(), list_opencl_devices().front().is_gpu ? "GPU" : "processor");
    const ThreadPool pool(setup.threads);
    for (const Project& project : *projects) {
        for (const Animate animate : {Animate::matching, Animate::graph}) {
            const auto bundle = bake_wandering(project, kPosedAgents, animate);
            const auto times =
                bundle.and_then([&](const auto& baked) { return time_poses(baked, **device, pool); });
            if (!times) {
                return fail(times.error());
            }
            const Character& character = (*bundle)->cast.members.front().character;
            print_pose_times(fmt::format("{}, {} joints, {}", character.name, character.rig.skeleton.size(),
                                         animate == Animate::graph ? "graph" : "matching"),
                             *times);
        }
    }
    return {};
}

}  // namespace throng::bench

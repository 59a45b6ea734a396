#include <fmt/core.h>

#include <thread>

#include "engine/core/files.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/detour_crowd.h"
#include "tests/benchmarks/heap.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/projects.h"
#include "tests/benchmarks/tick_plot.h"

namespace throng::bench {
namespace {

constexpr std::array kAgentCounts{1000, 2000, 5000, 10000};
constexpr std::size_t kThreadedCount = 1;  ///< The count at which threads are compared.

enum Curve { detour_curve, matching_curve, graph_curve, threaded_curve, curve_count };
constexpr std::array<const char*, curve_count> kCurveNames{
    "DetourCrowd alone", "Motion matching", "Graph, one blend space", "Motion matching, two threads"};

std::function<void()> ticker(const Bundle& bundle, int agents, const Parallel& parallel) {
    return [runtime = std::make_shared<Runtime>(with_agents(bundle, agents)), &parallel] {
        runtime->tick(parallel);
    };
}

/// All take turns in one run, since the ratios are between counts as well as between curves.
std::vector<std::vector<double>> time_curves(const Bundle& matching, const Bundle& graph) {
    const ThreadPool one(1);
    const ThreadPool two(2);
    std::vector<std::function<void()>> contenders;
    for (const int agents : kAgentCounts) {
        contenders.emplace_back([detour = std::make_shared<DetourWander>(agents)] { detour->tick(); });
        contenders.push_back(ticker(matching, agents, one));
        contenders.push_back(ticker(graph, agents, one));
        contenders.push_back(ticker(matching, agents, two));
    }
    return time_ticks(contenders);
}

std::vector<TickCurve> curves_of(const std::vector<std::vector<double>>& times) {
    std::vector<TickCurve> curves(curve_count);
    for (std::size_t at = 0; at < times.size(); ++at) {
        curves[at % curve_count].name = kCurveNames[at % curve_count];
        curves[at % curve_count].milliseconds.push_back(median(times[at]));
    }
    return curves;
}

void print_memory(const char* name, const Bundle& bundle) {
    const Parallel serial;
    const int agents = kAgentCounts.back();
    const HeapUse before = heap_use();
    const std::function<void()> tick = ticker(bundle, agents, serial);
    tick();
    const HeapUse running = heap_use();
    for (int count = 0; count < 2 * kTickHz; ++count) {
        tick();
    }
    const HeapUse after = heap_use();
    print_goal(fmt::format("{}: KiB for an agent", name),
               static_cast<double>(after.bytes - before.bytes) / agents / 1024, Bound::at_most, 8);
    print_goal(fmt::format("{}: allocations in 120 ticks", name),
               static_cast<double>(after.allocations - running.allocations), Bound::at_most, 0);
}

}  // namespace

Result<> report_growth(const Setup& setup) {
    const Result<Project> project = accad_project(setup);
    if (!project) {
        return fail(project.error());
    }
    const auto matching = bake_wandering(*project, 1);
    const auto graph = bake_wandering(*project, 1, Animate::graph);
    if (!matching || !graph) {
        return fail((matching ? graph : matching).error());
    }
    const std::vector<std::vector<double>> times = time_curves(**matching, **graph);
    const auto times_of = [&](Curve curve, std::size_t count) {
        return std::span(times[count * curve_count + curve]);
    };
    const std::vector<TickCurve> curves = curves_of(times);
    fmt::print("{:<42}", "Milliseconds a tick, by agents");
    for (const int agents : kAgentCounts) {
        fmt::print(" {:>8}", agents);
    }
    for (const TickCurve& curve : curves) {
        fmt::print("\n{:<42}", curve.name);
        for (const double time : curve.milliseconds) {
            fmt::print(" {:>8.2f}", time);
        }
    }
    fmt::print("\n");
    const auto growth_of = [&](Curve curve) {
        return ratio_of(times_of(curve, kAgentCounts.size() - 1), times_of(curve, 0));
    };
    fmt::print("For DetourCrowd, 10,000 agents cost {:.1f} times what 1,000 do.\n", growth_of(detour_curve));
    for (const Curve curve : {matching_curve, graph_curve}) {
        print_goal(curves[curve].name + ": 10,000 agents against 1,000", growth_of(curve), Bound::at_most,
                   11);
    }
    if (std::thread::hardware_concurrency() > 1) {
        print_goal(
            "Two threads, times as fast as one",
            ratio_of(times_of(matching_curve, kThreadedCount), times_of(threaded_curve, kThreadedCount)),
            Bound::at_least, 1.7);
    }
    print_memory(kCurveNames[matching_curve], **matching);
    print_memory(kCurveNames[graph_curve], **graph);
    return setup.plot ? write_file_atomically(*setup.plot, tick_plot(kAgentCounts, curves)) : Result<>();
}

}  // namespace throng::bench

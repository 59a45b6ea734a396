#include <fmt/core.h>

#include "engine/compute/devices.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/detour_crowd.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/projects.h"

namespace throng::bench {
namespace {

constexpr int kTickAgents = 2000;

struct TickCase {
    const char* name;
    Project project;
    Animate animate = Animate::matching;
    double goal = 0;  ///< The most of DetourCrowd's time; 0 for none.
    std::shared_ptr<SearchDevice> device = native_search_device();
};

std::vector<TickCase> tick_cases(const Project& project) {
    std::vector<TickCase> cases{
        {"Motion matching", project, Animate::matching, 1},
        {"Graph, one blend space", project, Animate::graph, 1.25},
        {"Graph, three blend spaces", with_three_blend_spaces(project), Animate::graph, 1.25}};
    if (const auto opencl = open_opencl_device()) {
        cases.push_back({"Motion matching, searching on OpenCL", project, Animate::matching, 0, *opencl});
    }
    return cases;
}

float mean_speed_m_s(const Agents& agents) {
    float sum = 0;
    for (const Vec2 velocity : agents.velocity) {
        sum += length(velocity);
    }
    return sum / static_cast<float>(agents.size());
}

void print_ticks(std::string_view name, const std::vector<double>& times, const std::vector<double>& peer,
                 float speed_m_s) {
    fmt::print("{:<42} {:>8.2f} {:>8.2f} {:>9.2f}x {:>6.2f}\n", name, median(times), percentile(times, 0.99),
               ratio_of(times, peer), speed_m_s);
}

}  // namespace

Result<> report_ticks(const Setup& setup) {
    const Result<std::vector<TickCase>> cases = accad_project(setup).map(tick_cases);
    if (!cases) {
        return fail(cases.error());
    }
    DetourWander detour(kTickAgents);
    if (!detour.is_ready()) {
        return fail("DetourCrowd did not take the crowd.", "Check its version.");
    }
    const ThreadPool pool(setup.threads);
    std::vector<std::shared_ptr<Runtime>> runtimes;
    std::vector<std::function<void()>> contenders;
    for (const TickCase& tick : *cases) {
        const auto bundle = bake_wandering(tick.project, kTickAgents, tick.animate);
        if (!bundle) {
            return fail(bundle.error());
        }
        runtimes.push_back(std::make_shared<Runtime>(*bundle, tick.device));
        contenders.emplace_back([&pool, runtime = runtimes.back()] { runtime->tick(pool); });
    }
    contenders.emplace_back([&] { detour.tick(); });
    const std::vector<std::vector<double>> times = time_ticks(contenders);

    const std::vector<double>& peer = times.back();
    fmt::print("{:<42} {:>8} {:>8} {:>10} {:>6}\n",
               fmt::format("Milliseconds a tick of {} agents", kTickAgents), "median", "p99", "of Detour",
               "m/s");
    print_ticks("DetourCrowd's update alone, one thread", times.back(), peer, detour.mean_speed_m_s());
    for (std::size_t index = 0; index < cases->size(); ++index) {
        const Crowd& crowd = runtimes[index]->crowd();
        if (crowd.device_failure()) {
            return fail(*crowd.device_failure());
        }
        print_ticks((*cases)[index].name, times[index], peer, mean_speed_m_s(crowd.agents()));
    }
    for (std::size_t index = 0; index < cases->size(); ++index) {
        if (const TickCase& tick = (*cases)[index]; tick.goal > 0) {
            print_goal(fmt::format("{}, against DetourCrowd", tick.name), ratio_of(times[index], peer),
                       Bound::at_most, tick.goal);
        }
    }
    const Crowd& matched = runtimes.front()->crowd();
    print_goal("Searches a second, for each agent",
               static_cast<double>(matched.searches()) * kTickHz /
                   static_cast<double>(matched.ticks() * kTickAgents),
               Bound::at_least, 5);
    print_goal("The 99th percentile against the median", percentile(times[0], 0.99) / median(times[0]),
               Bound::at_most, 2);
    return {};
}

}  // namespace throng::bench

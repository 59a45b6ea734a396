#include <fmt/core.h>

#include "engine/bake/baker.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/projects.h"

namespace throng::bench {
namespace {

constexpr int kStyledAgents = 2000;
constexpr double kMostAddedPercent = 25;

}  // namespace

Result<> report_styles(const Setup& setup) {
    Result<Project> project = accad_project(setup);
    if (!project) {
        return fail(project.error());
    }
    const std::vector<std::pair<const char*, Manner>> manners{
        {"plain", {}},
        {"variation and sad", {.styles = {{"sad"}}, .variation = 1}},
        {"variation and drunk", {.styles = {{"drunk"}}, .variation = 1}},
        {"variation, 2 emotions, energy", {.emotion = {0.3F, 0.8F}, .energy = 0.3F, .variation = 1}}};
    const ThreadPool pool;
    Baker baker;
    std::vector<double> most_added(manners.size());
    fmt::print("{:<42} {:>10} {:>9}\n", fmt::format("Milliseconds a tick of {} styled agents", kStyledAgents),
               "median", "added");
    for (const Animate animate : {Animate::matching, Animate::graph}) {
        std::vector<std::function<void()>> crowds;
        for (const auto& [name, manner] : manners) {
            project->crowd = {Scenario::wander, kStyledAgents, 1, animate, manner};
            const Baked baked = baker.bake(*project, pool);
            if (!baked.bundle) {
                return fail("The styled crowd does not bake.", "Check the clips with `throng check`.");
            }
            crowds.emplace_back([runtime = std::make_shared<Runtime>(baked.bundle)] { runtime->tick(); });
        }
        const std::vector<std::vector<double>> times = time_ticks(crowds);
        for (std::size_t index = 0; index < manners.size(); ++index) {
            const double added = 100 * (ratio_of(times[index], times[0]) - 1);
            most_added[index] = std::max(most_added[index], added);
            fmt::print(
                "{:<42} {:>10.2f} {:>8.0f}%\n",
                fmt::format("{}, {}", animate == Animate::graph ? "Graph" : "Matching", manners[index].first),
                median(times[index]), added);
        }
    }
    for (std::size_t index = 1; index < manners.size(); ++index) {
        print_goal(fmt::format("% added by {}", manners[index].first), most_added[index], Bound::at_most,
                   kMostAddedPercent);
    }
    return {};
}

}  // namespace throng::bench

#include <fmt/core.h>

#include "engine/bake/baker.h"
#include "engine/crowd/tick_phases.h"
#include "engine/document/library.h"
#include "engine/document/templates/templates.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/reports.h"

namespace throng::bench {
namespace {

constexpr int kPlazaAgents = 2000;
constexpr int kPlazaTicks = 40 * kTickHz;  ///< The rain begins after 30 s.
constexpr double kMostBehaviourShare = 0.2;

}  // namespace

Result<> report_plaza(const Setup& setup) {
    const ThreadPool pool(setup.threads);
    Project project = new_project();
    if (Result<> applied = apply_template(project, "plaza"); !applied) {
        return applied;
    }
    project.crowd.agents = kPlazaAgents;
    const Baked baked = Baker().bake(project, pool);
    if (!baked.bundle) {
        return fail("The plaza does not bake: " + baked.problems.back().message, "Run the tests.");
    }
    Runtime runtime(baked.bundle);
    TickTimes sums;
    for (int tick = 0; tick < kPlazaTicks; ++tick) {
        runtime.tick(pool);
        for (std::size_t phase = 0; phase < sums.seconds.size(); ++phase) {
            sums.seconds[phase] += runtime.crowd().tick_times().seconds[phase];
        }
    }
    fmt::print("{:<42} {:>10} {:>9}\n", fmt::format("The plaza's tick, {} agents", kPlazaAgents), "mean ms",
               "share");
    for (std::size_t phase = 0; phase < sums.seconds.size(); ++phase) {
        fmt::print("{:<42} {:>10.2f} {:>8.1f}%\n", kTickPhaseNames[phase],
                   1000 * sums.seconds[phase] / kPlazaTicks, 100 * sums.seconds[phase] / sums.total());
    }
    if (sums[TickPhase::behaviours] >= kMostBehaviourShare * sums.total()) {
        return fail("Behaviours take a fifth of the plaza's tick, or more.",
                    "Profile the trees and their sensors.");
    }
    return {};
}

}  // namespace throng::bench

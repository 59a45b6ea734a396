#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/contenders.h"
#include "tests/benchmarks/measure.h"

namespace throng::bench {
namespace {

/// Contenders take turns, so that a busy moment of the machine does not fall on one of them alone.
constexpr int kRounds = 5;
constexpr int kTickBatch = 50;
constexpr double kUntimed = std::numeric_limits<double>::infinity();

struct Task {
    std::vector<SearchBatch> batches;
    std::vector<Match> expected;
};
constexpr int kTasks = 3;

struct Outcome {
    std::array<double, kTasks> times{kUntimed, kUntimed, kUntimed};  ///< Microseconds a query, at best.
    double worse_share = 0;
};

bool is_ours(Family family) {
    return family == Family::scan || family == Family::native || family == Family::opencl;
}

/// FAISS expands the square, so it cannot part poses whose costs differ by the rounding of their lengths.
bool is_within_rounding(const FeatureTable& table, std::span<const float> query, Match found,
                        Match expected) {
    if (found.pose < 0 || found.pose >= table.rows()) {
        return false;
    }
    const std::vector<float> origin(query.size());
    const float rounding = 1e-5F * (pose_cost(origin, query) + pose_cost(origin, table.row(found.pose)));
    return pose_cost(query, table.row(found.pose)) <= expected.cost + rounding;
}

/// Ours must give the scan's answers to the bit.
double share_wrong(Family family, const Workload& workload, const std::vector<Match>& found,
                   const std::vector<Match>& expected) {
    const FeatureTable& table = feature_table(*workload.index);
    double wrong = 0;
    for (std::size_t query = 0; query < found.size(); ++query) {
        const auto features =
            std::span(workload.asked.features).subspan(query * table.dimensions, table.dimensions);
        const bool right = is_ours(family)
                               ? found[query] == expected[query]
                               : is_within_rounding(table, features, found[query], expected[query]);
        wrong += right ? 0 : 1;
    }
    return wrong / static_cast<double>(found.size());
}

Result<> run_task(const Contender& contender, const Workload& workload, const Parallel& parallel, Task& task,
                  double& time, double& worse_share) {
    std::vector<Match> found(workload.asked.filters.size());
    const Result<double> seconds = time_batches(*contender.search, task.batches, found, parallel);
    if (!seconds) {
        return fail(seconds.error());
    }
    if (contender.family == Family::scan) {
        task.expected = found;
    }
    worse_share = share_wrong(contender.family, workload, found, task.expected);
    if (worse_share > 0 && contender.family != Family::approximate) {
        return fail(fmt::format("{} differs from the scan in {:.2f}% of its answers.", contender.name,
                                100 * worse_share),
                    "Its times mean nothing until that is mended.");
    }
    time = std::min(time, 1e6 * *seconds / workload.asked.size());
    return {};
}

/// The scan is the first contender, and runs once, to give the expected answers.
Result<std::vector<Outcome>> run_rounds(const std::vector<Contender>& contenders, const Workload& workload,
                                        const Parallel& parallel) {
    std::array<Task, kTasks> tasks = {Task{{workload.unfiltered}}, Task{{workload.asked}},
                                      Task{split_batch(workload.asked, kTickBatch)}};
    std::vector<Outcome> outcomes(contenders.size());
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t at = round == 0 ? 0 : 1; at < contenders.size(); ++at) {
            for (int task = 0; task < (is_ours(contenders[at].family) ? kTasks : 1); ++task) {
                const Result<> done = run_task(contenders[at], workload, parallel, tasks[task],
                                               outcomes[at].times[task], outcomes[at].worse_share);
                if (!done) {
                    return fail(done.error());
                }
            }
        }
    }
    return outcomes;
}

std::string cell(double microseconds) {
    return microseconds == kUntimed ? "-" : fmt::format("{:.2f}", microseconds);
}

void print_table(const std::vector<Contender>& contenders, const std::vector<Outcome>& outcomes) {
    const auto best_of = [&](Family family) {
        double best = kUntimed;
        for (std::size_t at = 0; at < contenders.size(); ++at) {
            best = contenders[at].family == family ? std::min(best, outcomes[at].times[0]) : best;
        }
        return best;
    };
    const double peer = best_of(Family::peer);
    constexpr const char* kRow = "{:<42.42} {:>10} {:>9} {:>10} {:>14} {:>11}\n";
    fmt::print(kRow, "Microseconds a query", "unfiltered", "vs peer", "filtered",
               fmt::format("{} at a time", kTickBatch), "worse pose");
    for (std::size_t at = 0; at < contenders.size(); ++at) {
        const auto& [times, worse_share] = outcomes[at];
        fmt::print(kRow, contenders[at].name, cell(times[0]), fmt::format("{:.2f}x", peer / times[0]),
                   cell(times[1]), cell(times[2]), fmt::format("{:.1f}%", 100 * worse_share));
    }
    for (const auto& [family, name, goal] :
         {std::tuple{Family::opencl, "OpenCL", 15}, {Family::native, "Native", 20}}) {
        if (best_of(family) == kUntimed) {
            fmt::print("{}: there is no such device here.\n", name);
            continue;
        }
        print_goal(fmt::format("{}, times as fast as the best of FAISS and nanoflann", name),
                   peer / best_of(family), Bound::at_least, goal);
        print_goal(fmt::format("{}, % of the scan's time", name),
                   100 * best_of(family) / best_of(Family::scan), Bound::at_most, 2);
    }
}

}  // namespace

Result<> report_searches(const Setup& setup) {
    const Result<Workload> workload = record_queries(setup);
    if (!workload) {
        return fail(workload.error());
    }
    const FeatureTable& table = feature_table(*workload->index);
    fmt::print("{} poses of {} features; {} queries from a running crowd; {} thread(s).\n{}.\n\n",
               table.rows(), table.dimensions, workload->asked.size(), setup.threads, peers_description());
    const ThreadPool pool(setup.threads);
    return make_contenders(*workload, setup.threads).and_then([&](const std::vector<Contender>& contenders) {
        return run_rounds(contenders, *workload, pool).map([&](const std::vector<Outcome>& outcomes) {
            print_table(contenders, outcomes);
        });
    });
}

}  // namespace throng::bench

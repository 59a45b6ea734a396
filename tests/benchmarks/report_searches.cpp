#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/contenders.h"
#include "tests/benchmarks/reports.h"

namespace throng::bench {
namespace {

/// Contenders take turns, so that a busy moment of the machine does not fall on one of them alone.
constexpr int kRounds = 7;
constexpr int kTickBatch = 50;
constexpr double kUntimed = std::numeric_limits<double>::infinity();

struct Task {
    std::vector<SearchBatch> batches;
    std::vector<Match> expected;
};
constexpr int kTasks = 3;
using Times = std::array<double, kTasks>;  ///< Microseconds a query, in the best round.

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

Result<> check_answers(const Contender& contender, const Workload& workload, const std::vector<Match>& found,
                       const std::vector<Match>& expected) {
    const FeatureTable& table = feature_table(*workload.index);
    for (std::size_t query = 0; query < found.size(); ++query) {
        const auto features =
            std::span(workload.asked.features).subspan(query * table.dimensions, table.dimensions);
        if (contender.family == Family::faiss
                ? !is_within_rounding(table, features, found[query], expected[query])
                : found[query] != expected[query]) {
            return fail(fmt::format("{} found pose {} for query {}, but the scan found pose {}.",
                                    contender.name, found[query].pose, query, expected[query].pose),
                        "Its times mean nothing until that is mended.");
        }
    }
    return {};
}

/// The scan is the first contender, and runs once, to give the expected answers.
Result<std::vector<Times>> run_rounds(const std::vector<Contender>& contenders, const Workload& workload,
                                      const Parallel& parallel) {
    std::array<Task, kTasks> tasks = {Task{{workload.unfiltered}}, Task{{workload.asked}},
                                      Task{split_batch(workload.asked, kTickBatch)}};
    std::vector<Times> times(contenders.size(), {kUntimed, kUntimed, kUntimed});
    for (int round = 0; round < kRounds; ++round) {
        for (std::size_t at = round == 0 ? 0 : 1; at < contenders.size(); ++at) {
            const Contender& contender = contenders[at];
            for (int task = 0; task < (contender.family == Family::faiss ? 1 : kTasks); ++task) {
                std::vector<Match> found(workload.asked.filters.size());
                const Result<double> seconds =
                    time_batches(*contender.search, tasks[task].batches, found, parallel);
                if (contender.family == Family::scan) {
                    tasks[task].expected = found;
                }
                const Result<> right = seconds.and_then(
                    [&](double) { return check_answers(contender, workload, found, tasks[task].expected); });
                if (!right) {
                    return fail(right.error());
                }
                times[at][task] = std::min(times[at][task], 1e6 * *seconds / workload.asked.size());
            }
        }
    }
    return times;
}

std::string cell(double microseconds) {
    return microseconds == kUntimed ? "-" : fmt::format("{:.2f}", microseconds);
}

void print_table(const std::vector<Contender>& contenders, const std::vector<Times>& times) {
    const auto best_of = [&](Family family) {
        double best = kUntimed;
        for (std::size_t at = 0; at < contenders.size(); ++at) {
            best = contenders[at].family == family ? std::min(best, times[at][0]) : best;
        }
        return best;
    };
    const double faiss = best_of(Family::faiss);
    constexpr const char* kRow = "{:<42.42} {:>10} {:>9} {:>10} {:>14}\n";
    fmt::print(kRow, "Microseconds a query", "unfiltered", "vs FAISS", "filtered",
               fmt::format("{} at a time", kTickBatch));
    for (std::size_t at = 0; at < contenders.size(); ++at) {
        fmt::print(kRow, contenders[at].name, cell(times[at][0]),
                   fmt::format("{:.2f}x", faiss / times[at][0]), cell(times[at][1]), cell(times[at][2]));
    }
    fmt::print("\nEvery search found the scan's poses: ours to the bit, FAISS within its rounding.\n");
    for (const auto& [family, name] : {std::pair{Family::opencl, "OpenCL"}, {Family::native, "Native"}}) {
        if (best_of(family) == kUntimed) {
            fmt::print("{}: there is no such device here.\n", name);
        } else {
            fmt::print("{} is {:.1f} times as fast as FAISS at its best.\n", name, faiss / best_of(family));
        }
    }
}

}  // namespace

Result<> report_searches(const Workload& workload, int threads) {
    const FeatureTable& table = feature_table(*workload.index);
    fmt::print("{} poses of {} features; {} queries from a running crowd; {} thread(s).\n{}.\n\n",
               table.rows(), table.dimensions, workload.asked.size(), threads, faiss_description());
    const ThreadPool pool(threads);
    return make_contenders(workload.index, workload.unfiltered, threads)
        .and_then([&](const std::vector<Contender>& contenders) {
            return run_rounds(contenders, workload, pool).map([&](const std::vector<Times>& times) {
                print_table(contenders, times);
            });
        });
}

}  // namespace throng::bench

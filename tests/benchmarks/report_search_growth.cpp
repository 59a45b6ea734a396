#include <fmt/core.h>

#include "engine/compute/devices.h"
#include "engine/core/math.h"
#include "engine/core/random.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/contenders.h"
#include "tests/benchmarks/measure.h"

namespace throng::bench {
namespace {

constexpr int kGrowthFactor = 10;
constexpr int kGrowthRounds = 3;
constexpr int kGrowthTurns = 12;
constexpr float kPerformerSpread = 0.1F;

/// Every tenth second of the capture.
FeatureTable a_tenth_of(const FeatureTable& table) {
    FeatureTable part{table.dimensions};
    for (int pose = 0; pose < table.rows(); ++pose) {
        if (pose / kTickHz % kGrowthFactor == 0) {
            std::ranges::copy(table.row(pose), std::back_inserter(part.values));
            part.tags.push_back(table.tags[pose]);
        }
    }
    return part;
}

/// The capture and nine copies, as of other performers: each scales every feature by up to a tenth.
FeatureTable ten_times(const FeatureTable& table) {
    FeatureTable all = table;
    Random random(1);
    for (int copy = 1; copy < kGrowthFactor; ++copy) {
        std::vector<float> scales(table.dimensions);
        std::ranges::generate(scales,
                              [&] { return 1 + random.uniform(-kPerformerSpread, kPerformerSpread); });
        for (std::size_t at = 0; at < table.values.size(); ++at) {
            all.values.push_back(table.values[at] * scales[at % scales.size()]);
        }
        all.tags.insert(all.tags.end(), table.tags.begin(), table.tags.end());
    }
    return all;
}

/// Microseconds a query, in the best round.
Result<double> time_search(SearchDevice& device, const std::shared_ptr<const SearchIndex>& index,
                           const SearchBatch& batch, const Parallel& parallel) {
    return device.open(index).and_then([&](const std::unique_ptr<PoseSearch>& search) -> Result<double> {
        std::vector<Match> matches(batch.filters.size());
        std::vector<double> rounds;
        for (int round = 0; round < kGrowthRounds; ++round) {
            const Result<double> seconds = time_batches(*search, std::span(&batch, 1), matches, parallel);
            if (!seconds) {
                return fail(seconds.error());
            }
            rounds.push_back(1e6 * *seconds / batch.size());
        }
        return std::ranges::min(rounds);
    });
}

}  // namespace

Result<> report_search_growth(const Setup& setup) {
    const Result<Workload> workload = record_queries(setup);
    if (!workload) {
        return fail(workload.error());
    }
    const FeatureTable& table = feature_table(*workload->index);
    const std::array indices{build_search_index(a_tenth_of(table)), workload->index,
                             build_search_index(ten_times(table))};
    std::vector devices{native_search_device()};
    if (const auto opencl = open_opencl_device()) {
        devices.push_back(*opencl);
    }
    const ThreadPool pool(setup.threads);
    fmt::print("{:<42} {:>10} {:>10} {:>10}\n", "Microseconds a query, by poses",
               feature_table(*indices[0]).rows(), table.rows(), feature_table(*indices[2]).rows());
    double steepest = 0;
    for (const auto& device : devices) {
        // The sizes take turns, since the largest waits on memory, which other programs share.
        std::vector<double> times(indices.size(), INFINITY);
        for (std::size_t turn = 0; turn < kGrowthTurns * indices.size(); ++turn) {
            const std::size_t size = turn % indices.size();
            const Result<double> time = time_search(*device, indices[size], workload->unfiltered, pool);
            if (!time) {
                return fail(time.error());
            }
            times[size] = std::min(times[size], *time);
        }
        fmt::print("{:<42} {:>10.2f} {:>10.2f} {:>10.2f}\n",
                   device->kind() == DeviceKind::native ? "Native" : "OpenCL", times[0], times[1], times[2]);
        steepest = std::max({steepest, times[1] / times[0], times[2] / times[1]});
    }
    print_goal("The most that ten times the poses cost", steepest, Bound::at_most, 6);
    return {};
}

}  // namespace throng::bench

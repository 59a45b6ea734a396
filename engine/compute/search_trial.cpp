// The search's trial: a batch like a tick's, from launch to collect.
#include <algorithm>
#include <bit>
#include <chrono>
#include <limits>

#include "engine/compute/devices.h"
#include "engine/compute/opencl_search.h"
#include "engine/core/random.h"

namespace throng {
namespace {

/// What a crowd of about a thousand asks in a tick.
constexpr int kTrialQueries = 128;
constexpr int kTrialRounds = 8;

/// Like a crowd's, each query lies off the poses, part of the way from one to another.
SearchBatch trial_batch(const FeatureTable& table) {
    Random random(1);
    SearchBatch batch;
    batch.filters.resize(kTrialQueries);
    for (int query = 0; query < kTrialQueries; ++query) {
        const auto from = table.row(random.below(table.rows()));
        const auto to = table.row(random.below(table.rows()));
        for (int feature = 0; feature < table.dimensions; ++feature) {
            batch.features.push_back(0.75F * from[feature] + 0.25F * to[feature]);
        }
    }
    return batch;
}

/// Of the best round; nothing on failure.
std::optional<double> time_search(SearchDevice& device, const std::shared_ptr<const SearchIndex>& index,
                                  const SearchBatch& batch, const Parallel& parallel,
                                  std::span<Match> matches) {
    const auto search = device.open(index);
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < kTrialRounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        if (!search || !(*search)->launch(batch) || !(*search)->collect(matches, parallel)) {
            return std::nullopt;
        }
        best =
            std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

}  // namespace

Trial try_search_devices(const std::shared_ptr<const SearchIndex>& index, const Parallel& parallel) {
    if (!index || feature_table(*index).rows() == 0) {
        return {};
    }
    const FeatureTable& table = feature_table(*index);
    // Tables of about one size share an outcome, so that editing a project seldom repeats the trial.
    const Hash work =
        opencl::search_kernels_hash().add(std::bit_width(table.tags.size()) / 2).add(table.dimensions / 16);
    const SearchBatch batch = trial_batch(table);
    std::vector<Match> expected(kTrialQueries);
    return hold_trial(work, [&](int device) -> std::optional<double> {
        if (device == kNativeDevice) {
            return time_search(*native_search_device(), index, batch, parallel, expected);
        }
        const auto opened = open_opencl_device(device);
        std::vector<Match> matches(kTrialQueries);
        const auto seconds = opened ? time_search(**opened, index, batch, parallel, matches) : std::nullopt;
        // A driver that miscompiles the kernel must not win.
        return seconds && matches != expected ? std::numeric_limits<double>::infinity() : seconds;
    });
}

std::shared_ptr<SearchDevice> fastest_search_device(const std::shared_ptr<const SearchIndex>& index,
                                                    const Parallel& parallel) {
    const int winner = try_search_devices(index, parallel).winner();
    return winner == kNativeDevice ? native_search_device()
                                   : open_opencl_device(winner).value_or(native_search_device());
}

}  // namespace throng

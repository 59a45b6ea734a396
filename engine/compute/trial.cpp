// Choosing a device by timing each on a batch like a tick's, from launch to collect.
#include <algorithm>
#include <bit>
#include <chrono>
#include <limits>

#include "engine/compute/devices.h"
#include "engine/compute/disk_cache.h"
#include "engine/compute/opencl_search.h"
#include "engine/core/random.h"

namespace throng {
namespace {

/// What a crowd of about a thousand asks in a tick.
constexpr int kTrialQueries = 128;
constexpr int kTrialRounds = 8;
/// The native search needs no driver and no threads of its own, so it keeps a near tie.
constexpr double kClearlyFaster = 0.8;
constexpr std::string_view kNativeWon = "native";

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

struct Trial {
    double seconds = std::numeric_limits<double>::infinity();  ///< Of the best round; infinite on failure.
    std::vector<Match> matches;
};

Trial run_trial(SearchDevice& device, const std::shared_ptr<const SearchIndex>& index,
                const SearchBatch& batch, const Parallel& parallel) {
    const auto search = device.open(index);
    Trial trial{.matches = std::vector<Match>(batch.filters.size())};
    for (int round = 0; round < kTrialRounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        if (!search || !(*search)->launch(batch) || !(*search)->collect(trial.matches, parallel)) {
            return {};
        }
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        trial.seconds = std::min(trial.seconds, taken.count());
    }
    return trial;
}

/// Tables of about one size share an outcome, so that editing a project seldom repeats the trial.
Hash trial_key(const std::vector<opencl::Device>& devices, const SearchDevice& native,
               const FeatureTable& table) {
    Hash key = opencl::search_kernels_hash().add_text("trial").add_text(native.name());
    for (const opencl::Device& device : devices) {
        key.add_text(device.identity).add(device.info.compute_units);
    }
    return key.add(std::bit_width(table.tags.size()) / 2).add(table.dimensions / 16);
}

/// Null where there is no such outcome, or its device no longer opens.
std::shared_ptr<SearchDevice> earlier_winner(const std::optional<std::string>& outcome,
                                             const std::vector<opencl::Device>& devices) {
    if (outcome == kNativeWon) {
        return native_search_device();
    }
    for (const opencl::Device& device : devices) {
        if (outcome == device.identity) {
            return opencl::open_search_device(device, KernelShape::for_device).value_or(nullptr);
        }
    }
    return nullptr;
}

}  // namespace

std::shared_ptr<SearchDevice> fastest_search_device(const std::shared_ptr<const SearchIndex>& index,
                                                    const Parallel& parallel) {
    std::shared_ptr<SearchDevice> fastest = native_search_device();
    const std::vector<opencl::Device> devices = opencl::usable_devices();
    if (!index || feature_table(*index).rows() == 0 || devices.empty()) {
        return fastest;
    }
    const DiskCache cache = DiskCache::for_user();
    const Hash key = trial_key(devices, *fastest, feature_table(*index));
    if (auto winner = earlier_winner(cache.load(key), devices)) {
        return winner;
    }
    const SearchBatch batch = trial_batch(feature_table(*index));
    const Trial native = run_trial(*fastest, index, batch, parallel);
    double time_to_beat = native.seconds * kClearlyFaster;
    std::string_view outcome = kNativeWon;
    bool all_ran = true;
    for (const opencl::Device& device : devices) {
        const auto opened = opencl::open_search_device(device, KernelShape::for_device);
        const Trial trial = opened ? run_trial(**opened, index, batch, parallel) : Trial{};
        all_ran = all_ran && !trial.matches.empty();
        // A driver that miscompiles the kernel must not win.
        if (trial.seconds < time_to_beat && trial.matches == native.matches) {
            fastest = *opened;
            time_to_beat = trial.seconds;
            outcome = device.identity;
        }
    }
    // A device that failed today, perhaps for want of memory, gets another trial.
    if (all_ran) {
        cache.store(key, outcome);
    }
    return fastest;
}

}  // namespace throng

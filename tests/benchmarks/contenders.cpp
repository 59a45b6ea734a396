#include "tests/benchmarks/contenders.h"

#include <cblas.h>
#include <faiss/IndexFlat.h>
#include <faiss/utils/distances.h>
#include <fmt/core.h>
#include <nanoflann.hpp>
#include <omp.h>

#include <chrono>

#include "engine/compute/devices.h"
#include "engine/matching/search/native_search.h"
#include "tests/benchmarks/host_search.h"
#include "tests/benchmarks/published_searches.h"

namespace throng::bench {
namespace {

class ScanSearch final : public HostSearch {
public:
    using HostSearch::HostSearch;

    Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
        parallel.for_each(batch_->size(), 1, [&](int query) {
            matches[query] = scan_poses(table_, features_of(query), batch_->filters[query]);
        });
        return {};
    }
};

/// The size of the matrix products that FAISS asks of BLAS.
struct Blocks {
    int queries = 0;
    int rows = 0;
};

/// Each thread takes a share of the queries and runs FAISS alone on it. FAISS's own threads would contend
/// with those of OpenBLAS, and slow it.
class FaissSearch final : public HostSearch {
public:
    FaissSearch(const FeatureTable& table, Blocks blocks, int threads)
        : HostSearch(table), index_(table.dimensions), blocks_(blocks), threads_(threads) {
        index_.add(table.rows(), table.values.data());
    }

    Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
        faiss::distance_compute_blas_query_bs = blocks_.queries;
        faiss::distance_compute_blas_database_bs = blocks_.rows;
        parallel.for_each(threads_, 1, [&](int share) {
            const int first = batch_->size() * share / threads_;
            const int count = batch_->size() * (share + 1) / threads_ - first;
            std::vector<float> costs(count);
            std::vector<std::int64_t> poses(count);
            omp_set_num_threads(1);
            index_.search(count, features_of(first).data(), 1, costs.data(), poses.data());
            for (int query = 0; query < count; ++query) {
                matches[first + query] = {static_cast<std::int32_t>(poses[query]), costs[query]};
            }
        });
        return {};
    }

private:
    faiss::IndexFlatL2 index_;
    Blocks blocks_;
    int threads_;
};

/// How nanoflann reads a table.
struct TableRows {
    const FeatureTable& table;

    std::size_t kdtree_get_point_count() const { return table.rows(); }
    float kdtree_get_pt(std::size_t row, std::size_t feature) const {
        return table.values[row * table.dimensions + feature];
    }
    template <typename Box>
    bool kdtree_get_bbox(Box& /*box*/) const {
        return false;
    }
};

class NanoflannSearch final : public HostSearch {
public:
    NanoflannSearch(const FeatureTable& table, int leaf_size)
        : HostSearch(table),
          rows_{table},
          tree_(table.dimensions, rows_, {static_cast<std::size_t>(leaf_size)}) {}

    Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
        parallel.for_each(batch_->size(), 1, [&](int query) {
            std::uint32_t pose = 0;
            tree_.knnSearch(features_of(query).data(), 1, &pose, &matches[query].cost);
            matches[query].pose = static_cast<std::int32_t>(pose);
        });
        return {};
    }

private:
    TableRows rows_;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Adaptor<float, TableRows>, TableRows> tree_;
};

Blocks fastest_blocks(const FeatureTable& table, const SearchBatch& sample, Blocks fastest) {
    std::vector<Match> matches(sample.filters.size());
    double least = std::numeric_limits<double>::infinity();
    for (const Blocks blocks :
         {fastest, {4096, 64}, {1024, 128}, {512, 256}, {256, 512}, {128, 1024}, {64, 2048}}) {
        FaissSearch search(table, blocks, 1);
        for (int round = 0; round < 2; ++round) {
            const double seconds =
                time_batches(search, std::span(&sample, 1), matches, Parallel()).value_or(least);
            fastest = seconds < least ? blocks : fastest;
            least = std::min(least, seconds);
        }
    }
    return fastest;
}

}  // namespace

Result<std::vector<Contender>> make_contenders(const Workload& workload, int threads) {
    const FeatureTable& table = feature_table(*workload.index);
    openblas_set_num_threads(1);
    const Blocks as_it_comes{faiss::distance_compute_blas_query_bs, faiss::distance_compute_blas_database_bs};
    const Blocks tuned = fastest_blocks(table, workload.unfiltered, as_it_comes);

    std::vector<Contender> contenders;
    contenders.push_back({Family::scan, "Scalar scan", std::make_unique<ScanSearch>(table)});
    contenders.push_back(
        {Family::peer, "FAISS IndexFlatL2", std::make_unique<FaissSearch>(table, as_it_comes, threads)});
    contenders.push_back({Family::peer,
                          fmt::format("FAISS IndexFlatL2, blocks of {}x{}", tuned.queries, tuned.rows),
                          std::make_unique<FaissSearch>(table, tuned, threads)});
    for (const int leaf_size : {10, 40}) {
        contenders.push_back({Family::peer, fmt::format("nanoflann, leaves of {}", leaf_size),
                              std::make_unique<NanoflannSearch>(table, leaf_size)});
    }
    if (!list_opencl_devices().empty()) {
        auto search = open_dispatch_for_each_agent(table);
        if (!search) {
            return fail(search.error());
        }
        contenders.push_back({Family::published, "OpenCL, a dispatch for each agent", std::move(*search)});
    }
    for (const int clusters : {16, 256}) {
        contenders.push_back({Family::approximate,
                              fmt::format("Trajectory clustering, {} clusters", clusters),
                              open_trajectory_clusters(table, workload.trajectory_features, clusters)});
    }

    std::vector<std::shared_ptr<SearchDevice>> devices = native_search_devices();
    for (int number = 0; number < static_cast<int>(list_opencl_devices().size()); ++number) {
        const auto device = open_opencl_device(number);
        if (!device) {
            return fail(device.error());
        }
        devices.push_back(*device);
    }
    for (const auto& device : devices) {
        auto search = device->open(workload.index);
        if (!search) {
            return fail(search.error());
        }
        const bool native = device->kind() == DeviceKind::native;
        contenders.push_back({native ? Family::native : Family::opencl,
                              (native ? "Native: " : "OpenCL: ") + device->name(), std::move(*search)});
    }
    return contenders;
}

std::string peers_description() {
    return fmt::format("FAISS {}.{}.{} on OpenBLAS's {} kernels; nanoflann {}.{}.{}", FAISS_VERSION_MAJOR,
                       FAISS_VERSION_MINOR, FAISS_VERSION_PATCH, openblas_get_corename(),
                       NANOFLANN_VERSION >> 8, NANOFLANN_VERSION >> 4 & 15, NANOFLANN_VERSION & 15);
}

Result<double> time_batches(PoseSearch& search, std::span<const SearchBatch> batches,
                            std::span<Match> matches, const Parallel& parallel) {
    const auto start = std::chrono::steady_clock::now();
    for (const SearchBatch& batch : batches) {
        const Result<> done = search.launch(batch).and_then(
            [&] { return search.collect(matches.first(batch.filters.size()), parallel); });
        if (!done) {
            return fail(done.error());
        }
        matches = matches.subspan(batch.filters.size());
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace throng::bench

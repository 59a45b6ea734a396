#include "tests/benchmarks/contenders.h"

#include <cblas.h>
#include <faiss/IndexFlat.h>
#include <faiss/utils/distances.h>
#include <fmt/core.h>
#include <omp.h>

#include <chrono>

#include "engine/compute/devices.h"
#include "engine/matching/search/native_search.h"

namespace throng::bench {
namespace {

/// A search that does all its work in `collect`.
class HostSearch : public PoseSearch {
public:
    explicit HostSearch(const FeatureTable& table) : table_(table) {}

    Result<> launch(const SearchBatch& batch) override {
        batch_ = &batch;
        return check_batch(table_, batch);
    }

protected:
    const float* features_of(int query) const {
        return batch_->features.data() + static_cast<std::size_t>(query) * table_.dimensions;
    }

    const FeatureTable& table_;
    const SearchBatch* batch_ = nullptr;
};

class ScanSearch final : public HostSearch {
public:
    using HostSearch::HostSearch;

    Result<> collect(std::span<Match> matches, const Parallel& parallel) override {
        parallel.for_each(batch_->size(), 1, [&](int query) {
            matches[query] =
                scan_poses(table_, std::span(features_of(query), table_.dimensions), batch_->filters[query]);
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
            index_.search(count, features_of(first), 1, costs.data(), poses.data());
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

Result<std::vector<Contender>> make_contenders(const std::shared_ptr<const SearchIndex>& index,
                                               const SearchBatch& sample, int threads) {
    const FeatureTable& table = feature_table(*index);
    openblas_set_num_threads(1);
    const Blocks as_it_comes{faiss::distance_compute_blas_query_bs, faiss::distance_compute_blas_database_bs};
    const Blocks tuned = fastest_blocks(table, sample, as_it_comes);

    std::vector<Contender> contenders;
    contenders.push_back({Family::scan, "Scalar scan", std::make_unique<ScanSearch>(table)});
    contenders.push_back(
        {Family::faiss, "FAISS IndexFlatL2", std::make_unique<FaissSearch>(table, as_it_comes, threads)});
    contenders.push_back({Family::faiss,
                          fmt::format("FAISS IndexFlatL2, blocks of {}x{}", tuned.queries, tuned.rows),
                          std::make_unique<FaissSearch>(table, tuned, threads)});

    std::vector<std::shared_ptr<SearchDevice>> devices = native_search_devices();
    for (int number = 0; number < static_cast<int>(list_opencl_devices().size()); ++number) {
        const auto device = open_opencl_device(number);
        if (!device) {
            return fail(device.error());
        }
        devices.push_back(*device);
    }
    for (const auto& device : devices) {
        auto search = device->open(index);
        if (!search) {
            return fail(search.error());
        }
        const bool native = device->kind() == DeviceKind::native;
        contenders.push_back({native ? Family::native : Family::opencl,
                              (native ? "Native: " : "OpenCL: ") + device->name(), std::move(*search)});
    }
    return contenders;
}

std::string faiss_description() {
    return fmt::format("FAISS {}.{}.{} on OpenBLAS's {} kernels", FAISS_VERSION_MAJOR, FAISS_VERSION_MINOR,
                       FAISS_VERSION_PATCH, openblas_get_corename());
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

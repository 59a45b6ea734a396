// The searches that are timed, all behind `PoseSearch`.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/benchmarks/workload.h"

namespace throng::bench {

enum class Family {
    scan,
    peer,         ///< A general library: exact within its rounding, with no filters.
    published,    ///< As exact, with no filters.
    approximate,  ///< It may pick a worse pose.
    native,
    opencl,
};

struct Contender {
    Family family = Family::scan;
    std::string name;
    std::unique_ptr<PoseSearch> search;
};

/// The scan first; then FAISS and nanoflann, as they come and tuned; the published designs; each native
/// width; and each OpenCL device.
Result<std::vector<Contender>> make_contenders(const Workload& workload, int threads);

/// The peers' versions, and the OpenBLAS kernels that FAISS runs on.
std::string peers_description();

/// Launches and collects each batch in turn, and returns the seconds that it took.
Result<double> time_batches(PoseSearch& search, std::span<const SearchBatch> batches,
                            std::span<Match> matches, const Parallel& parallel);

}  // namespace throng::bench

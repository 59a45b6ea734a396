// The searches that are timed, all behind `PoseSearch`.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/matching/pose_search.h"

namespace throng::bench {

enum class Family { scan, faiss, native, opencl };

struct Contender {
    Family family = Family::scan;
    std::string name;
    std::unique_ptr<PoseSearch> search;
};

/// The scan, FAISS as it comes and with its fastest block sizes, each native width, and each OpenCL device.
/// `sample` is for finding those block sizes.
Result<std::vector<Contender>> make_contenders(const std::shared_ptr<const SearchIndex>& index,
                                               const SearchBatch& sample, int threads);

/// FAISS's version, and the OpenBLAS kernels that it runs on.
std::string faiss_description();

/// Launches and collects each batch in turn, and returns the seconds that it took.
Result<double> time_batches(PoseSearch& search, std::span<const SearchBatch> batches,
                            std::span<Match> matches, const Parallel& parallel);

}  // namespace throng::bench

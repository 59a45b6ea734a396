// What the benchmark searches: a baked project's poses, and the queries that its crowd really asks.
#pragma once

#include <memory>

#include "engine/matching/pose_search.h"
#include "tests/benchmarks/reports.h"

namespace throng::bench {

struct Workload {
    std::shared_ptr<const SearchIndex> index;
    int trajectory_features = 0;  ///< A row begins with so many.
    SearchBatch asked;            ///< With the crowd's tags, skipped ranges and cost limits.
    SearchBatch unfiltered;       ///< The same without them, which is all that the peers can answer.
};

/// All the capture, and queries from ticks spread over the run of a crowd that has got going.
Result<Workload> record_queries(const Setup& setup);

/// The same queries, in batches of at most `size`.
std::vector<SearchBatch> split_batch(const SearchBatch& batch, int size);

}  // namespace throng::bench

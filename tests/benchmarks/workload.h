// What the benchmark searches: a baked project's poses, and the queries that its crowd really asks.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "engine/document/project.h"
#include "engine/matching/pose_search.h"
#include "engine/runtime/bundle.h"

namespace throng::bench {

/// Every clip below `data`'s locomotion and styles folders, or else the built-in clips.
Result<Project> load_clips(const std::optional<std::filesystem::path>& data);
Result<std::shared_ptr<const Bundle>> bake_clips(const std::optional<std::filesystem::path>& data);

/// The bundle with another number of wandering agents.
std::shared_ptr<const Bundle> with_agents(const Bundle& bundle, int agents);

struct Workload {
    std::shared_ptr<const SearchIndex> index;
    SearchBatch asked;       ///< With the crowd's tags, skipped ranges and cost limits.
    SearchBatch unfiltered;  ///< The same without them, which is all that FAISS can answer.
};

/// Takes `count` queries from ticks spread over the run of a crowd that has got going.
Workload record_queries(const Bundle& bundle, int count);

/// The same queries, in batches of at most `size`.
std::vector<SearchBatch> split_batch(const SearchBatch& batch, int size);

}  // namespace throng::bench

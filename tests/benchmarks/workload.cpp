#include "tests/benchmarks/workload.h"

#include <algorithm>

#include "engine/graph/compiled_graph.h"
#include "engine/matching/matching_node.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/projects.h"

namespace throng::bench {
namespace {

constexpr int kQueries = 2000;
constexpr int kRecordedAgents = 500;
constexpr int kSettlingTicks = 2 * kTickHz;
/// No multiple of a usual search interval, so that different agents are heard.
constexpr int kTicksBetweenSamples = 7;

void append_queries(const SearchBatch& from, int first, int count, SearchBatch& to) {
    if (count > 0) {
        const int dimensions = static_cast<int>(from.features.size()) / from.size();
        std::copy_n(from.features.begin() + first * dimensions, count * dimensions,
                    std::back_inserter(to.features));
        std::copy_n(from.filters.begin() + first, count, std::back_inserter(to.filters));
    }
}

Workload record_from(const std::shared_ptr<const Bundle>& bundle) {
    const ThreadPool pool;
    Runtime runtime(bundle);
    const FeatureDatabase& database =
        matching_nodes(*bundle->cast.repertoires.front().graph).front()->database();
    constexpr int kFeaturesForASample = 4;  // A position and a facing.
    Workload workload{database.index(),
                      kFeaturesForASample * static_cast<int>(database.sample_times().size())};
    for (int tick = 0; workload.asked.size() < kQueries; ++tick) {
        runtime.tick(pool);
        if (tick >= kSettlingTicks && tick % kTicksBetweenSamples == 0) {
            const SearchBatch& batch = runtime.crowd().queries(0);
            append_queries(batch, 0, std::min(batch.size(), kQueries - workload.asked.size()),
                           workload.asked);
        }
    }
    workload.unfiltered = {workload.asked.features, std::vector<SearchFilter>(kQueries)};
    return workload;
}

}  // namespace

Result<Workload> record_queries(const Setup& setup) {
    return all_capture_project(setup)
        .and_then([](const Project& project) { return bake_wandering(project, kRecordedAgents); })
        .map(record_from);
}

std::vector<SearchBatch> split_batch(const SearchBatch& batch, int size) {
    std::vector<SearchBatch> parts;
    for (int first = 0; first < batch.size(); first += size) {
        append_queries(batch, first, std::min(size, batch.size() - first), parts.emplace_back());
    }
    return parts;
}

}  // namespace throng::bench

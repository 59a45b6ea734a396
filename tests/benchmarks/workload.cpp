#include "tests/benchmarks/workload.h"

#include <algorithm>
#include <array>

#include "engine/bake/baker.h"
#include "engine/document/library.h"
#include "engine/graph/compiled_graph.h"
#include "engine/matching/matching_node.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"

namespace throng::bench {
namespace {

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

}  // namespace

Result<Project> load_clips(const std::optional<std::filesystem::path>& data) {
    const ThreadPool pool;
    Project project = new_project();
    if (data) {
        LoadedSources loaded =
            load_sources(std::array{*data / "locomotion", *data / "styles"}, project, pool);
        if (!loaded.errors.empty()) {
            return fail(loaded.errors.front());
        }
        for (Source& source : loaded.sources) {
            add_source(project, std::move(source));
        }
        for (ClipEntry& clip : project.clips) {
            clip.corrections.locomotion = !take_of(project, clip).source.built_in();
        }
    }
    return project;
}

Result<std::shared_ptr<const Bundle>> bake_clips(const std::optional<std::filesystem::path>& data) {
    const Result<Project> project = load_clips(data);
    if (!project) {
        return fail(project.error());
    }
    const Baked baked = Baker().bake(*project, ThreadPool());
    if (!baked.bundle) {
        return fail("The clips do not bake: " + baked.problems.back().message, "Check THRONG_TEST_DATA.");
    }
    return baked.bundle;
}

std::shared_ptr<const Bundle> with_agents(const Bundle& bundle, int agents) {
    auto changed = std::make_shared<Bundle>(bundle);
    changed->crowd = {.scenario = Scenario::wander, .agents = agents};
    return changed;
}

Workload record_queries(const Bundle& bundle, int count) {
    const ThreadPool pool;
    Runtime runtime(with_agents(bundle, kRecordedAgents));
    Workload workload;
    workload.index = matching_nodes(*bundle.cast.repertoires.front().graph).front()->database().index();
    for (int tick = 0; workload.asked.size() < count; ++tick) {
        runtime.tick(pool);
        if (tick >= kSettlingTicks && tick % kTicksBetweenSamples == 0) {
            const SearchBatch& batch = runtime.crowd().queries(0);
            append_queries(batch, 0, std::min(batch.size(), count - workload.asked.size()), workload.asked);
        }
    }
    workload.unfiltered = {workload.asked.features, std::vector<SearchFilter>(count)};
    return workload;
}

std::vector<SearchBatch> split_batch(const SearchBatch& batch, int size) {
    std::vector<SearchBatch> parts;
    for (int first = 0; first < batch.size(); first += size) {
        append_queries(batch, first, std::min(size, batch.size() - first), parts.emplace_back());
    }
    return parts;
}

}  // namespace throng::bench

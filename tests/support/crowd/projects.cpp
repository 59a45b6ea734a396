#include "tests/support/crowd/projects.h"

#include <fstream>
#include <stdexcept>

#include "engine/bake/baker.h"
#include "engine/document/library.h"
#include "engine/workspace/source_files.h"
#include "tests/support/bvh_text.h"
#include "tests/support/folders.h"

namespace throng::test {

Project real_project(const std::vector<std::string>& paths) {
    Project project = new_project();
    for (const std::string& path : paths) {
        const std::vector files{real_data_folder().value() / path};
        const LoadedSources loaded = load_sources(files, project, Parallel());
        if (!loaded.errors.empty()) {
            throw std::runtime_error(loaded.errors.front().message());
        }
        for (const Source& source : loaded.sources) {
            add_source(project, source);
        }
    }
    return project;
}

Project built_in_project(const std::vector<std::string>& clips) {
    Project project = new_project();
    std::vector<Id> others;
    for (const ClipEntry& clip : project.clips) {
        if (std::find(clips.begin(), clips.end(), clip.name) == clips.end()) {
            others.push_back(clip.id);
        }
    }
    remove_items(project, others);
    return project;
}

ClipEntry& clip_named(Project& project, const std::string& name) {
    const auto found = std::find_if(project.clips.begin(), project.clips.end(),
                                    [&](const ClipEntry& clip) { return clip.name == name; });
    return project.clips.at(found - project.clips.begin());
}

std::shared_ptr<const Bundle> bake(const Project& project) {
    const Baked baked = Baker().bake(project);
    if (!baked.bundle) {
        std::string problems;
        for (const Diagnostic& problem : baked.problems) {
            problems += problem.message + '\n';
        }
        throw std::runtime_error(problems);
    }
    return baked.bundle;
}

Runtime crowd_of(const Bundle& bundle, Scenario scenario, int agents, CrowdOptions options) {
    auto changed = std::make_shared<Bundle>(bundle);
    changed->crowd.scenario = scenario;
    changed->crowd.agents = agents;
    return Runtime(changed, native_search_device(), std::move(options));
}

Runtime driven_agent(const Bundle& bundle, const Drive& drive) {
    return crowd_of(bundle, Scenario::wander, 1, {.drive = drive});
}

void run_for(Runtime& runtime, float seconds, const Parallel& parallel) {
    for (long tick = std::lround(seconds * kTickHz); tick > 0; --tick) {
        runtime.tick(parallel);
    }
}

void write_built_in_clip(const std::string& clip, const std::filesystem::path& file) {
    const AnalysedAsset& data = *built_in_asset();
    std::ofstream(file) << bvh_text(data.asset->skeleton, data.asset->clips.at(data.find_take(clip)));
}

}  // namespace throng::test

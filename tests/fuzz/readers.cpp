#include "tests/fuzz/readers.h"

#include <array>
#include <fstream>

#include "engine/bake/baker.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/file/project_archive.h"
#include "engine/document/file/project_check.h"
#include "engine/document/file/salvage.h"
#include "engine/document/file/zip_archive.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/library.h"
#include "engine/document/scene/scene_file.h"
#include "engine/document/styles/style_edits.h"
#include "engine/document/styles/style_file.h"
#include "engine/import/asset_check.h"
#include "engine/import/bvh/bvh_reader.h"
#include "engine/physics/bullet_physics.h"
#include "engine/runtime/file/stored_bundle.h"
#include "engine/runtime/runtime.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/folders.h"

namespace throng::fuzz {
namespace {

// Larger things are sound too, but too slow to try by the thousand.
constexpr int kMostFuzzedAgents = 3;
constexpr float kLargestFuzzedSceneMetres = 80;
constexpr float kLongestFuzzedClipSeconds = 12;
constexpr int kFuzzedTicks = 24;

template <typename T>
bool accepted(const Result<T>& result) {
    if (!result && (result.error().cause.empty() || result.error().remedy.empty())) {
        throw std::logic_error("An error lacks its cause or its remedy: " + result.error().message());
    }
    return result.has_value();
}

template <typename T>
void require(const Result<T>& result) {
    if (!result) {
        throw std::logic_error("What was accepted is refused later: " + result.error().message());
    }
}

std::filesystem::path as_file(const std::string& bytes) {
    static const test::ScratchFolder folder;
    std::ofstream(folder / "input", std::ios::binary) << bytes;
    return folder / "input";
}

void run(Bundle bundle) {
    bundle.crowd.agents = std::min(bundle.crowd.agents, kMostFuzzedAgents);
    Runtime runtime(std::make_shared<const Bundle>(std::move(bundle)), native_search_device(),
                    {.lists_events = true, .physics = {make_bullet_world}});
    for (int tick = 0; tick < kFuzzedTicks; ++tick) {
        runtime.tick();
    }
}

bool is_small(const Project& project) {
    const Scene scene = read_scene(project.graph);
    const auto is_near = [](const Prop& prop) {
        return length(prop.place.position) + length(prop.place.size) < kLargestFuzzedSceneMetres;
    };
    const auto is_short = [&](const ClipEntry& clip) {
        return take_of(project, clip).clip.duration_s() < kLongestFuzzedClipSeconds;
    };
    return length(scene.floor_size) < kLargestFuzzedSceneMetres &&
           std::all_of(scene.props.begin(), scene.props.end(), is_near) &&
           std::all_of(project.clips.begin(), project.clips.end(), is_short);
}

/// Always true, for a reader that has accepted its input.
bool bake_and_run(const Project& project) {
    static Baker baker;
    require(project_file::check_project(project));
    if (const auto bundle = is_small(project) ? baker.bake(project).bundle : nullptr) {
        run(*bundle);
    }
    return true;
}

bool feed_bvh(const std::string& bytes) {
    Result<Asset> asset = read_bvh(bytes, "fuzzed");
    if (!accepted(asset)) {
        return false;
    }
    require(check_asset(*asset));
    if (!asset->clips.empty() && asset->clips.front().duration_s() > kLongestFuzzedClipSeconds) {
        return true;
    }
    Project project = host_project();
    add_source(project, {.path = "/made-up/fuzzed",
                         .data = std::make_shared<const AnalysedAsset>(analyse(std::move(*asset)))});
    require(check_asset(*project.sources.back().data->asset));
    project.clips.back().corrections.locomotion = true;
    return bake_and_run(project);
}

bool feed_archive(const std::string& bytes) {
    const Result<Project> project = project_file::unpack_project(bytes, "/made-up");
    if (accepted(project)) {
        return bake_and_run(*project);
    }
    if (const Result<SalvagedProject> left = project_file::salvage(bytes, "/made-up"); accepted(left)) {
        bake_and_run(left->project);
    }
    return false;
}

/// The seed's archive with one entry replaced, under a right checksum.
std::string with_entry(const std::string& name, const std::string& bytes) {
    static const std::vector<project_file::ZipEntry> seed = [] {
        std::vector<project_file::ZipEntry> all{
            {project_file::kJsonEntry, seed_entry(project_file::kJsonEntry)}};
        const Project project = project_file::unpack_project(seed_archive(), {}).value();
        for (const Source& source : project.sources) {
            all.push_back(
                {project_file::asset_entry(source.id), seed_entry(project_file::asset_entry(source.id))});
        }
        return all;
    }();
    std::vector<project_file::ZipEntry> entries = seed;
    for (project_file::ZipEntry& entry : entries) {
        entry.bytes = entry.name == name ? bytes : entry.bytes;
    }
    return project_file::write_zip(entries).value();
}

bool feed_graph(const std::string& bytes) {
    Project project = host_project();
    project.crowd.animate = Animate::graph;
    return accepted(load_graph(project, as_file(bytes))) && bake_and_run(project);
}

bool feed_behaviour(const std::string& bytes) {
    Project project = host_project();
    const Result<AddedRoot> added = add_behaviour_from_text(project, bytes);
    if (!accepted(added)) {
        return false;
    }
    give_behaviour(project.graph, recruiters_of(project.graph).front(), added->root);
    return bake_and_run(project);
}

bool feed_scene(const std::string& bytes) {
    Project project = host_project();
    const Result<SceneFile> file = read_scene_file(as_file(bytes));
    return accepted(file) && accepted(use_scene(project, *file)) && bake_and_run(project);
}

bool feed_style(const std::string& bytes) {
    const Result<NamedStyle> loaded = load_style(as_file(bytes));
    if (!accepted(loaded)) {
        return false;
    }
    Project project = host_project();
    put_style(project, "fuzzed", loaded->style);
    set_crowd_style(project.crowd.manner, "fuzzed", 1);
    return bake_and_run(project);
}

bool feed_bundle(const std::string& contents) {
    host_project();  // It registers the shipped packs.
    const bundle_file::Header header{.size = contents.size(), .checksum = bundle_file::checksum_of(contents)};
    const auto bundle =
        read_bundle(std::string(reinterpret_cast<const char*>(&header), sizeof header) + contents);
    if (accepted(bundle)) {
        run(**bundle);
    }
    return bundle.has_value();
}

constexpr std::array kReaders{
    Reader{"bvh", bvh_seeds, mutate_numbers, feed_bvh},
    Reader{"archive", [] { return std::vector{seed_archive()}; }, mutate_binary, feed_archive},
    Reader{"project", [] { return std::vector{seed_entry(project_file::kJsonEntry)}; }, mutate_json,
           [](const std::string& text) { return feed_archive(with_entry(project_file::kJsonEntry, text)); }},
    Reader{"asset", [] { return std::vector{seed_entry(seed_asset_name())}; }, mutate_binary,
           [](const std::string& bytes) { return feed_archive(with_entry(seed_asset_name(), bytes)); }},
    Reader{"graph", graph_seeds, mutate_json, feed_graph},
    Reader{"behaviour", behaviour_seeds, mutate_json, feed_behaviour},
    Reader{"scene", scene_seeds, mutate_json, feed_scene},
    Reader{"style", style_seeds, mutate_json, feed_style},
    Reader{"bundle", bundle_seeds, mutate_binary, feed_bundle}};

}  // namespace

std::span<const Reader> readers() {
    return kReaders;
}

}  // namespace throng::fuzz

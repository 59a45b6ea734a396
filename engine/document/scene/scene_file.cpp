#include "engine/document/scene/scene_file.h"

#include <fstream>
#include <set>

#include "engine/core/files.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/document/file/json_input.h"
#include "engine/document/file/json_text.h"
#include "engine/document/graphs/graph_file.h"
#include "engine/document/graphs/roots.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

using project_file::InputJson;
using project_file::OrderedJson;

constexpr const char* kSceneFormatName = "throng-scene";
constexpr const char* kSaveSceneAgain = "Choose a scene that Throng saved.";

Result<InputJson> parse_scene(std::string text) {
    Result<InputJson> parsed = project_file::parse_json(std::move(text));
    if (!parsed) {
        return fail("It " + parsed.error().cause, kSaveSceneAgain);
    }
    InputJson& root = *parsed;
    if (!root.is_object() || root["format"] != kSceneFormatName || !root["version"].is_number_integer()) {
        return fail("It is not a scene.", kSaveSceneAgain);
    }
    if (root["version"] > kSceneFormatVersion) {
        return fail("A newer Throng saved this scene.", "Update Throng to open it.");
    }
    const InputJson& models = root["models"];
    if (!root["agents"].is_number_integer() || root["agents"] < 0 || root["agents"] > kMaxAgents ||
        !models.is_array() || models.size() > kMaxGraphNodes ||
        !std::all_of(models.begin(), models.end(),
                     [](const InputJson& model) { return model.is_string(); })) {
        return fail("Its number of agents or its list of models is damaged.", kSaveSceneAgain);
    }
    return parsed;
}

}  // namespace

Result<> save_scene(const Project& project, const std::filesystem::path& path) {
    const Id root = scene_of(project.graph);
    if (!root) {
        return fail("The project has no scene.", "Place something in the viewport first.", to_utf8(path));
    }
    const Scene scene = read_scene(project.graph);
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::absolute(path, ignored).parent_path();
    std::set<std::string> models;
    for (const Prop& prop : scene.props) {
        if (const Source* source =
                prop.shape == Shape::model ? find_by_id(project.sources, prop.model) : nullptr) {
            const std::u8string nearby =
                from_utf8(source->path).lexically_proximate(folder).generic_u8string();
            models.emplace(nearby.begin(), nearby.end());
        }
    }
    const OrderedJson file{
        {"format", kSceneFormatName},
        {"version", kSceneFormatVersion},
        {"agents", project.crowd.scenario == Scenario::scene ? project.crowd.agents : starting_agents(scene)},
        {"models", models},
        {"graph", OrderedJson::parse(root_to_text(project, root), nullptr, false)}};
    const std::string text = file.dump(1, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
    if (text.size() > kMaxGraphFileBytes) {
        return fail("The scene is too large for a file of its own.", "Save the project instead.",
                    to_utf8(path));
    }
    return write_file_atomically(path, text);
}

bool is_scene_file(const std::filesystem::path& path) {
    const std::string name = to_utf8(path.filename());
    std::error_code ignored;
    if (name.ends_with(kSceneFileEnding) || !name.ends_with(".json") ||
        !std::filesystem::is_regular_file(path, ignored)) {
        return name.ends_with(kSceneFileEnding);
    }
    std::string start(64, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start.find(std::string("\"") + kSceneFormatName + "\"") != std::string::npos;
}

Result<SceneFile> read_scene_file(const std::filesystem::path& path) {
    Result<InputJson> root = read_file(path, kMaxGraphFileBytes).and_then(parse_scene);
    if (!root) {
        root.error().file = to_utf8(path);
        return fail(root.error());
    }
    SceneFile file{to_utf8(path), (*root)["agents"].get<int>(), {}, (*root)["graph"].dump()};
    for (const InputJson& model : (*root)["models"]) {
        file.models.push_back((path.parent_path() / from_utf8(model.get<std::string>())).lexically_normal());
    }
    return file;
}

Result<std::vector<std::string>> use_scene(Project& project, const SceneFile& file) {
    Result<AddedRoot> added = add_root_from_text(project, file.graph, node_key::kScene);
    if (!added) {
        return fail(added.error().cause, kSaveSceneAgain, file.path);
    }
    project.crowd.scenario = Scenario::scene;
    project.crowd.agents = file.agents;
    return added->missing;
}

}  // namespace throng

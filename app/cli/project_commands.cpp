// The commands that read source files: `inspect` and `new`.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.h"
#include "engine/core/files.h"
#include "engine/document/graphs/first_machine.h"
#include "engine/document/library.h"
#include "engine/document/locomotion.h"
#include "engine/document/project_file.h"
#include "engine/document/templates/templates.h"
#include "engine/workspace/source_files.h"
#include "engine/workspace/thread_pool.h"

namespace throng::cli {
namespace {

namespace fs = std::filesystem;

Json describe_roles(const Rig& rig) {
    Json roles;
    for (int role = 0; rig.humanoid && role < kRoleCount; ++role) {
        if (rig.humanoid->has(role_at(role))) {
            roles[role_info(role_at(role)).name] = rig.skeleton.names[(*rig.humanoid)[role_at(role)]];
        }
    }
    return roles;
}

/// BVH's End Sites have no names in the file, and are listed only where they play a role.
std::vector<std::string> joint_names(const Asset& asset, const Json& roles) {
    std::vector<std::string> names;
    for (int joint = 0; joint < asset.skeleton.size(); ++joint) {
        const std::string& name = asset.skeleton.names[joint];
        if (!std::binary_search(asset.end_sites.begin(), asset.end_sites.end(), joint) ||
            std::find(roles.begin(), roles.end(), name) != roles.end()) {
            names.push_back(name);
        }
    }
    return names;
}

Json describe_stances(const Contacts& contacts, std::size_t leg) {
    Json stances = Json::array();
    for (const Interval& stance : leg < contacts.size() ? contacts[leg] : std::vector<Interval>()) {
        stances.push_back(Json::array({rounded(stance.start_s), rounded(stance.end_s)}));
    }
    return stances;
}

Json describe_clip(const Rig& rig, const Clip& clip, const ClipMeasures& measures) {
    Json contacts{{"left", describe_stances(measures.contacts, kLeftFoot)},
                  {"right", describe_stances(measures.contacts, kRightFoot)}};
    for (std::size_t leg = 2; leg < rig.legs.size(); ++leg) {
        contacts[fmt::format("{}_{}", leg % 2 == 0 ? "left" : "right", leg / 2 + 1)] =
            describe_stances(measures.contacts, leg);
    }
    return {{"name", clip.name},
            {"duration_s", rounded(clip.duration_s())},
            {"fps", rounded(clip.fps)},
            {"speed_m_s", rounded(measures.travel.speed_m_s)},
            {"turn_deg_s", rounded(degrees(measures.travel.turn_rad_s))},
            {"in_place", measures.in_place},
            {"contacts", contacts},
            {"direction_deg", rounded(degrees(measures.travel.direction))},
            {"slide_cm_s", rounded(100 * measures.slide_m_s)},
            {"loops", measures.is_cycle},
            {"locomotion", measures.locomotion}};
}

std::string summarise_clip(const Clip& clip, const ClipMeasures& measures) {
    return fmt::format("  {}: {:.2f} s at {:.0f} fps, {:.2f} m/s, {:.0f} deg/s{}{}{}\n", clip.name,
                       clip.duration_s(), clip.fps, measures.travel.speed_m_s,
                       rounded(std::round(degrees(measures.travel.turn_rad_s))),
                       measures.in_place ? ", in place" : "", measures.is_cycle ? ", loops" : "",
                       measures.locomotion ? "" : ", not locomotion: " + measures.why_not_locomotion);
}

std::vector<fs::path> to_paths(const std::vector<std::string>& names) {
    std::vector<fs::path> paths(names.size());
    std::transform(names.begin(), names.end(), paths.begin(), from_utf8);
    return paths;
}

/// Forgetting the project's name must not turn the first clip into a project.
Result<> check_target(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored) ||
        (path.extension() != ".throng" && fs::exists(path, ignored) && !open_project(path))) {
        return fail("This exists, and is not a project.",
                    "Name the project first: throng new NAME.throng FILES...", to_utf8(path));
    }
    return {};
}

Result<> save_keeping_backup(const Project& project, const fs::path& path) {
    std::error_code error;
    if (fs::exists(path, error)) {
        const fs::path backup = fs::path(path) += ".bak";
        Result<> kept = read_file(path, fs::file_size(path, error)).and_then([&](const std::string& bytes) {
            return write_file_atomically(backup, bytes);
        });
        if (!kept) {
            return kept;
        }
        tell("The project that was there is kept as " + to_utf8(backup) + ".");
    }
    return save_project(project, path);
}

Output describe_project(const Project& project, const std::string& path,
                        const std::vector<std::string>& errors) {
    int locomotion = 0;
    for (const auto& [clip, use] : locomotion_uses(project)) {
        locomotion += use.used ? 1 : 0;
    }
    std::vector<std::string> crowd;
    for (const CharacterEntry& character : project.characters) {
        if (character.in_crowd) {
            crowd.push_back(character.name);
        }
    }
    std::vector<std::string> warnings;
    for (const Diagnostic& warning : source_warnings(project)) {
        tell(warning);
        warnings.push_back(warning.message);
    }
    const auto files = std::count_if(project.sources.begin(), project.sources.end(),
                                     [](const Source& source) { return !source.built_in(); });
    return make_output(
        fmt::format("Wrote {}. Files imported: {}. Clips in locomotion: {}. In the crowd: {}.\n", path, files,
                    locomotion, fmt::join(crowd, ", ")),
        {{"project", path},
         {"files", files},
         {"clips", project.clips.size()},
         {"locomotion_clips", locomotion},
         {"characters", crowd},
         {"warnings", warnings},
         {"errors", errors}});
}

}  // namespace

Result<Output> inspect(const std::string& file) {
    const Result<Source> source = load_source(from_utf8(file));
    if (!source) {
        return fail(source.error());
    }
    const AnalysedAsset& data = *source->data;
    const Rig& rig = data.body.rig;
    const Json roles = describe_roles(rig);
    const std::vector<std::string> joints = joint_names(*data.asset, roles);
    std::vector<std::string> warnings = data.asset->warnings;
    warnings.insert(warnings.end(), data.body.warnings.begin(), data.body.warnings.end());
    for (const std::string& warning : warnings) {
        tell(Diagnostic{Severity::warning, fmt::format("{}: {}", file, warning)});
    }

    std::string text = data.is_prop() ? fmt::format("{}: a prop\n", file)
                                      : fmt::format("{}: {} of {} joints, {:.2f} m tall\n", file,
                                                    rig.humanoid ? "a humanoid" : "a generic rig",
                                                    joints.size(), rig.height_m);
    Json clips = Json::array();
    for (std::size_t index = 0; index < data.measures.size(); ++index) {
        clips.push_back(describe_clip(rig, data.asset->clips[index], data.measures[index]));
        text += summarise_clip(data.asset->clips[index], data.measures[index]);
    }
    return make_output(text, {{"joints", joints},
                              {"height_m", rounded(rig.height_m)},
                              {"humanoid", roles},
                              {"warnings", warnings},
                              {"clips", clips},
                              {"meshes", data.asset->model.meshes.size()},
                              {"prop", data.is_prop()}});
}

Result<Output> make_project(const NewOptions& options) {
    const fs::path path = from_utf8(options.project);
    if (const Result<> allowed = check_target(path); !allowed) {
        return fail(allowed.error());
    }
    Project project = new_project();
    const ThreadPool pool;
    const LoadedSources loaded =
        load_sources(to_paths(options.files), project, pool, {}, [](int done, int total) {
            if (done == 0 && total > 0) {
                tell(fmt::format("Importing {} {}", total, total == 1 ? "file" : "files"));
            } else if (total > 10 && done * 10 / total != (done - 1) * 10 / total) {
                tell(fmt::format("  {}/{}", done, total));
            }
        });
    std::vector<std::string> errors;
    for (const Error& error : loaded.errors) {
        errors.push_back(error.message());
        tell(Diagnostic{Severity::error, errors.back()});
    }
    if (!errors.empty() && (loaded.sources.empty() || options.strict)) {
        return fail("No project was written.", "Mend the files named above, or leave them out.",
                    options.project);
    }
    for (const Source& source : loaded.sources) {
        add_source(project, source);
    }
    std::vector<Id> chosen;
    for (const std::string& file : options.characters) {
        const Result<Source> source = load_source(from_utf8(file));
        if (!source) {
            return fail(source.error());
        }
        if (source->data->is_prop()) {
            return fail("It has no skeleton, so it cannot be a character.",
                        "Rig it first, for example in Blender or Mixamo.", file);
        }
        chosen.push_back(add_source(project, *source, ImportAs::character));
    }
    cast_only(project, chosen);
    make_first_machine(project);
    if (!options.scene_template.empty()) {
        if (const Result<> applied = apply_template(project, options.scene_template); !applied) {
            return fail(applied.error());
        }
    }
    return save_keeping_backup(project, path).map([&] {
        return describe_project(project, options.project, errors);
    });
}

}  // namespace throng::cli

#include "engine/export/presets.h"

#include "engine/core/files.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {

namespace fs = std::filesystem;

ExportOptions options_of(const ExportPreset& preset) {
    const float seconds = stored_or(preset.options, "crowd_seconds", 0.0F);
    ExportOptions options{preset.target, seconds > 0 ? std::min(seconds, kMaxCrowdSeconds) : 0};
    options.crowd_fps = std::clamp(stored_or(preset.options, "crowd_fps", options.crowd_fps), 1, kTickHz);
    if (const int agents = stored_or(preset.options, "agents", 0); agents > 0) {
        options.agents = std::min(agents, kMaxAgents);
    }
    return options;
}

fs::path folder_of(const ExportPreset& preset, const fs::path& project_file) {
    return preset.folder.empty() ? fs::path()
                                 : (project_file.parent_path() / from_utf8(preset.folder)).lexically_normal();
}

ExportPreset make_preset(std::string name, const ExportOptions& options, const fs::path& folder,
                         const fs::path& project_file) {
    std::error_code ignored;
    fs::path stored = fs::absolute(folder, ignored).lexically_normal();
    if (!project_file.empty()) {
        const fs::path home = fs::absolute(project_file, ignored).lexically_normal().parent_path();
        const fs::path way = stored.lexically_relative(home);
        stored = !way.empty() && std::count(way.begin(), way.end(), "..") <= 1 ? way : stored;
    }
    return {std::move(name),
            options.target,
            to_utf8(stored.generic_u8string()),
            {{"crowd_seconds", options.crowd_seconds},
             {"crowd_fps", options.crowd_fps},
             {"agents", options.agents.value_or(0)}}};
}

const ExportPreset* find_preset(const Project& project, const std::string& name) {
    const auto found = std::find_if(project.export_presets.begin(), project.export_presets.end(),
                                    [&](const ExportPreset& preset) { return preset.name == name; });
    return found == project.export_presets.end() ? nullptr : &*found;
}

void store_preset(Project& project, ExportPreset preset) {
    if (const ExportPreset* known = find_preset(project, preset.name)) {
        project.export_presets[known - project.export_presets.data()] = std::move(preset);
    } else {
        project.export_presets.push_back(std::move(preset));
    }
}

}  // namespace throng

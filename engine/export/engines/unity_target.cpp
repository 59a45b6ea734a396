#include "engine/core/files.h"
#include "engine/core/hash.h"
#include "engine/export/bundle_target.h"
#include "engine/export/engine_files.h"
#include "engine/export/json_text.h"
#include "engine/export/kit/kit.h"
#include "engine/export/names.h"
#include "engine/export/targets.h"
#include "engine/import/process/child_process.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr std::uintmax_t kLargestLibrary = 256 << 20;
#if defined(_WIN32)
constexpr const char* kRuntimeLibrary = "throng.dll";
#elif defined(__APPLE__)
constexpr const char* kRuntimeLibrary = "libthrong.dylib";
#else
constexpr const char* kRuntimeLibrary = "libthrong.so";
#endif

constexpr std::array kUnitySources{"Editor/ClipBuilder.cs",
                                   "Editor/ControllerBuilder.cs",
                                   "Editor/PackageBuilder.cs",
                                   "Editor/Throng.Editor.asmdef",
                                   "Runtime/AgentView.cs",
                                   "Runtime/Bundle.cs",
                                   "Runtime/Crowd.cs",
                                   "Runtime/Manifest.cs",
                                   "Runtime/Native.cs",
                                   "Runtime/ThrongCharacter.cs",
                                   "Runtime/ThrongCrowd.cs",
                                   "Runtime/ThrongStateActions.cs",
                                   "Runtime/Throng.Runtime.asmdef"};

std::string unity_package(const std::string& name) {
    return json_text({{"name", "org.throng." + ascii_lower(ascii_stem(name, "crowd"))},
                      {"version", "1.0.0"},
                      {"displayName", printable(name) + " (Throng)"},
                      {"description", "Characters, their controllers and a crowd, exported by Throng."},
                      {"unity", "2022.3"},
                      {"dependencies",
                       {{"com.unity.cloud.gltfast", "6.8.0"},
                        {"com.unity.modules.animation", "1.0.0"},
                        {"com.unity.modules.jsonserialize", "1.0.0"}}}});
}

/// This system's runtime, where it is installed or built beside the program.
void add_runtime_library(Export& made) {
    const std::filesystem::path programs = running_program().parent_path();
    for (const char* folder : {"../../" THRONG_LIBRARY_FOLDER, "../lib", "."}) {
        if (Result<std::string> bytes = read_file(programs / folder / kRuntimeLibrary, kLargestLibrary)) {
            made.files.push_back({std::string("Plugins/") + kRuntimeLibrary, std::move(*bytes)});
            made.report(std::string("The package has this system's runtime, ") + kRuntimeLibrary +
                        ". For another platform, add its library from the SDK to Plugins.");
            return;
        }
    }
    made.report("The runtime's library was not found. To run the crowd, copy it from the SDK to Plugins.");
}

/// Unity knows an asset by the id in its .meta file, so these come from the paths alone.
void add_meta_files(Export& made) {
    std::set<std::string> paths{"README.md"};
    std::set<std::string> folders;
    for (const ExportFile& file : made.files) {
        paths.insert(file.path);
        if (const std::size_t slash = file.path.find('/'); slash != std::string::npos) {
            folders.insert(file.path.substr(0, slash));
        }
    }
    paths.insert(folders.begin(), folders.end());
    for (const std::string& path : paths) {
        const std::string id = Hash().add_text("throng").add_text(path).hex() + Hash().add_text(path).hex();
        made.files.push_back(
            {path + ".meta",
             "fileFormatVersion: 2\nguid: " + id + (folders.contains(path) ? "\nfolderAsset: yes\n" : "\n"),
             true});
    }
}

}  // namespace

Result<Export> export_unity(const ExportJob& job) {
    Export made{.instructions = engine_file("unity/instructions.md")};
    add_kit_files(job, make_kits(job, {clip_file_name}, made), "Data/", made);
    add_bundle_file(job, "Data/crowd.bytes", made);
    made.files.push_back({"package.json", unity_package(job.name)});
    for (const char* source : kUnitySources) {
        made.files.push_back({source, engine_file(std::string("unity/") + source)});
    }
    add_runtime_library(made);
    add_meta_files(made);
    report_transition_features(job.project, made);
    report_runtime_features(job, made);
    made.report("The crowd's component draws agents in their characters' own colours and girth.");
    return made;
}

}  // namespace throng

#include "engine/document/packs/pack_loader.h"

#include <algorithm>

#include "engine/core/files.h"
#include "engine/core/user_folders.h"
#include "engine/import/process/child_process.h"
#include "engine/runtime/include/throng/plugin.h"
#include "engine/runtime/plugins/node_packs.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace throng {
namespace {

constexpr const char* kRemovePack = "Take it out of the plugin folder, or get a build of it for this system.";

#ifdef _WIN32
bool is_library(const std::filesystem::path& path) {
    return path.extension() == ".dll";
}

Result<ThrongPackEntry> open_entry(const std::filesystem::path& library) {
    // Its own libraries are not looked for in the working folder, which may be a project's.
    const HMODULE handle = LoadLibraryExW(
        library.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (handle == nullptr) {
        return fail("The library cannot be loaded (error " + std::to_string(GetLastError()) + ").",
                    kRemovePack);
    }
    return reinterpret_cast<ThrongPackEntry>(
        reinterpret_cast<void*>(GetProcAddress(handle, THRONG_PACK_ENTRY_NAME)));
}
#else
bool is_library(const std::filesystem::path& path) {
    return path.extension() == ".so" || path.extension() == ".dylib";
}

Result<ThrongPackEntry> open_entry(const std::filesystem::path& library) {
    void* handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) {
        const std::string_view said = dlerror();
        const std::string own_name = library.string() + ": ";
        const std::string cause(said.substr(said.starts_with(own_name) ? own_name.size() : 0));
        return fail("The library cannot be loaded (" + cause + ").", kRemovePack);
    }
    return reinterpret_cast<ThrongPackEntry>(dlsym(handle, THRONG_PACK_ENTRY_NAME));
}
#endif

std::vector<std::filesystem::path> libraries_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> libraries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (is_library(entry->path()) && entry->is_regular_file(ignored)) {
            libraries.push_back(entry->path());
        }
    }
    std::sort(libraries.begin(), libraries.end());
    return libraries;
}

std::vector<Error> refusals;

}  // namespace

std::filesystem::path user_plugin_folder() {
#if defined(_WIN32)
    return below_variable("APPDATA", "Throng/plugins");
#elif defined(__APPLE__)
    return below_variable("HOME", "Library/Application Support/Throng/plugins");
#else
    const std::filesystem::path chosen = below_variable("XDG_DATA_HOME", "throng/plugins");
    return chosen.empty() ? below_variable("HOME", ".local/share/throng/plugins") : chosen;
#endif
}

std::vector<std::filesystem::path> plugin_folders() {
    const std::filesystem::path programs = running_program().parent_path();
    std::vector<std::filesystem::path> folders{programs / "plugins", user_plugin_folder()};
    std::erase_if(folders, [](const std::filesystem::path& folder) { return !folder.is_absolute(); });
    return folders;
}

Result<> load_node_pack(const std::filesystem::path& library) {
    std::error_code ignored;
    Result<> loaded =
        open_entry(std::filesystem::absolute(library, ignored))
            .and_then([](ThrongPackEntry entry) -> Result<> {
                if (entry == nullptr) {
                    return fail("The library is no node pack: it has no function " THRONG_PACK_ENTRY_NAME ".",
                                "Take it out of the plugin folder.");
                }
                return add_node_pack(entry(THRONG_PLUGIN_VERSION));
            });
    if (!loaded) {
        loaded.error().file = to_utf8(library);
    }
    return loaded;
}

void load_installed_packs() {
    refusals.clear();
    for (const std::filesystem::path& folder : plugin_folders()) {
        for (const std::filesystem::path& library : libraries_in(folder)) {
            if (const Result<> loaded = load_node_pack(library); !loaded) {
                refusals.push_back(loaded.error());
            }
        }
    }
}

const std::vector<Error>& refused_packs() {
    return refusals;
}

}  // namespace throng

#include "engine/document/graphs/behaviour_library.h"

#include <algorithm>
#include <fstream>

#include "engine/core/files.h"
#include "engine/document/graphs/roots.h"
#include "engine/import/text.h"

namespace throng {

bool is_behaviour_file(const std::filesystem::path& path) {
    const std::string name = ascii_lower(to_utf8(path.filename()));
    std::error_code ignored;
    if (!name.ends_with(".json") || !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    if (name.ends_with(kBehaviourFileEnding)) {
        return true;
    }
    std::string start(std::size_t{64} << 10, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(file.read(start.data(), std::ssize(start)).gcount());
    return decode_text(std::move(start)).find(std::string("\"") + kBehaviourFormatName + '"') !=
           std::string::npos;
}

std::vector<Result<BehaviourEntry>> read_behaviour_library(const std::filesystem::path& folder) {
    std::vector<Result<BehaviourEntry>> found;
    std::error_code error;
    std::filesystem::recursive_directory_iterator item(
        folder, std::filesystem::directory_options::skip_permission_denied, error);
    int passed = 0;
    for (; !error && item != decltype(item)() && passed < kMostLibraryFiles;
         item.increment(error), ++passed) {
        if (to_utf8(item->path().filename()).starts_with('.')) {
            item.disable_recursion_pending();
        } else if (is_behaviour_file(item->path())) {
            found.push_back(read_behaviour_file(item->path()));
        }
    }
    if (error) {
        found.emplace_back(fail("The folder cannot be read: " + error.message() + ".",
                                "Put it back, or remove it from the libraries.", to_utf8(folder)));
    } else if (passed == kMostLibraryFiles) {
        found.emplace_back(
            fail("Only the first " + std::to_string(kMostLibraryFiles) + " files were looked at.",
                 "Add the folder that holds the behaviours instead.", to_utf8(folder)));
    }
    const auto order = [](const Result<BehaviourEntry>& entry) {
        return std::pair(!entry, ascii_lower(entry ? entry->name : entry.error().file));
    };
    std::stable_sort(found.begin(), found.end(),
                     [&](const auto& a, const auto& b) { return order(a) < order(b); });
    return found;
}

std::string behaviour_file_name(const std::string& behaviour_name) {
    constexpr std::size_t kLongest = 120;  // Bytes, to the end of a character.
    std::string name;
    for (const char letter : printable(behaviour_name)) {
        const bool continues = (static_cast<unsigned char>(letter) & 0xC0U) == 0x80U;
        if (name.size() >= kLongest && !continues) {
            break;
        }
        name += std::string_view("/\\:*?\"<>|.").find(letter) == std::string_view::npos ? letter : '_';
    }
    return name + kBehaviourFileEnding;
}

Result<AddedRoot> find_or_add_behaviour(Project& project, const BehaviourEntry& entry) {
    if (const Id known = behaviour_named(project.graph, entry.name)) {
        Project trial = project;
        if (const Result<AddedRoot> twin = add_behaviour_from_text(trial, entry.text)) {
            find_by_id(trial.graph.nodes, twin->root)->name = entry.name;
            if (behaviour_to_text(trial, twin->root) == behaviour_to_text(trial, known)) {
                return AddedRoot{known};
            }
        }
    }
    return add_behaviour_from_text(project, entry.text);
}

}  // namespace throng

#include "app/model_reader/linked_files.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "engine/core/files.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

namespace fs = std::filesystem;

/// Keeps the search short where the model lies in a home or downloads folder.
constexpr int kMostEntries = 20000;

std::string without_escapes(const std::string& uri) {
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned code = 0;
        const bool escaped = uri[at] == '%' && at + 2 < uri.size() &&
                             std::from_chars(&uri[at + 1], &uri[at + 3], code, 16).ptr == &uri[at + 3];
        text += escaped ? static_cast<char>(code) : uri[at];
        at += escaped ? 2 : 0;
    }
    return text;
}

/// Nearer folders first.
std::optional<fs::path> search(const fs::path& start, const std::string& lower_name) {
    std::vector<std::pair<fs::path, int>> folders{
        {start, 0}, {start / ".." / "textures", 1}, {start / ".." / "Textures", 1}};
    int entries = 0;
    for (std::size_t next = 0; next < folders.size(); ++next) {
        const auto [folder, depth] = folders[next];
        const auto known = std::ssize(folders);
        std::error_code error;
        std::error_code ignored;
        for (fs::directory_iterator entry(folder, error);
             !error && entry != fs::directory_iterator() && ++entries < kMostEntries;
             entry.increment(error)) {
            if (depth < 2 && entry->is_directory(ignored)) {
                folders.emplace_back(entry->path(), depth + 1);
            } else if (ascii_lower(to_utf8(entry->path().filename())) == lower_name) {
                return entry->path();
            }
        }
        std::sort(folders.begin() + known, folders.end());
    }
    return std::nullopt;
}

}  // namespace

std::string last_name_of(const std::string& stored_path) {
    return stored_path.substr(stored_path.find_last_of("/\\") + 1);
}

std::optional<fs::path> find_linked_file(const fs::path& model_file, const std::string& stored_path) {
    const fs::path folder = model_file.has_parent_path() ? model_file.parent_path() : ".";
    std::string slashed = stored_path;
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    const std::string unescaped = without_escapes(slashed);
    std::error_code ignored;
    for (const std::string& spelling : {unescaped, slashed}) {
        // Windows would go to the network for a path that starts with two slashes.
        if (!spelling.starts_with("//") && fs::is_regular_file(folder / from_utf8(spelling), ignored)) {
            return folder / from_utf8(spelling);
        }
    }
    return search(folder, ascii_lower(last_name_of(unescaped)));
}

}  // namespace throng::model_reader

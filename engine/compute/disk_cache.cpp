#include "engine/compute/disk_cache.h"

#include <cstdlib>
#include <tuple>

#include "engine/core/files.h"
#include "engine/core/user_folders.h"

namespace throng {
namespace {

constexpr std::uintmax_t kMaxEntryBytes = 64 << 20;

std::filesystem::path user_folder() {
#if defined(_WIN32)
    return below_variable("LOCALAPPDATA", "Throng/cache/compute");
#elif defined(__APPLE__)
    return below_variable("HOME", "Library/Caches/Throng/compute");
#else
    const std::filesystem::path chosen = below_variable("XDG_CACHE_HOME", "throng/compute");
    return chosen.empty() ? below_variable("HOME", ".cache/throng/compute") : chosen;
#endif
}

/// Drivers can crash on a damaged program, so an entry starts with this check of its key and bytes.
std::string seal(Hash key, std::string_view bytes) {
    return key.add_text(bytes).hex();
}

}  // namespace

DiskCache DiskCache::for_user() {
    const char* chosen = std::getenv("THRONG_CACHE_DIR");
    return DiskCache(chosen != nullptr ? std::filesystem::path(chosen) : user_folder());
}

std::optional<std::string> DiskCache::load(const Hash& key) const {
    if (folder_.empty()) {
        return std::nullopt;
    }
    const Result<std::string> entry = read_file(folder_ / key.hex(), kMaxEntryBytes);
    const std::size_t seal_size = key.hex().size();
    if (!entry || entry->size() < seal_size) {
        return std::nullopt;
    }
    std::string bytes = entry->substr(seal_size);
    if (!entry->starts_with(seal(key, bytes))) {
        return std::nullopt;
    }
    return bytes;
}

void DiskCache::store(const Hash& key, std::string_view bytes) const {
    if (folder_.empty()) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    std::ignore = write_file_atomically(folder_ / key.hex(), seal(key, bytes).append(bytes));
}

}  // namespace throng

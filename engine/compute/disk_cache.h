// What is slow to make and safe to lose: built programs and the outcomes of trials.
// Nothing here fails: an entry that is missing, damaged or cannot be written is simply made again.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/hash.h"

namespace throng {

class DiskCache {
public:
    /// An empty path keeps nothing.
    explicit DiskCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// In THRONG_CACHE_DIR if that is set, or else in the system's folder for the user's caches.
    static DiskCache for_user();

    /// Exactly the bytes that were stored, or nothing.
    std::optional<std::string> load(const Hash& key) const;
    void store(const Hash& key, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

}  // namespace throng

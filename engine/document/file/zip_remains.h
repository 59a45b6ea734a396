#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "engine/document/file/zip_archive.h"

namespace throng::project_file {

/// What can be read of a damaged zip archive. libzip needs the directory at its end, which a cut file lacks,
/// so entries are also found by their own headers.
class ZipRemains {
public:
    struct Entry {
        std::string bytes;   ///< As far as they could be unpacked; none for an entry that is not there.
        bool whole = false;  ///< Its checksum holds.
    };

    /// `bytes` must outlive it.
    explicit ZipRemains(std::string_view bytes);

    /// For each name, the bytes from its header on.
    const std::map<std::string, std::string_view>& headers() const { return headers_; }
    Entry read(const std::string& name, std::uint64_t max_bytes) const;

private:
    ZipReader directory_;
    std::map<std::string, std::string_view> headers_;
};

}  // namespace throng::project_file

// Zip archives in memory.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.h"

struct zip;

namespace throng::project_file {

struct ZipEntry {
    std::string name;
    std::string bytes;
    bool compress = false;
};

/// The same entries give the same bytes, at any time and in any time zone.
Result<std::string> write_zip(std::span<const ZipEntry> entries);

class ZipReader {
public:
    /// `bytes` must outlive the reader.
    explicit ZipReader(std::string_view bytes);

    bool is_open() const { return archive_ != nullptr; }
    /// By the sizes that its entries state.
    bool unpacks_to_more_than(std::uint64_t bytes) const;
    /// Checks the entry's checksum, and unpacks no more than `max_bytes`. An error has only a cause.
    Result<std::string> read(const std::string& name, std::uint64_t max_bytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace throng::project_file

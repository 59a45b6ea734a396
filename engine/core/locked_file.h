#pragma once

#include <tl/expected.hpp>

#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace throng {

/// An open file that nobody else can take. The system lets go of it when the process ends, however that is.
class LockedFile {
public:
    using Taken = tl::expected<LockedFile, std::error_code>;

    /// Makes the file if there is none. Fails at once if another holds it.
    static Taken take(const std::filesystem::path& path);
    /// A file in `folder` that vanishes unless it is given a name. Only Linux has these.
    static Taken nameless(const std::filesystem::path& folder);

    LockedFile(LockedFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    LockedFile& operator=(LockedFile&&) = delete;
    ~LockedFile() { release(); }

    /// Makes these its contents, and returns when they are on the disk.
    std::error_code write(std::string_view bytes) const;
    /// For a nameless file. False if the name is taken.
    bool give_name(const std::filesystem::path& path) const;
    /// Renames it from `name` to `target`, in place of what is there, and lets go of it.
    std::error_code publish(const std::filesystem::path& name, const std::filesystem::path& target);
    void release();

private:
    explicit LockedFile(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

/// Call it at the start of a program, so that a write past the user's limit on file size fails as on a full
/// disk and does not end the process.
void survive_file_size_limit();

}  // namespace throng

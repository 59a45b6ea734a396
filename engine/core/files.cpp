#include "engine/core/files.h"

#include <fstream>

#ifndef _WIN32
#include <unistd.h>
#endif

#include "engine/core/hash.h"
#include "engine/core/locked_file.h"

namespace throng {
namespace {

namespace fs = std::filesystem;

constexpr int kMostWritersAtOnce = 8;

/// The name depends on the target alone, so the next write takes over a draft that a crash left.
fs::path draft_of(const fs::path& target, int writer) {
    const std::string mark = Hash().add_text(to_utf8(target.filename())).add(writer).hex();
    return target.parent_path() / (".throng-" + mark + ".part");
}

void remove_draft(LockedFile& file, const fs::path& draft) {
#ifdef _WIN32
    file.release();  // An open file cannot be removed.
#endif
    std::error_code ignored;
    fs::remove(draft, ignored);
    file.release();
}

std::error_code put_in_place(LockedFile& file, const fs::path& draft, const fs::path& target) {
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::is_regular_file(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    const std::error_code error = file.publish(draft, target);
    if (error) {
        remove_draft(file, draft);
    }
    return error;
}

std::error_code replace_file(const fs::path& target, std::string_view bytes) {
    if (LockedFile::Taken file = LockedFile::nameless(target.parent_path())) {
        if (const std::error_code error = file->write(bytes)) {
            return error;
        }
        if (const fs::path draft = draft_of(target, 0); file->give_name(draft)) {
            return put_in_place(*file, draft, target);
        }
    }
    std::error_code error;
    for (int writer = 0; writer < kMostWritersAtOnce; ++writer) {
        const fs::path draft = draft_of(target, writer);
        LockedFile::Taken file = LockedFile::take(draft);
        error = file ? file->write(bytes) : file.error();
        if (file && error) {
            remove_draft(*file, draft);
        }
        if (file) {
            return error ? error : put_in_place(*file, draft, target);
        }
    }
    return error;
}

/// A rename would replace such a file all the same.
bool is_read_only(const fs::path& file, fs::perms permissions) {
    constexpr fs::perms kAnyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
#ifdef _WIN32
    static_cast<void>(file);
    return (permissions & kAnyWrite) == fs::perms::none;
#else
    return (permissions & kAnyWrite) == fs::perms::none || access(file.c_str(), W_OK) != 0;
#endif
}

Error write_error(std::error_code error, const fs::path& path) {
    const bool is_full = error == std::errc::no_space_on_device || error == std::errc::file_too_large;
    const bool is_barred = error == std::errc::permission_denied || error == std::errc::read_only_file_system;
    return {"The file cannot be written: " + error.message() + ".",
            is_full     ? "Free some space, or choose another disk."
            : is_barred ? "Choose a folder that may be written to."
                        : "Choose a folder that exists, has free space and may be written to.",
            to_utf8(path)};
}

}  // namespace

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Result<std::string> read_file(const fs::path& path, std::uintmax_t max_bytes) {
    std::error_code error;
    if (!fs::exists(path, error)) {
        return fail("There is no such file.", "Check the name and the folder.", to_utf8(path));
    }
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        return fail("This is not an ordinary file.", "Choose a file.", to_utf8(path));
    }
    if (size > max_bytes) {
        return fail("The file is larger than the limit of " + std::to_string(max_bytes >> 20) + " MiB.",
                    "Split it into smaller files.", to_utf8(path));
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return fail("The file cannot be read.", "Check that you have permission to read it.", to_utf8(path));
    }
    return bytes;
}

Result<> write_file_atomically(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    // Through a link, the file that it names is replaced and the link stays.
    const fs::path target = fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
        if (!fs::is_regular_file(old)) {
            return fail("The file cannot be written: a folder or a device has its name.",
                        "Choose another name.", to_utf8(path));
        }
        if (is_read_only(target, old.permissions())) {
            return fail("The file cannot be written: it is read-only.",
                        "Make it writable, or choose another name.", to_utf8(path));
        }
    }
    if (const std::error_code error = replace_file(target, bytes)) {
        return fail(write_error(error, path));
    }
    return {};
}

}  // namespace throng

#include "engine/core/files.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace throng {
namespace {

namespace fs = std::filesystem;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

std::error_code write_new_file(const fs::path& path, std::string_view bytes) {
#ifdef _WIN32
    std::FILE* file = _wfopen(path.c_str(), L"wbx");
#else
    std::FILE* file = std::fopen(path.c_str(), "wbx");
#endif
    if (file == nullptr) {
        return last_system_error();
    }
    bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
#ifdef _WIN32
    written = written && _commit(_fileno(file)) == 0;
#else
    written = written && fsync(fileno(file)) == 0;
#endif
    std::error_code error = written ? std::error_code() : last_system_error();
    if (std::fclose(file) != 0 && !error) {
        error = last_system_error();
    }
    return error;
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
    const fs::path draft =
        target.parent_path() / (".throng-" + std::to_string(std::random_device()()) + ".part");
    std::error_code error = write_new_file(draft, bytes);
    if (!error) {
        if (const fs::file_status old = fs::status(target, ignored); fs::is_regular_file(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
        return fail("The file cannot be written: " + error.message() + ".",
                    "Choose a folder that exists, has free space and may be written to.", to_utf8(path));
    }
    return {};
}

}  // namespace throng

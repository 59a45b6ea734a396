#include "engine/core/locked_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <string>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace throng {
namespace {

constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 30;

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32

long write_some(int descriptor, std::string_view bytes) {
    return _write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
}

bool make_empty(int descriptor) {
    return _chsize(descriptor, 0) == 0 && _lseek(descriptor, 0, SEEK_SET) == 0;
}

bool flush_to_disk(int descriptor) {
    return _commit(descriptor) == 0;
}

#else

constexpr mode_t kOrdinaryMode = 0666;  ///< Before the user's mask.

long write_some(int descriptor, std::string_view bytes) {
    return ::write(descriptor, bytes.data(), bytes.size());
}

bool make_empty(int descriptor) {
    return ftruncate(descriptor, 0) == 0 && lseek(descriptor, 0, SEEK_SET) == 0;
}

bool flush_to_disk(int descriptor) {
#ifdef __APPLE__
    // There, fsync leaves the data in the drive's cache.
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0;
}

/// A file system that has no locks is taken to have no other user.
bool lock(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/// Its last holder may have renamed or removed it while we waited, and a hard link is somebody's file.
bool is_only_name_of(const std::filesystem::path& path, int descriptor) {
    struct stat named {};
    struct stat held {};
    return lstat(path.c_str(), &named) == 0 && fstat(descriptor, &held) == 0 && S_ISREG(held.st_mode) &&
           named.st_dev == held.st_dev && named.st_ino == held.st_ino && held.st_nlink == 1;
}

/// Without this, a power cut could undo a rename. Some file systems refuse it.
void flush_folder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
        descriptor >= 0) {
        flush_to_disk(descriptor);
        close(descriptor);
    }
}

#endif

}  // namespace

LockedFile::Taken LockedFile::take(const std::filesystem::path& path) {
#ifdef _WIN32
    LockedFile file(_wsopen(path.c_str(), _O_CREAT | _O_RDWR | _O_BINARY | _O_NOINHERIT, _SH_DENYRW,
                            _S_IREAD | _S_IWRITE));
#else
    LockedFile file(open(path.c_str(), O_CREAT | O_RDWR | O_NOFOLLOW | O_CLOEXEC, kOrdinaryMode));
    if (file.descriptor_ >= 0 && !(lock(file.descriptor_) && is_only_name_of(path, file.descriptor_))) {
        return tl::make_unexpected(std::make_error_code(std::errc::device_or_resource_busy));
    }
#endif
    if (file.descriptor_ < 0) {
        return tl::make_unexpected(last_system_error());
    }
    return file;
}

LockedFile::Taken LockedFile::nameless([[maybe_unused]] const std::filesystem::path& folder) {
#if defined(__linux__) && defined(O_TMPFILE)
    LockedFile file(
        open(folder.empty() ? "." : folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kOrdinaryMode));
    if (file.descriptor_ >= 0 && lock(file.descriptor_)) {
        return file;
    }
#endif
    return tl::make_unexpected(std::make_error_code(std::errc::not_supported));
}

std::error_code LockedFile::write(std::string_view bytes) const {
    if (!make_empty(descriptor_)) {
        return last_system_error();
    }
    while (!bytes.empty()) {
        const long count = write_some(descriptor_, bytes.substr(0, kMostBytesAtOnce));
        if (count < 0 && errno != EINTR) {
            return last_system_error();
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max(count, 0L)));
    }
    return flush_to_disk(descriptor_) ? std::error_code() : last_system_error();
}

bool LockedFile::give_name([[maybe_unused]] const std::filesystem::path& path) const {
#ifdef __linux__
    const std::string own = "/proc/self/fd/" + std::to_string(descriptor_);
    return linkat(AT_FDCWD, own.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
#else
    return false;
#endif
}

std::error_code LockedFile::publish(const std::filesystem::path& name, const std::filesystem::path& target) {
    std::error_code error;
#ifdef _WIN32
    release();  // An open file cannot be renamed.
    std::filesystem::rename(name, target, error);
#else
    std::filesystem::rename(name, target, error);
    if (!error) {
        release();
        flush_folder(target.parent_path());
    }
#endif
    return error;
}

void LockedFile::release() {
    if (descriptor_ >= 0) {
        close(std::exchange(descriptor_, -1));
    }
}

void survive_file_size_limit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

}  // namespace throng

// Bad conditions to save in, each for as long as its object lives. Linux only.
#pragma once

#ifdef __linux__

#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>

#include "engine/core/locked_file.h"

namespace throng::test {

inline constexpr uid_t kNobody = 65534;

/// No file can grow past this size, here or in a child process.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        survive_file_size_limit();
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

/// Its files stay writable. Root may write anywhere, so this thread uses files as somebody else meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        std::filesystem::permissions(folder_, std::filesystem::perms{0555});
        setfsuid(kNobody);
    }
    ~ReadOnlyFolder() {
        setfsuid(geteuid());
        std::filesystem::permissions(folder_, std::filesystem::perms{0755});
    }

private:
    std::filesystem::path folder_;
};

}  // namespace throng::test

#endif

#pragma once

#include <filesystem>
#include <optional>

namespace throng::test {

/// The folder of real clips and characters that THRONG_TEST_DATA names.
std::optional<std::filesystem::path> real_data_folder();

/// The `tests` folder of the source tree.
std::filesystem::path tests_folder();

/// A new empty folder, removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace throng::test

/// Skips the test where there is no real data; after it, `*real_data_folder()` is safe.
#define THRONG_NEEDS_REAL_DATA()                                               \
    if (!::throng::test::real_data_folder()) {                                 \
        GTEST_SKIP() << "Set THRONG_TEST_DATA to the folder of real capture."; \
    }                                                                          \
    static_assert(true)

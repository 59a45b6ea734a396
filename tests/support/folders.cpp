#include "tests/support/folders.h"

#include <cstdlib>
#include <random>
#include <string>

namespace throng::test {

std::optional<std::filesystem::path> real_data_folder() {
    const char* folder = std::getenv("THRONG_TEST_DATA");
    if (folder == nullptr || *folder == '\0') {
        return std::nullopt;
    }
    return std::filesystem::path(folder);
}

std::filesystem::path tests_folder() {
    return THRONG_TESTS_FOLDER;
}

ScratchFolder::ScratchFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("throng-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace throng::test

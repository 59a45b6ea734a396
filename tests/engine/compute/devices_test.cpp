#include "engine/compute/devices.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "engine/compute/disk_cache.h"
#include "engine/core/files.h"
#include "tests/engine/compute/search_cases.h"
#include "tests/engine/compute/watched_driver.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

TEST(DiskCache, GivesBackOnlyWhatWasStoredUnderAKey) {
    const ScratchFolder folder;
    const DiskCache cache(folder / "new/folder");
    const Hash key = Hash().add(1);
    const std::string bytes("a\0b", 3);
    EXPECT_FALSE(cache.load(key));
    cache.store(key, bytes);
    EXPECT_EQ(cache.load(key), bytes);
    EXPECT_FALSE(cache.load(Hash().add(2)));

    const auto file = folder / "new/folder" / key.hex();
    const std::string entry = read_file(file, 100).value();
    for (const std::string& damaged :
         {std::string(), entry.substr(0, entry.size() - 1), entry + "x", "x" + entry.substr(1)}) {
        ASSERT_TRUE(write_file_atomically(file, damaged));
        EXPECT_FALSE(cache.load(key));
    }
}

TEST(Devices, ADeviceThatIsNotInTheListIsAnError) {
    EXPECT_FALSE(open_opencl_device(-1));
    const auto missing = open_opencl_device(99);
    ASSERT_FALSE(missing);
    EXPECT_NE(missing.error().cause.find("99"), std::string::npos);
}

#ifdef __linux__

class WatchedDevices : public testing::Test {
protected:
    void SetUp() override {
        setenv("THRONG_CACHE_DIR", cache_.path().c_str(), 1);
        driver_ = {};
    }
    void TearDown() override {
        unsetenv("THRONG_CACHE_DIR");
        driver_ = {};
    }

    Result<std::vector<Match>> search() const {
        return open_opencl_device().and_then([&](const auto& device) { return search_on(*device, case_); });
    }

    ScratchFolder cache_;
    WatchedDriver& driver_ = watched_driver();
    SearchCase case_ = make_search_case(1, Rows::curves, 400, 5, 40);
};

TEST_F(WatchedDevices, OneDispatchServesAWholeBatch) {
    const auto opened = open_opencl_device().value()->open(case_.index);
    std::vector<Match> matches(case_.expected.size());
    driver_.dispatches = 0;
    ASSERT_TRUE(opened.value()->launch(case_.batch));
    EXPECT_EQ(driver_.dispatches, 1);
    ASSERT_TRUE(opened.value()->collect(matches, Parallel()));
    EXPECT_EQ(driver_.dispatches, 1);
    EXPECT_TRUE(matches == case_.expected);
}

TEST_F(WatchedDevices, AProgramIsBuiltOnceAndAgainIfItsCacheIsDamaged) {
    EXPECT_TRUE(search() == case_.expected);
    EXPECT_TRUE(search() == case_.expected);
    EXPECT_EQ(driver_.programs_from_source, 1);

    const auto entry = std::filesystem::directory_iterator(cache_.path())->path();
    std::filesystem::resize_file(entry, std::filesystem::file_size(entry) / 2);
    EXPECT_TRUE(search() == case_.expected);
    EXPECT_TRUE(search() == case_.expected);
    EXPECT_EQ(driver_.programs_from_source, 2);
}

TEST_F(WatchedDevices, ACacheThatCannotBeWrittenIsHarmless) {
    ASSERT_TRUE(write_file_atomically(cache_ / "file", ""));
    setenv("THRONG_CACHE_DIR", (cache_ / "file/folder").c_str(), 1);
    EXPECT_TRUE(search() == case_.expected);
}

TEST_F(WatchedDevices, WhicheverCallFailsThereIsAnErrorOrTheRightAnswer) {
    ASSERT_TRUE(search());
    driver_ = {};
    ASSERT_TRUE(search());
    const int calls = driver_.calls;
    int errors = 0;
    for (int call = 0; call < calls; ++call) {
        driver_ = {.failing_call = call};
        if (const auto matches = search()) {
            EXPECT_TRUE(*matches == case_.expected) << call;
        } else {
            EXPECT_TRUE(matches.error().cause.starts_with("OpenCL could not")) << matches.error().cause;
            ++errors;
        }
    }
    // Only the build of the cached program has a way round: its source.
    EXPECT_EQ(errors, calls - 1);
    EXPECT_GT(calls, 15);
}

TEST_F(WatchedDevices, TheTrialRunsOnceAndGivesADeviceThatWorks) {
    const auto first = fastest_search_device(case_.index, Parallel());
    EXPECT_GT(driver_.dispatches, 1);
    driver_ = {};
    const auto second = fastest_search_device(case_.index, Parallel());
    EXPECT_EQ(driver_.dispatches, 0);
    EXPECT_EQ(second->name(), first->name());
    EXPECT_TRUE(search_on(*second, case_) == case_.expected);
}

TEST_F(WatchedDevices, ADeviceThatFailsItsTrialGetsAnother) {
    driver_.failing_call = 0;
    EXPECT_TRUE(search_on(*fastest_search_device(case_.index, Parallel()), case_) == case_.expected);
    driver_ = {};
    fastest_search_device(case_.index, Parallel());
    EXPECT_GT(driver_.dispatches, 1);
}

/// The loader reads its list of drivers once, so this needs a process of its own.
[[noreturn]] void exit_with_whether_no_platform_is_harmless() {
    bool harmless = false;
    {
        const ScratchFolder no_drivers;
        setenv("OCL_ICD_VENDORS", no_drivers.path().c_str(), 1);
        unsetenv("OCL_ICD_FILENAMES");
        const SearchCase small = make_search_case(1, Rows::cloud, 20, 3, 1);
        harmless = list_opencl_devices().empty() && !open_opencl_device() &&
                   fastest_search_device(small.index, Parallel())->kind() == DeviceKind::native;
    }
    std::exit(harmless ? 0 : 1);
}

TEST(Devices, WithNoPlatformTheListIsEmptyAndTheNativeDeviceIsChosen) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(exit_with_whether_no_platform_is_harmless(), testing::ExitedWithCode(0), "");
}

#endif

}  // namespace
}  // namespace throng::test

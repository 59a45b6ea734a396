// Every way to search must give the plain scan's pose, and its cost to the bit.
#include <gtest/gtest.h>

#include <array>
#include <iostream>

#include "engine/compute/devices.h"
#include "engine/core/random.h"
#include "engine/matching/search/native_search.h"
#include "tests/engine/compute/search_cases.h"

namespace throng::test {
namespace {

enum class Path { native, cpu_kernel, gpu_kernel };

std::ostream& operator<<(std::ostream& stream, Path path) {
    return stream << std::array{"Native", "CpuKernel", "GpuKernel"}[static_cast<int>(path)];
}

class EveryPath : public testing::TestWithParam<Path> {
protected:
    /// Every native width, or one kernel on every OpenCL device.
    void SetUp() override {
        if (GetParam() == Path::native) {
            devices_ = native_search_devices();
            return;
        }
        const int count = static_cast<int>(list_opencl_devices().size());
        ASSERT_GT(count, 0) << "These tests need an OpenCL device. PoCL gives one on any processor.";
        for (int index = 0; index < count; ++index) {
            const auto device = open_opencl_device(
                index, GetParam() == Path::gpu_kernel ? KernelShape::gpu : KernelShape::cpu);
            ASSERT_TRUE(device) << device.error().message();
            std::cout << "Searching on " << (*device)->name() << '\n';
            devices_.push_back(*device);
        }
    }

    void expect_as_scan(std::uint64_t seed, Rows kind, int rows, int dimensions, int queries) {
        const SearchCase search_case = make_search_case(seed, kind, rows, dimensions, queries);
        for (const auto& device : devices_) {
            const auto matches = search_on(*device, search_case);
            ASSERT_TRUE(matches) << matches.error().message();
            for (int query = 0; query < queries; ++query) {
                const Match found = (*matches)[query];
                const Match expected = search_case.expected[query];
                ASSERT_TRUE(found == expected)
                    << device->name() << " found pose " << found.pose << " at " << found.cost << ", not "
                    << expected.pose << " at " << expected.cost << " (seed " << seed << ", query " << query
                    << ")";
                found_ += found.pose != kNoPose ? 1 : 0;
            }
        }
    }

    std::vector<std::shared_ptr<SearchDevice>> devices_;
    int found_ = 0;
};

TEST_P(EveryPath, FindsWhatTheScanFindsInSeededCases) {
    constexpr std::array kMostRows = {3, 40, 300, 2500};
    for (int seed = 0; seed < 400 && !HasFailure(); ++seed) {
        Random random(seed, 1);
        const int rows = random.below(kMostRows[seed / kRowKinds % kMostRows.size()]);
        const int dimensions = 1 + random.below(seed % 3 == 0 ? 4 : kMaxFeatures);
        expect_as_scan(seed, static_cast<Rows>(seed % kRowKinds), rows, dimensions, 1 + random.below(60));
    }
    EXPECT_GT(found_, 3000);
}

TEST_P(EveryPath, FindsWhatTheScanFindsInDeepTrees) {
    expect_as_scan(1, Rows::curves, 70000, 9, 60);
    expect_as_scan(2, Rows::all_equal, 70000, 2, 12);
    expect_as_scan(3, Rows::cloud, 9000, kMaxFeatures, 20);
    EXPECT_GT(found_, 30);
}

TEST_P(EveryPath, FindsWhatTheScanFindsWhereALeafOrANodeIsJustFull) {
    for (const int rows : {0, 1, 15, 16, 17, 127, 128, 129, 1024, 1025}) {
        expect_as_scan(rows, Rows::cloud, rows, 3, 30);
    }
    EXPECT_GT(found_, 100);
}

// Small enough for Oclgrind's interpreter.
TEST_P(EveryPath, FindsWhatTheScanFindsInAFewSmallCases) {
    expect_as_scan(1, Rows::cloud, 0, 5, 2);
    expect_as_scan(2, Rows::cloud, 21, kMaxFeatures, 6);
    expect_as_scan(3, Rows::curves, 2500, 7, 12);
    expect_as_scan(4, Rows::all_equal, 1100, 1, 4);
    expect_as_scan(5, Rows::near_ties, 300, 4, 8);
    EXPECT_GT(found_, 10);
}

TEST_P(EveryPath, SearchesBatchesOfChangingSizeAfterItsDeviceIsGone) {
    const SearchCase whole = make_search_case(7, Rows::curves, 500, 6, 70);
    const auto search = devices_.front()->open(whole.index);
    ASSERT_TRUE(search);
    devices_.clear();
    for (const int size : {3, 0, 70, 1, 33}) {
        SearchBatch batch = whole.batch;
        batch.filters.resize(size);
        batch.features.resize(size * std::size_t{6});
        std::vector<Match> matches(size);
        ASSERT_TRUE((*search)->launch(batch));
        ASSERT_TRUE((*search)->collect(matches, Parallel()));
        EXPECT_TRUE(std::equal(matches.begin(), matches.end(), whole.expected.begin())) << size;
    }
    // It is destroyed with this one in flight.
    EXPECT_TRUE((*search)->launch(whole.batch));
}

TEST_P(EveryPath, RefusesWrongCallsAndGoesOn) {
    const SearchCase good = make_search_case(8, Rows::cloud, 50, 4, 5);
    const auto opened = devices_.front()->open(good.index);
    ASSERT_TRUE(opened);
    PoseSearch& search = **opened;
    std::vector<Match> matches(5);
    EXPECT_FALSE(search.collect(matches, Parallel()));

    SearchBatch cut = good.batch;
    cut.features.pop_back();
    EXPECT_FALSE(search.launch(cut));

    ASSERT_TRUE(search.launch(good.batch));
    EXPECT_FALSE(search.collect(std::span(matches).first(4), Parallel()));

    ASSERT_TRUE(search.launch(good.batch));
    ASSERT_TRUE(search.launch(good.batch));
    ASSERT_TRUE(search.collect(matches, Parallel()));
    EXPECT_TRUE(matches == good.expected);
}

INSTANTIATE_TEST_SUITE_P(Search, EveryPath, testing::Values(Path::native, Path::cpu_kernel, Path::gpu_kernel),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace throng::test

// The plain scan defines the search. tests/engine/compute holds every faster path to it.
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "engine/matching/pose_search.h"

namespace throng {
namespace {

/// Costs 9, 1, 1, 4 and 1 from the origin.
Match scan(const SearchFilter& filter, std::array<float, 2> query = {}) {
    const FeatureTable table{2, {3, 0, 0, 1, -1, 0, 0, 2, 1, 0}, {0b11, 0b01, 0b10, 0b11, 0b00}};
    return scan_poses(table, query, filter);
}

TEST(Scan, TiesGoToTheLowestPose) {
    EXPECT_TRUE(scan({}) == (Match{1, 1}));
}

TEST(Scan, NeedsAllRequiredTagsAndNoForbiddenOne) {
    EXPECT_TRUE(scan({.required_tags = 0b11}) == (Match{3, 4}));
    EXPECT_TRUE(scan({.forbidden_tags = 0b11}) == (Match{4, 1}));
    EXPECT_TRUE(scan({.required_tags = 0b100}) == Match{});
}

TEST(Scan, SkipsUpToButNotIncludingTheEndOfTheRange) {
    EXPECT_EQ(scan({.skip_begin = 1, .skip_end = 2}).pose, 2);
}

TEST(Scan, APoseMustCostLessThanTheLimit) {
    EXPECT_TRUE(scan({.cost_limit = 1}) == Match{});
    EXPECT_EQ(scan({.cost_limit = std::nextafter(1.0F, 2.0F)}).pose, 1);
}

TEST(Scan, AQueryThatIsNotFiniteFindsNothing) {
    EXPECT_TRUE(scan({}, {NAN, 0}) == Match{});
    EXPECT_TRUE(scan({}, {0, INFINITY}) == Match{});
}

TEST(Scan, CostsAreSummedFromTheFirstFeature) {
    // After 2^24, a float no longer counts ones.
    const std::array<float, 3> origin{};
    EXPECT_EQ(pose_cost(origin, std::array<float, 3>{4096, 1, 1}), 16777216.0F);
    EXPECT_EQ(pose_cost(origin, std::array<float, 3>{1, 1, 4096}), 16777218.0F);
}

}  // namespace
}  // namespace throng

#include "engine/core/quick_math.h"

#include <gtest/gtest.h>

namespace throng {
namespace {

TEST(QuickMath, AnglesAgreeWithTheMathsLibrary) {
    for (int step = -20000; step <= 20000; ++step) {
        const float angle = static_cast<float>(step) / 1000;
        const Vec2 direction = heading_direction(angle);
        ASSERT_LT(length(quick_direction(angle) - direction), 1e-6F) << angle;
        ASSERT_NEAR(quick_heading(direction * 3), heading_of(direction * 3), 1e-6F) << angle;
        ASSERT_NEAR(quick_remainder(angle, 0.75F), std::remainder(angle, 0.75F), 1e-6F) << angle;
    }
}

TEST(QuickMath, StraightAheadIsExact) {
    EXPECT_EQ(quick_direction(0), (Vec2{0, 1}));
    EXPECT_EQ(quick_heading({0, 2}), 0);
    EXPECT_EQ(quick_heading({}), 0);
}

}  // namespace
}  // namespace throng

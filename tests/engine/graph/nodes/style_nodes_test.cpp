#include "tests/engine/graph/nodes/graph_bench.h"

namespace throng::test {
namespace {

class StyleNodes : public GraphBench {
protected:
    Id add_over_walk(const std::string& type, const Properties& properties = {}) {
        return add_blend(type, {{"pose", "Walk"}}, properties);
    }

    /// The least and the greatest of how far the head is before the hips, over some seconds.
    std::pair<float, float> stoop_range(int seconds) {
        std::pair range{1.0F, -1.0F};
        for (int done = 0; done < seconds * kTickHz; ++done) {
            tick();
            const float stoop = joint(Role::head).z - joint(Role::hips).z;
            range = {std::min(range.first, stoop), std::max(range.second, stoop)};
        }
        return range;
    }

    float settled_stoop() {
        tick(2 * kTickHz);
        return stoop_range(1).first;
    }
};

TEST_F(StyleNodes, AParameterFadesAStyleInAndOutWithNoPopAndNoAllocation) {
    const Id weight =
        control(add_over_walk("style", {{"style", std::string("old")}}), "weight", DataType::number);
    const float plain = settled_stoop();
    set(weight, {1});
    EXPECT_GT(settled_stoop(), plain + 0.1F);
    const std::size_t before = allocations();
    for (int done = 0; done < kTickHz; ++done) {
        crowd().tick();
    }
    EXPECT_EQ(allocations(), before);
    restart();
    set(weight, {1});
    tick(kTickHz);
    set(weight, {0});
    EXPECT_NEAR(settled_stoop(), plain, 0.01F);
    EXPECT_EQ(pops_, 0);
}

TEST_F(StyleNodes, AParameterTurnsTheEmotionWheel) {
    const Id emotion = control(add_over_walk("emotion"), "emotion", DataType::vector2);
    const float plain = settled_stoop();
    set(emotion, {-0.8F, -0.6F});
    EXPECT_GT(settled_stoop(), plain + 0.08F);
    set(emotion, {0.9F, -0.3F});
    EXPECT_LT(settled_stoop(), plain - 0.03F);
    EXPECT_EQ(pops_, 0);
}

TEST_F(StyleNodes, NoiseSwaysTheBodyAsFarAsItsGainsSay) {
    const Id noise = add_over_walk("noise", {{"weight", 1.0F}, {"slow", 0.0F}, {"middle", 0.0F}});
    const auto [still_low, still_high] = stoop_range(8);
    node(noise).properties["slow"] = 1.0F;
    bake();
    const auto [low, high] = stoop_range(8);
    EXPECT_LT(low, still_low - 0.02F);
    EXPECT_GT(high, still_high + 0.02F);
}

TEST_F(StyleNodes, VariationGivesAnAgentItsOwnBearing) {
    const Id variation = add_over_walk("variation", {{"amount", 0.0F}});
    tick(kTickHz);
    const Vec3 alike = joint(Role::left_hand);
    node(variation).properties["amount"] = 1.0F;
    restart();
    tick(kTickHz);
    EXPECT_GT(distance(joint(Role::left_hand), alike), 0.01F);
}

}  // namespace
}  // namespace throng::test

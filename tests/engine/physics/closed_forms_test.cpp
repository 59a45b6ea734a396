#include <gtest/gtest.h>

#include "tests/engine/physics/prop_bench.h"

namespace throng::test {
namespace {

/// The mean time between a quantity's rises through zero.
template <typename Quantity>
float period_of(PropBench& bench, float seconds, const Quantity& quantity) {
    std::vector<float> rises;
    float time = 0;
    float last = 0;
    bench.run(seconds, [&] {
        const float now = quantity();
        if (last < 0 && now >= 0) {
            rises.push_back(time - kTickSeconds * now / (now - last));
        }
        last = now;
        time += kTickSeconds;
    });
    return rises.size() < 2 ? 0 : (rises.back() - rises.front()) / static_cast<float>(rises.size() - 1);
}

TEST(ClosedForms, APendulumHasThePeriodOfItsLength) {
    for (const float arm : {0.5F, 1.0F, 3.0F}) {
        constexpr float kSwing = radians(10);
        PropBench bench;
        const Id bob = bench.add_cube(5, kUp * PropBench::kHeight, 0.2F, axis_angle(kLeft, kSwing));
        bench.add_joint(bob, configurable({{"anchor", triple(0, 0.1F + arm, 0)}, {"turn_x", kFree}}));
        const float gyration = square(arm) + square(0.2F) / 6;
        const float expected = 2 * kPi * std::sqrt(gyration / (kGravity * arm)) * (1 + square(kSwing) / 16);
        const float period = period_of(bench, 12, [&] { return bench.degrees_about(bob, kLeft); });
        EXPECT_NEAR(period, expected, 0.002F * expected) << arm;
        RecordProperty("period_error_" + std::to_string(arm), std::to_string(period / expected - 1));
        float widest = 0;
        bench.run(4, [&] { widest = std::max(widest, bench.degrees_about(bob, kLeft)); });
        EXPECT_NEAR(widest, 10, 0.5F) << "It keeps its energy.";
    }
}

Properties hanging_spring(float rest_length, float damper) {
    return {{"kind", std::string("spring")},
            {"automatic_anchor", false},
            {"base_anchor", triple(0, PropBench::kHeight + 1, 0)},
            {"rest_length", rest_length},
            {"spring", 200.0F},
            {"damper", damper}};
}

TEST(ClosedForms, ASpringRestsAtItsLengthPlusWhatTheWeightStretchesIt) {
    for (const float rest_length : {0.0F, 0.6F, 2.0F}) {
        PropBench bench;
        const Id weight = bench.add_cube(4);
        bench.add_joint(weight, hanging_spring(rest_length, 40));
        bench.run(4);
        EXPECT_NEAR(1 - bench.shift(weight).y, rest_length + 4 * kGravity / 200, 0.001F) << rest_length;
    }
}

TEST(ClosedForms, ASpringThatCarriesNoWeightRestsAtItsLength) {
    PropBench bench;
    const Id weight = bench.add_cube(4);
    bench.add_joint(weight, hanging_spring(1.5F, 40));
    bench.pull(weight, kUp * (4 * kGravity), 4);
    EXPECT_NEAR(1 - bench.shift(weight).y, 1.5F, 0.001F);
}

TEST(ClosedForms, AnUndampedSpringHasThePeriodOfItsStiffnessAndMass) {
    PropBench bench;
    const Id weight = bench.add_cube(4);
    bench.add_joint(weight, hanging_spring(1, 0));
    const float period = period_of(bench, 6, [&] { return bench.shift(weight).y + 4 * kGravity / 200; });
    EXPECT_NEAR(period, 2 * kPi * std::sqrt(4.0F / 200), 0.002F);
}

/// The load at which the joint gives, as it rises by so much a tick.
template <typename Load>
float breaking_load(PropBench& bench, float rise, const Load& load) {
    float size = 0;
    while (!bench.has_broken() && size < 2000 * rise) {
        size += rise;
        load(size);
    }
    return size;
}

TEST(ClosedForms, AJointBreaksAtItsForce) {
    constexpr float kWeight = 10 * kGravity;
    for (const Vec3 way : {-kUp, kLeft, normalized(Vec3{1, 0, 1})}) {
        PropBench bench;
        const Id prop = bench.add_cube(10);
        bench.add_joint(prop, {{"break_force", 500.0F}, {"anchor", triple(0.3F, 0, 0)}});
        const float load =
            breaking_load(bench, 1, [&](float size) { bench.pull(prop, way * size, kTickSeconds); });
        EXPECT_NEAR(length(way * load - kUp * kWeight), 500, 2.5F);
        bench.run(0.5F);
        EXPECT_LT(bench.shift(prop).y, -1) << "It falls.";
    }
}

TEST(ClosedForms, AJointBreaksAtItsTorque) {
    PropBench bench;
    const Id prop = bench.add_cube(10);
    bench.add_joint(prop, {{"break_torque", 60.0F}, {"anchor", triple(0.5F, 0.1F, 0)}});
    const float load =
        breaking_load(bench, 0.1F, [&](float size) { bench.pull(prop, -kUp * size, kTickSeconds); });
    EXPECT_NEAR((load + 10 * kGravity) * 0.5F, 60, 0.3F);
}

TEST(ClosedForms, ASpringBreaksAtItsForce) {
    PropBench bench;
    const Id weight = bench.add_cube(1);
    Properties spring = hanging_spring(1, 20);
    spring["break_force"] = 100.0F;
    bench.add_joint(weight, spring);
    const float load =
        breaking_load(bench, 0.2F, [&](float size) { bench.pull(weight, -kUp * size, kTickSeconds); });
    EXPECT_NEAR(load + kGravity, 100, 1);
}

TEST(ClosedForms, WhatBreaksAJointKeepsItsMomentum) {
    PropBench bench;
    const Id prop = bench.add_cube(10);
    bench.add_joint(prop, {{"break_force", 500.0F}});
    bench.strike(prop, kLeft * 100);
    bench.run(0.2F);
    EXPECT_NEAR(bench.body(prop).velocity.x, 10, 0.4F);
}

TEST(ClosedForms, PushesGiveTheMomentumOfTheirKind) {
    constexpr float kInertia = 6 * square(0.2F) / 6;
    const Quat turned = yaw(kPi / 2);
    const auto after = [&](PushOrder order, int ticks) {
        PropBench bench;
        order.prop = bench.add_cube(6, kUp * PropBench::kHeight, 0.2F, turned);
        bench.run(static_cast<float>(ticks) * kTickSeconds, [&] { bench.push(order); });
        return bench.body(order.prop);
    };
    EXPECT_NEAR(after({.amount = kForward * 12}, 1).velocity.z, 2, 1e-4F);
    EXPECT_NEAR(after({.amount = kForward * 12, .relative = true}, 1).velocity.x, 2, 1e-4F);
    EXPECT_NEAR(after({.amount = kForward, .point = kLeft * 0.1F}, 1).spin.y, -0.1F / kInertia, 1e-3F);
    EXPECT_NEAR(after({.amount = kForward * 12, .kind = PushOrder::Kind::force}, 30).velocity.z, 1, 1e-3F);
    EXPECT_NEAR(after({.amount = kUp * 0.2F, .kind = PushOrder::Kind::torque}, 30).spin.y, 0.1F / kInertia,
                1e-2F);
}

TEST(ClosedForms, AForceThatTurnsWithTheBodyGivesASteadyTorque) {
    PropBench bench;
    const Id prop = bench.add_cube(6, kUp * PropBench::kHeight, 1, yaw(1));
    bench.add_joint(prop, configurable({{"turn_y", kFree}}));
    Push thruster{.order = {.prop = prop, .amount = kForward * 4, .kind = PushOrder::Kind::force},
                  .world_point = Vec3{-0.5F, PropBench::kHeight, 0},
                  .turns_with_body = true};
    bench.run(2, [&] { bench.go_on_with(thruster); });
    EXPECT_NEAR(bench.body(prop).spin.y, 4, 0.02F);
}

}  // namespace
}  // namespace throng::test

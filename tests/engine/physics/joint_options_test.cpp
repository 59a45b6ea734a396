#include <gtest/gtest.h>

#include "tests/engine/physics/prop_bench.h"

namespace throng::test {
namespace {

/// A cube of 6 kg on one configurable joint to the world. Its inertia is 1 kg m^2.
struct Jointed : PropBench {
    explicit Jointed(Properties properties, Quat rotation = {})
        : prop(add_cube(6, kUp * kHeight, 1, rotation)) {
        add_joint(prop, configurable(std::move(properties)));
    }
    Id prop;
};

Value mode(const char* name) {
    return std::string(name);
}

class EachMotion : public testing::TestWithParam<int> {
protected:
    bool turns() const { return GetParam() >= 3; }
    std::string key() const { return joint_key::kMotions[GetParam()]; }
    Vec3 axis() const { return kJointAxes[GetParam() % 3]; }
    std::string limit_stem() const { return !turns() ? "slide" : GetParam() == 3 ? "twist" : "swing"; }
    std::string drive() const {
        return std::string("drive_") + std::array{"x", "y", "z", "twist", "swing", "swing"}[GetParam()];
    }
    /// From metres or radians to what the inspector shows.
    float shown(float value) const { return turns() ? degrees(value) : value; }
    Value along(float value) const {
        const Vec3 vector = axis() * shown(value);
        return triple(vector.x, vector.y, vector.z);
    }
    Properties limited(Properties more = {}) const {
        more.insert({{key(), kLimited}, {key() + "_low", shown(-0.3F)}, {key() + "_high", shown(0.5F)}});
        return more;
    }

    float position(const Jointed& bench) const {
        return turns() ? radians(bench.degrees_about(bench.prop, axis()))
                       : dot(bench.shift(bench.prop), axis());
    }
    float speed(const Jointed& bench) const {
        return dot(turns() ? bench.body(bench.prop).spin : bench.body(bench.prop).velocity, axis());
    }
    /// With its weight taken off it.
    void load(Jointed& bench, float size, float seconds) const {
        bench.run(seconds, [&] {
            bench.push({.prop = bench.prop, .amount = kUp * (6 * kGravity), .kind = PushOrder::Kind::force});
            bench.push({.prop = bench.prop,
                        .amount = axis() * size,
                        .kind = turns() ? PushOrder::Kind::torque : PushOrder::Kind::force});
        });
    }
    void set_going(Jointed& bench, float speed) const {
        load(bench, speed * (turns() ? 1.0F : 6.0F) * kTickHz, kTickSeconds);
    }
};

TEST_P(EachMotion, IsTheOnlyOneThatMovesWhenItIsFree) {
    Jointed bench({{key(), kFree}});
    bench.run(1, [&] {
        bench.push({.prop = bench.prop, .amount = {6, 6 + 6 * kGravity, 6}, .kind = PushOrder::Kind::force});
        bench.push({.prop = bench.prop, .amount = {1, 1, 1}, .kind = PushOrder::Kind::torque});
    });
    EXPECT_LT(distance(bench.shift(bench.prop), turns() ? Vec3{} : axis() * 0.5F), 0.01F);
    EXPECT_LT(angle_between(bench.body(bench.prop).place.rotation, axis_angle(axis(), turns() ? 0.5F : 0)),
              0.01F);
}

TEST_P(EachMotion, StopsAtEachLimit) {
    Jointed bench(limited());
    load(bench, 20, 1.5F);
    EXPECT_NEAR(position(bench), 0.5F, 0.002F);
    load(bench, -20, 1.5F);
    EXPECT_NEAR(position(bench), -0.3F, 0.002F);
}

TEST_P(EachMotion, GoesPastASprungLimitByTheLoadOverTheSpring) {
    const auto past_limit = [&](float damper, float& furthest) {
        Jointed bench(
            limited({{limit_stem() + "_limit_spring", 200.0F}, {limit_stem() + "_limit_damper", damper}}));
        for (int tick = 0; tick < 4 * kTickHz; ++tick) {
            load(bench, 20, kTickSeconds);
            furthest = std::max(furthest, position(bench));
        }
        return position(bench) - 0.5F;
    };
    float damped = 0;
    float undamped = 0;
    EXPECT_NEAR(past_limit(80, damped), 0.1F, 0.002F);
    past_limit(0, undamped);
    EXPECT_GT(undamped, damped + 0.2F);
}

TEST_P(EachMotion, BouncesOffALimitWithItsShareOfTheSpeed) {
    for (const float bounce : {0.0F, 0.6F}) {
        Jointed bench(limited({{limit_stem() + "_limit_bounce", bounce}}));
        set_going(bench, 2);
        load(bench, 0, 0.4F);
        EXPECT_NEAR(speed(bench), -2 * bounce, 0.02F);
    }
}

TEST_P(EachMotion, OvershootsALimitOnlyWhenItComesFasterThanTheContactDistanceAllows) {
    const auto overshoot = [&](float contact_distance) {
        float furthest = 0;
        for (const float launch : {9.0F, 11.0F, 13.0F, 15.0F, 17.0F}) {
            Jointed bench(limited({{limit_stem() + "_limit_contact", shown(contact_distance)}}));
            set_going(bench, launch);
            for (int tick = 0; tick < 10; ++tick) {
                load(bench, 0, kTickSeconds);
                furthest = std::max(furthest, position(bench));
            }
        }
        return furthest - 0.5F;
    };
    EXPECT_GT(overshoot(0), 0.02F);
    EXPECT_LT(overshoot(0.2F), 0.001F);
}

TEST_P(EachMotion, IsDrivenToAPosition) {
    Jointed bench({{key(), kFree},
                   {drive(), mode("position")},
                   {drive() + "_spring", 300.0F},
                   {drive() + "_damper", 60.0F},
                   {turns() ? "target_rotation" : "target_position", along(2)},
                   {turns() ? "target_spin" : "target_velocity", along(5)}});
    load(bench, 0, 3);
    EXPECT_NEAR(position(bench), 2, 0.003F);
    load(bench, -30, 3);
    EXPECT_NEAR(position(bench), 1.9F, 0.003F);
}

TEST_P(EachMotion, IsDrivenToAVelocityWithNoMoreThanItsGreatestForce) {
    Jointed bench({{key(), kFree},
                   {drive(), mode("velocity")},
                   {drive() + "_damper", 1000.0F},
                   {drive() + "_most", turns() ? 4.0F : 24.0F},
                   {turns() ? "target_spin" : "target_velocity", along(3)}});
    load(bench, 0, 0.5F);
    EXPECT_NEAR(speed(bench), 2, 0.02F);
    load(bench, 0, 2.5F);  // A turn passes right round.
    EXPECT_NEAR(speed(bench), 3, 0.01F);
}

TEST_P(EachMotion, IsDrivenToAPositionAndAVelocityAtOnce) {
    Jointed bench({{key(), kFree},
                   {drive(), mode("both")},
                   {drive() + "_spring", 300.0F},
                   {drive() + "_damper", 60.0F},
                   {turns() ? "target_rotation" : "target_position", along(0.4F)},
                   {turns() ? "target_spin" : "target_velocity", along(1)}});
    load(bench, 0, 3);
    EXPECT_NEAR(position(bench), 0.4F + 60.0F / 300, 0.003F);
}

INSTANTIATE_TEST_SUITE_P(Joint, EachMotion, testing::Range(0, 6),
                         [](const auto& motion) { return std::string(joint_key::kMotions[motion.param]); });

TEST(JointOptions, ABallJointKeepsItsLimitsBeyondARightAngle) {
    Jointed bench(
        {{"turn_x", kLimited}, {"turn_y", kLimited}, {"turn_z", kLimited}, {"turn_y_high", 140.0F}});
    bench.twist(bench.prop, kUp * 5, 3);
    EXPECT_NEAR(bench.degrees_about(bench.prop, kUp), 140, 0.5F);
}

TEST(JointOptions, ASlerpDriveTurnsTheShortestWayWithNoMoreThanItsGreatestTorque) {
    Jointed bench({{"turn_x", kFree},
                   {"turn_y", kFree},
                   {"turn_z", kFree},
                   {"turn_drives", mode("slerp")},
                   {"drive_slerp", mode("position")},
                   {"drive_slerp_damper", 30.0F},
                   {"drive_slerp_most", 8.0F},
                   {"target_rotation", triple(50, 80, -60)}});
    const Quat target = bench.venue.joints[0].settings.target.place.rotation;
    const Vec3 way = normalized(to_rotation_vector(target));
    bench.run(0.25F);
    EXPECT_LT(distance(bench.body(bench.prop).spin, way * 2), 0.02F);
    bench.run(4);
    EXPECT_LT(angle_between(bench.body(bench.prop).place.rotation, target), radians(0.5F));
}

TEST(JointOptions, AxesAreThePropsOwnOrTheWorlds) {
    for (const bool in_world : {false, true}) {
        Jointed bench({{"slide_x", kFree}, {"axis", triple(0, 0, 2)}, {"world_axes", in_world}},
                      yaw(kPi / 2));
        bench.strike(bench.prop, {6, 0, 6});
        bench.run(1);
        EXPECT_LT(distance(bench.shift(bench.prop), in_world ? kForward : kLeft), 0.005F);
    }
}

TEST(JointOptions, TheSecondAxisSetsY) {
    Jointed bench({{"slide_y", kFree}, {"second_axis", triple(1, 0, 1)}});
    bench.strike(bench.prop, {6, 0, 6});
    bench.run(1);
    EXPECT_LT(distance(bench.shift(bench.prop), kForward), 0.005F);
}

TEST(JointOptions, AnAnchorSetByHandDrawsThePropToIt) {
    Jointed bench({{"automatic_anchor", false}, {"base_anchor", triple(1, PropBench::kHeight, 0.5F)}});
    bench.run(1);
    EXPECT_LT(distance(bench.shift(bench.prop), {1, 0, 0.5F}), 0.002F);
}

TEST(JointOptions, ASpringThatOnlyPullsIsSlackWithinItsLength) {
    PropBench bench;
    const Id prop = bench.add_cube(1);
    bench.add_joint(prop, {{"kind", mode("spring")}, {"rest_length", 2.0F}, {"only_pulls", true}});
    bench.run(0.5F);
    EXPECT_NEAR(bench.body(prop).velocity.y, -kGravity / 2, 0.01F);
    bench.run(4);
    EXPECT_NEAR(bench.shift(prop).y, -2 - kGravity / 500, 0.002F);
}

TEST(JointOptions, JoinedPropsCollideOnlyIfTheJointLetsThem) {
    for (const bool collide : {false, true}) {
        PropBench bench;
        const Id table = bench.add_cube(0, kUp * (PropBench::kHeight - 1.5F), 1);
        const Id prop = bench.add_cube(1, kUp * PropBench::kHeight, 1);
        bench.add_joint(prop,
                        configurable({{"base", table}, {"slide_y", kFree}, {"bodies_collide", collide}}));
        bench.run(3);
        EXPECT_NEAR(bench.shift(prop).y, collide ? -0.5F : 0.5F - PropBench::kHeight, 0.02F);
    }
}

TEST(JointOptions, ProjectionKeepsAnOverloadedChainTogether) {
    const auto widest_gap = [](bool projection) {
        PropBench bench;
        const Id light = bench.add_cube(0.01F);
        const Id heavy = bench.add_cube(500, kUp * (PropBench::kHeight - 1));
        bench.add_joint(light, {{"projection", projection}, {"projection_distance", 0.01F}});
        bench.add_joint(heavy, {{"base", light}, {"projection", projection}, {"projection_distance", 0.01F}});
        float widest = 0;
        bench.run(0.5F, [&] { widest = std::max(widest, distance(bench.shift(heavy), -kUp)); });
        return widest;
    };
    EXPECT_GT(widest_gap(false), 0.2F);
    EXPECT_LT(widest_gap(true), 0.021F);
}

TEST(JointOptions, ProjectionTurnsAPropBackToWithinItsAngle) {
    const auto widest_turn = [](bool projection) {
        PropBench bench;
        const Id light = bench.add_cube(0.01F);
        const Id heavy = bench.add_cube(600, kUp * PropBench::kHeight, 1);
        const Properties holding{{"projection", projection}, {"projection_angle", 1.0F}};
        Properties joined = holding;
        joined["base"] = light;
        bench.add_joint(light, holding);
        bench.add_joint(heavy, joined);
        bench.twist(heavy, kUp * 500, 0.5F);
        return bench.degrees_about(heavy, kUp);
    };
    EXPECT_GT(widest_turn(false), 10);
    EXPECT_LT(widest_turn(true), 2.1F);
}

TEST(JointOptions, APropFollowsAnAnimatedOneThatItIsJoinedTo) {
    PropBench bench;
    const Id crane = bench.add_cube(0, kUp * (PropBench::kHeight + 1));
    bench.venue.scene.props[0].keys.assign(2, {0, bench.venue.scene.props[0].place});
    const Id load = bench.add_cube(5);
    bench.add_joint(load, {{"base", crane}});
    bench.run(3);
    ASSERT_TRUE(bench.body(load).asleep);
    bench.run(1, [&] { bench.places[0].position.x += kTickSeconds; });
    EXPECT_LT(distance(bench.shift(load), kLeft), 0.02F);
}

TEST(JointOptions, AJointThatCannotWorkSaysWhy) {
    const std::vector<Prop> props{{.id = Id{1}}, {.id = Id{2}, .mass_kg = 1}};
    const auto cause = [&](Id body, Id base) {
        const auto joint = read_joint({Id{9}, scene_key::kJoint, {{"body", body}, {"base", base}}}, props);
        return joint ? "" : joint.error().cause;
    };
    EXPECT_EQ(cause(Id{1}, Id{2}), "");
    EXPECT_EQ(cause({}, {}), "The joint holds no prop.");
    EXPECT_EQ(cause(Id{1}, {}), "Nothing that the joint holds can move.");
    EXPECT_EQ(cause(Id{2}, Id{2}), "The joint joins a prop to itself.");
    EXPECT_EQ(cause(Id{2}, Id{3}), "The prop that the joint was joined to is gone.");
}

TEST(JointOptions, AnEditStartsAgainOnlyWhatItTouches) {
    PropBench bench;
    const Id fallen = bench.add_cube(1, {5, 3, 0});
    const Id broken = bench.add_cube(10);
    const Id hung = bench.add_cube(1, kUp * (PropBench::kHeight + 1));
    bench.add_joint(broken, {{"break_force", 50.0F}});
    bench.add_joint(hung, {{"base", broken}});
    bench.run(3);
    bench.add_cube(0, {-5, 1, 0});
    bench.apply_edits();
    EXPECT_TRUE(bench.has_broken());
    EXPECT_LT(bench.shift(hung).y, -5);

    bench.venue.joints[0].settings.break_force = 500;
    bench.apply_edits();
    bench.run(1);
    EXPECT_FALSE(bench.has_broken());
    EXPECT_NEAR(bench.shift(hung).y, 1, 0.01F);
    EXPECT_NEAR(bench.body(fallen).place.position.y, 0.1F, 0.01F);
}

TEST(JointOptions, EveryShapeComesToRestOnTheFloor) {
    for (const Shape shape :
         {Shape::box, Shape::cylinder, Shape::sphere, Shape::ramp, Shape::stairs, Shape::bench}) {
        PropBench bench;
        bench.venue.scene.props.push_back(
            {Id{1}, shape, {}, {kUp * 0.3F, {}, usual_size(shape)}, {}, true, 20});
        bench.run(5);
        EXPECT_TRUE(bench.body(Id{1}).asleep) << static_cast<int>(shape);
        EXPECT_NEAR(bench.places[0].position.y, 0, 0.015F) << static_cast<int>(shape);
    }
}

}  // namespace
}  // namespace throng::test

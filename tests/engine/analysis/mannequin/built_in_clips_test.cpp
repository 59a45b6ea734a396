#include <gtest/gtest.h>

#include <set>
#include <stdexcept>

#include "engine/analysis/mannequin/mannequin.h"
#include "engine/analysis/mannequin/proportions.h"

namespace throng {
namespace {

using enum Role;

/// A generated clip at the tick rate, in model space.
struct Take : GeneratedClip {
    std::vector<Pose> poses;

    int frames() const { return clip.frame_count(); }
    const Transform& joint(int frame, Role role) const { return poses[frame][index_of(role)]; }
    Vec3 at(int frame, Role role) const { return joint(frame, role).position; }
    bool is_down(int side, int frame) const {
        const float time_s = static_cast<float>(frame) / clip.fps;
        return std::ranges::any_of(contacts[side], [time_s](Interval stance) {
            return time_s > stance.start_s - 1e-4F && time_s < stance.end_s + 1e-4F;
        });
    }
    float share_with_feet_down(int count) const {
        int found = 0;
        for (int frame = 0; frame < frames(); ++frame) {
            found +=
                static_cast<int>(is_down(0, frame)) + static_cast<int>(is_down(1, frame)) == count ? 1 : 0;
        }
        return static_cast<float>(found) / static_cast<float>(frames());
    }
    /// The ground under the heel, and under the ball of the foot.
    std::array<Vec3, 2> sole(int side, int frame) const {
        return {
            joint(frame, side == 0 ? left_foot : right_foot) * mannequin::kHeel,
            at(frame, side == 0 ? left_toes : right_toes) + kUp * (mannequin::kHeel.y - mannequin::kBall.y)};
    }
    float knee_bend(int frame, Role knee) const {
        return angle_between(clip.frame(frame)[index_of(knee)].rotation, Quat{});
    }
};

const std::vector<Take>& takes() {
    static const std::vector<Take> all = [] {
        const Rig rig = mannequin_rig();
        std::vector<Take> made;
        for (GeneratedClip& generated : generate_built_in_clips(kTickHz)) {
            Take& take = made.emplace_back(Take{std::move(generated), {}});
            for (int frame = 0; frame < take.frames(); ++frame) {
                take.poses.push_back(model_pose(rig.skeleton, take.clip.frame(frame)));
            }
        }
        return made;
    }();
    return all;
}

const Take& take_named(const std::string& name) {
    for (const Take& take : takes()) {
        if (take.clip.name == name) {
            return take;
        }
    }
    throw std::out_of_range("No clip is called " + name);
}

TEST(BuiltInClips, HaveNamesOfTheirOwn) {
    std::set<std::string> names;
    for (const Take& take : takes()) {
        EXPECT_TRUE(names.insert(take.clip.name).second) << take.clip.name;
    }
}

TEST(BuiltInClips, APlantedFootHasAStillPointOnTheFloor) {
    for (const Take& take : takes()) {
        float worst_m = 0;
        for (int side = 0; side < 2; ++side) {
            EXPECT_FALSE(take.contacts[side].empty()) << take.clip.name;
            for (int frame = 1; frame < take.frames(); ++frame) {
                if (take.is_down(side, frame - 1) && take.is_down(side, frame)) {
                    const auto [old_heel, old_ball] = take.sole(side, frame - 1);
                    const auto [heel, ball] = take.sole(side, frame);
                    worst_m = std::max(worst_m, std::min(distance(heel, old_heel) + std::abs(heel.y),
                                                         distance(ball, old_ball) + std::abs(ball.y)));
                }
            }
        }
        EXPECT_LT(worst_m, 2e-4F) << take.clip.name;
    }
}

TEST(BuiltInClips, FeetStayOutOfTheFloorAndOfEachOther) {
    for (const Take& take : takes()) {
        float lowest = 1;
        float closest = 1;
        for (int frame = 0; frame < take.frames(); ++frame) {
            for (const Vec3 left : take.sole(0, frame)) {
                for (const Vec3 right : take.sole(1, frame)) {
                    lowest = std::min({lowest, left.y, right.y});
                    closest = std::min(closest, distance(left, right));
                }
            }
        }
        EXPECT_GT(lowest, -0.003F) << take.clip.name;
        EXPECT_GT(closest, 0.07F) << take.clip.name;
    }
}

TEST(BuiltInClips, WalksHaveDoubleSupportAndRunsHaveFlight) {
    for (const char* name : {"Stroll", "Walk", "Walk brisk", "Walk backwards", "Sidestep left"}) {
        EXPECT_EQ(take_named(name).share_with_feet_down(0), 0) << name;
        EXPECT_GT(take_named(name).share_with_feet_down(2), 0.08F) << name;
    }
    for (const char* name : {"Jog slow", "Jog", "Run"}) {
        EXPECT_GT(take_named(name).share_with_feet_down(0), 0.12F) << name;
        EXPECT_EQ(take_named(name).share_with_feet_down(2), 0) << name;
    }
}

TEST(BuiltInClips, AWalkLandsOnTheHeelAndLeavesFromTheToes) {
    const Take& walk = take_named("Walk");
    const Interval stance = walk.contacts[kRightFoot].front();
    const auto landing = walk.sole(kRightFoot, static_cast<int>(std::ceil(stance.start_s * kTickHz)));
    const auto leaving = walk.sole(kRightFoot, static_cast<int>(stance.end_s * kTickHz));
    EXPECT_GT(landing[1].y - landing[0].y, 0.04F);
    EXPECT_GT(leaving[0].y - leaving[1].y, 0.1F);
}

TEST(BuiltInClips, HipsTravelAndTurnAsDeclared) {
    for (const Take& take : takes()) {
        float turn = 0;
        Vec2 local_way;
        for (int frame = 1; frame < take.frames(); ++frame) {
            const Vec2 old_facing = on_ground(take.joint(frame - 1, hips).rotation * kForward);
            const Vec2 facing = on_ground(take.joint(frame, hips).rotation * kForward);
            turn += wrap_angle(heading_of(facing) - heading_of(old_facing));
            local_way +=
                rotate(on_ground(take.at(frame, hips) - take.at(frame - 1, hips)), -heading_of(facing));
        }
        const float duration_s = take.clip.duration_s();
        const Vec2 declared = heading_direction(take.travel.direction) * take.travel.speed_m_s;
        EXPECT_NEAR(turn, take.travel.turn_rad_s * duration_s, radians(13)) << take.clip.name;
        EXPECT_LT(length(local_way / duration_s - declared), 0.02F + 0.04F * take.travel.speed_m_s)
            << take.clip.name;
    }
    const Take& about_turn = take_named("Turn on the spot right 180");
    EXPECT_NEAR(about_turn.travel.turn_rad_s * about_turn.clip.duration_s(), -kPi, 1e-3F);
    EXPECT_NEAR(take_named("Sidestep left").travel.direction, kPi / 2, 1e-3F);
}

TEST(BuiltInClips, CyclesEndOnTheirFirstPose) {
    for (const char* name : {"Idle", "Stroll", "Walk", "Run", "Walk backwards", "Sidestep right",
                             "Walk tight curve left", "Jog curve right"}) {
        const Take& take = take_named(name);
        const int last = take.frames() - 1;
        const Transform ground{yaw(take.travel.turn_rad_s * take.clip.duration_s()), {}};
        for (int joint = 0; joint < kRoleCount; ++joint) {
            const Vec3 first = take.at(0, role_at(joint)) - at_height(on_ground(take.at(0, hips)));
            const Vec3 again = take.at(last, role_at(joint)) - at_height(on_ground(take.at(last, hips)));
            EXPECT_LT(distance(ground * first, again), 5e-4F) << name << ", joint " << joint;
        }
    }
}

TEST(BuiltInClips, EveryRateShowsTheSameMotion) {
    const Skeleton skeleton = mannequin_rig().skeleton;
    for (const int fps : {24, 30}) {
        for (const GeneratedClip& other : generate_built_in_clips(static_cast<float>(fps))) {
            const Take& take = take_named(other.clip.name);
            ASSERT_EQ(other.clip.fps, fps);
            ASSERT_NEAR(other.clip.duration_s(), take.clip.duration_s(), 1e-5F);
            EXPECT_EQ(other.contacts, take.contacts);
            float worst_m = 0;
            for (int sixth = 0; sixth * fps / 6 < other.clip.frame_count(); ++sixth) {
                const Pose pose = model_pose(skeleton, other.clip.frame(sixth * fps / 6));
                for (int joint = 0; joint < kRoleCount; ++joint) {
                    worst_m = std::max(worst_m,
                                       distance(pose[joint].position, take.at(sixth * 10, role_at(joint))));
                }
            }
            EXPECT_LT(worst_m, 1e-4F) << other.clip.name;
        }
    }
}

TEST(BuiltInClips, NoJointAcceleratesFasterThanBodiesDo) {
    for (const Take& take : takes()) {
        float worst_share = 0;
        for (int frame = 1; frame + 1 < take.frames(); ++frame) {
            const float speed = length(on_ground(take.at(frame + 1, hips) - take.at(frame, hips))) * kTickHz;
            for (int joint = 0; joint < kRoleCount; ++joint) {
                const Role role = role_at(joint);
                const Vec3 change =
                    take.at(frame - 1, role) + take.at(frame + 1, role) - take.at(frame, role) * 2;
                const float limit = role == hips ? 25 : 100 + 30 * speed;
                worst_share = std::max(worst_share, length(change) * square(kTickHz) / limit);
            }
        }
        EXPECT_LT(worst_share, 1) << take.clip.name;
    }
}

TEST(BuiltInClips, KneesNeitherLockNorCrouch) {
    for (const Take& take : takes()) {
        float straightest = kPi;
        for (int frame = 0; frame < take.frames(); ++frame) {
            straightest = std::min(
                {straightest, take.knee_bend(frame, left_lower_leg), take.knee_bend(frame, right_lower_leg)});
        }
        EXPECT_GT(straightest, radians(5)) << take.clip.name;
        EXPECT_LT(straightest, radians(20)) << take.clip.name;
    }
}

TEST(BuiltInClips, AnArmSwingsAgainstTheLegOfItsSide) {
    for (const char* name : {"Stroll", "Walk", "Jog", "Run"}) {
        const Take& take = take_named(name);
        float together = 0;
        float arms = 0;
        float legs = 0;
        for (int frame = 0; frame < take.frames(); ++frame) {
            const float arm = take.at(frame, left_lower_arm).z - take.at(frame, right_lower_arm).z;
            const float leg = take.at(frame, left_lower_leg).z - take.at(frame, right_lower_leg).z;
            together += arm * leg;
            arms += square(arm);
            legs += square(leg);
        }
        EXPECT_LT(together / std::sqrt(arms * legs), -0.8F) << name;
    }
}

TEST(BuiltInClips, TheBodyLeansIntoACurve) {
    for (const auto& [name, sign] :
         {std::pair{"Jog tight curve left", 1.0F}, {"Jog tight curve right", -1.0F}}) {
        const Take& take = take_named(name);
        for (int frame = 0; frame < take.frames(); ++frame) {
            const Vec3 left = yaw(take.travel.turn_rad_s * static_cast<float>(frame) / kTickHz) * kLeft;
            EXPECT_GT(sign * dot(take.at(frame, head) - take.at(frame, hips), left), 0.02F) << name;
        }
    }
}

TEST(BuiltInClips, IdlingShiftsTheWeightWithoutAStep) {
    const Take& idle = take_named("Idle");
    EXPECT_EQ(idle.share_with_feet_down(2), 1);
    EXPECT_GT(distance(idle.at(idle.frames() / 4, hips), idle.at(idle.frames() * 3 / 4, hips)), 0.02F);
}

}  // namespace
}  // namespace throng

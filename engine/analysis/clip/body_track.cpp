#include "engine/analysis/clip/body_track.h"

namespace throng::clips {
namespace {

constexpr float kAdultLegM = 0.85F;

/// A point that a joint carries, lowered by a fixed height.
struct SolePoint {
    int joint = 0;
    Vec3 offset;
    float drop_m = 0;

    Vec3 at(PoseView model) const { return model[joint] * offset - kUp * drop_m; }
};

std::array<SolePoint, 2> sole_points(const Rig& rig, const Leg& leg, PoseView reference) {
    const Transform& ankle = reference[leg.ankle];
    const auto under_ankle = [&](float ahead_legs) {
        const Vec3 ground = at_height(on_ground(ankle.position)) + kForward * (ahead_legs * rig.leg_length_m);
        return SolePoint{leg.ankle, inverse(ankle) * ground};
    };
    const auto rolling_on = [&](int joint) { return SolePoint{joint, {}, reference[joint].position.y}; };
    if (!rig.humanoid) {
        // A paw or a hoof has no heel.
        const SolePoint paw = rolling_on(leg.toe == kNoJoint ? leg.ankle : leg.toe);
        return {paw, paw};
    }
    return {under_ankle(-0.04F), leg.toe == kNoJoint ? under_ankle(0.15F) : rolling_on(leg.toe)};
}

std::vector<int> landmark_joints(const Rig& rig) {
    std::vector<int> joints;
    if (rig.humanoid) {
        for (const Role role : kLandmarkRoles) {
            joints.push_back(rig.humanoid->has(role) ? (*rig.humanoid)[role] : rig.pelvis);
        }
        return joints;
    }
    std::vector<int> carried;
    for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
        if (rig.skeleton.descends_from(joint, rig.pelvis)) {
            carried.push_back(joint);
        }
    }
    const std::size_t count = std::min(carried.size(), kLandmarkRoles.size());
    for (std::size_t index = 1; index <= count; ++index) {
        joints.push_back(carried[index * carried.size() / count - 1]);
    }
    for (const Leg& leg : rig.legs) {
        joints.push_back(leg.ankle);
    }
    return joints;
}

/// Hips and shoulders swing against each other, so together they wobble less than either.
Vec2 leftwards(const Rig& rig, PoseView model, Quat pelvis_turn) {
    const Vec3 hips = pelvis_turn * kLeft;
    if (!rig.humanoid) {
        return on_ground(hips);
    }
    const auto across = [&](Role left, Role right) {
        return normalized(model[(*rig.humanoid)[left]].position - model[(*rig.humanoid)[right]].position,
                          hips);
    };
    return on_ground(mix(across(Role::left_upper_leg, Role::right_upper_leg),
                         across(Role::left_upper_arm, Role::right_upper_arm), 0.4F));
}

}  // namespace

const std::vector<Vec3>& BodyTrack::landmark(Role role) const {
    return landmarks[std::ranges::find(kLandmarkRoles, role) - kLandmarkRoles.begin()];
}

int BodyTrack::frames_for(float adult_s) const {
    const float tempo = std::clamp(std::sqrt(leg_m / kAdultLegM), 0.4F, 1.5F);
    return std::max(1, static_cast<int>(std::lround(adult_s * tempo * fps)));
}

BodyTrack track_body(const Rig& rig, const Clip& clip) {
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    const std::vector<int> landmarks = landmark_joints(rig);
    std::vector<std::array<SolePoint, 2>> soles;
    soles.reserve(rig.legs.size());
    for (const Leg& leg : rig.legs) {
        soles.push_back(sole_points(rig, leg, reference));
    }
    BodyTrack body{.fps = clip.fps, .leg_m = std::max(rig.leg_length_m, 1e-3F)};
    body.feet.resize(soles.size());
    body.landmarks.resize(landmarks.size());
    Pose model(reference.size());
    float facing = 0;
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        local_to_model(rig.skeleton, clip.frame(frame), model);
        const Quat turn = model[rig.pelvis].rotation * inverse(reference[rig.pelvis].rotation);
        body.pelvis.push_back({turn, model[rig.pelvis].position});
        // A body on its side faces nowhere, and keeps the facing that it had.
        if (const Vec2 left = leftwards(rig, model, turn); length(left) > 0.3F) {
            facing += wrap_angle(heading_of(-left_of(left)) - facing);
        }
        body.facing.push_back(facing);
        for (std::size_t leg = 0; leg < soles.size(); ++leg) {
            body.feet[leg].points[0].push_back(soles[leg][0].at(model));
            body.feet[leg].points[1].push_back(soles[leg][1].at(model));
        }
        for (std::size_t index = 0; index < landmarks.size(); ++index) {
            body.landmarks[index].push_back(model[landmarks[index]].position);
        }
    }
    return body;
}

std::vector<Vec2> sole_velocities(const FootTrack& foot, const BodyTrack& body) {
    const std::vector<Vec3> heel = rates(foot.points[0], body.fps);
    const std::vector<Vec3> ball = rates(foot.points[1], body.fps);
    std::vector<Vec2> velocities(heel.size());
    for (std::size_t frame = 0; frame < heel.size(); ++frame) {
        const float heel_above = (foot.points[0][frame].y - foot.points[1][frame].y) / body.leg_m;
        velocities[frame] = on_ground(mix(heel[frame], ball[frame], smoothstep(-0.02F, 0.02F, heel_above)));
    }
    return velocities;
}

std::vector<float> clearances(const FootTrack& foot, const BodyTrack& body) {
    std::vector<float> heights(body.frame_count());
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        heights[frame] = foot.height(frame);
    }
    const float floor = percentile(heights, 0.08F);
    const float band = std::max(0.15F * (percentile(heights, 0.95F) - floor), 0.02F * body.leg_m);
    for (float& height : heights) {
        height = (height - floor) / band;
    }
    return heights;
}

void move_body(BodyTrack& body, const std::vector<Transform>& moves) {
    const auto move_track = [&](std::vector<Vec3>& track) {
        for (std::size_t frame = 0; frame < track.size(); ++frame) {
            track[frame] = moves[frame] * track[frame];
        }
    };
    float turn = 0;
    for (int frame = 0; frame < body.frame_count(); ++frame) {
        body.pelvis[frame] = moves[frame] * body.pelvis[frame];
        turn += wrap_angle(twist_angle(moves[frame].rotation, kUp) - turn);
        body.facing[frame] += turn;
    }
    for (FootTrack& foot : body.feet) {
        std::ranges::for_each(foot.points, move_track);
    }
    std::ranges::for_each(body.landmarks, move_track);
}

void move_pose(const Skeleton& skeleton, const Transform& move, PoseSpan local) {
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        if (skeleton.parents[joint] == kNoJoint) {
            local[joint] = move * local[joint];
        }
    }
}

}  // namespace throng::clips

#include <fmt/core.h>

#include "engine/analysis/rig/body_measures.h"
#include "engine/analysis/rig/generic_rig.h"
#include "engine/analysis/rig/humanoid_map.h"
#include "engine/analysis/rig/place_shape.h"
#include "engine/analysis/rig/rig_analysis.h"

namespace throng {
namespace {

/// The sizes in metres that a kind of thing may have.
struct Sizes {
    float least;
    float usual;
    float most;

    bool allows(float size) const { return size >= least && size <= most; }
};

constexpr Sizes kPerson{0.9F, 1.75F, 2.3F};
constexpr Sizes kAdult{1.4F, 1.75F, 2.05F};
constexpr Sizes kThing{0.05F, 1, 12};
constexpr Sizes kLikelyThing{0.15F, 1, 12};
constexpr Sizes kPlace{12, 60, 2000};

/// Metres, centimetres, millimetres and inches.
constexpr std::array kCommonUnits{1.0F, 0.01F, 0.001F, 0.0254F};
/// The unit of Acclaim skeletons (inches over 0.45), decimetres and feet.
constexpr std::array kRareUnits{0.0254F / 0.45F, 0.1F, 0.3048F};

std::optional<float> first_unit_within(std::span<const float> units, float size, const Sizes& sizes) {
    const auto found =
        std::find_if(units.begin(), units.end(), [&](float unit) { return sizes.allows(size * unit); });
    return found == units.end() ? std::nullopt : std::optional(*found);
}

/// Settles the unit and the resizing for something of a size in the file's units.
Normalisation find_scale(Asset& asset, float size, bool is_person) {
    const std::optional<float> declared = asset.declared_unit_m;
    const Sizes& sizes = is_person ? kPerson : kThing;
    if (size <= 0 || (declared && sizes.allows(size * *declared))) {
        return {declared.value_or(1)};
    }
    if (const auto unit = first_unit_within(kCommonUnits, size, is_person ? kPerson : kLikelyThing)) {
        return {*unit};
    }
    if (!declared) {
        return {first_unit_within(kRareUnits, size, kAdult).value_or(sizes.usual / size)};
    }
    const float size_m = size * *declared;
    asset.warnings.push_back(fmt::format("It was {:.3g} m {}, so it has been scaled to {:.3g} m.", size_m,
                                         is_person ? "tall" : "across", sizes.usual));
    return {*declared, sizes.usual / size_m};
}

/// A level keeps its size, which no prop could have. For a prop, the user is told if its file was not
/// believed.
Normalisation find_model_scale(Asset& asset, float size) {
    const float declared = asset.declared_unit_m.value_or(1);
    if (size * declared > kPlace.least && is_shaped_like_a_place(asset.model)) {
        return {kPlace.allows(size * declared)
                    ? declared
                    : first_unit_within(kCommonUnits, size, kPlace).value_or(declared)};
    }
    const Normalisation found = find_scale(asset, size, false);
    if (asset.declared_unit_m && found.unit_m != declared) {
        asset.warnings.push_back(
            fmt::format("It was {:.3g} m across, so it is taken for a prop of {:.3g} m. For its first size "
                        "in a scene, scale it by {:g}.",
                        size * declared, size * found.unit_m, declared / found.unit_m));
    }
    return found;
}

/// The longest side of the box around the meshes, or around the joints where there are none.
float longest_side(const Asset& asset) {
    std::vector<Vec3> points;
    for (const Mesh& mesh : asset.model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            points.push_back(vertex.position);
        }
    }
    if (points.empty()) {
        for (const Transform& joint : model_pose(asset.skeleton, asset.skeleton.rest)) {
            points.push_back(joint.position);
        }
    }
    float longest = 0;
    for (const Vec3 axis : {kLeft, kUp, kForward}) {
        const auto [low, high] = std::minmax_element(
            points.begin(), points.end(), [axis](Vec3 a, Vec3 b) { return dot(a, axis) < dot(b, axis); });
        longest = std::max(longest, points.empty() ? 0 : dot(*high - *low, axis));
    }
    return longest;
}

/// How well the clips stand on a floor through the origin that is square to an axis.
float floor_fit(const Evidence& evidence, const HumanoidMap& map, Vec3 up, float stature) {
    std::vector<float> lows;
    float upright = 0;
    for (const Pose& frame : evidence.frames) {
        float low = HUGE_VALF;
        for (int index = 0; index < kRoleCount; ++index) {
            if (map.has(role_at(index))) {
                low = std::min(low, dot(frame[map[role_at(index)]].position, up) / stature);
            }
        }
        lows.push_back(low);
        upright += std::max(dot(normalized(trunk_of(map, frame)), up), 0.0F) /
                   static_cast<float>(evidence.frames.size());
    }
    const auto touching =
        std::count_if(lows.begin(), lows.end(), [](float low) { return low > -0.04F && low < 0.12F; });
    // Only someone upright climbs: anyone else whose lowest point wanders is walking along this axis.
    const float wander = saturate(2 * (percentile(lows, 0.9F) - percentile(lows, 0.1F)));
    return 1.2F * static_cast<float>(touching) / static_cast<float>(lows.size()) + 0.6F * upright -
           wander * (1 - upright);
}

/// The trunk shows which way is up, unless the floor says that the body lies or stands on its hands.
Vec3 clips_up(const Evidence& evidence, const HumanoidMap& map, std::optional<Vec3> rest_up) {
    Vec3 trunk;
    for (const Pose& frame : evidence.frames) {
        trunk += normalized(trunk_of(map, frame));
    }
    const float stature = stature_from_bones(evidence, map);
    Vec3 best = kUp;
    float most = -HUGE_VALF;
    for (const Vec3 up : {kUp, rest_up.value_or(kUp), kForward, nearest_axis(trunk)}) {
        const bool is_expected = up == kUp || up == rest_up || up == nearest_axis(trunk);
        const float score = floor_fit(evidence, map, up, stature) + (up == kUp ? 0.3F : 0) +
                            (up == rest_up.value_or(kUp) ? 0.35F : 0) - (is_expected ? 0 : 0.2F);
        if (score > most) {
            most = score;
            best = up;
        }
    }
    return best;
}

Quat turn_upright(Vec3 up) {
    return up == -kUp ? Quat{0, 0, 1, 0} : rotation_between(up, kUp);
}

void convert(const Skeleton& skeleton, PoseSpan local, Quat turn, float scale) {
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        local[joint].position = local[joint].position * scale;
        if (skeleton.parents[joint] == kNoJoint) {
            local[joint] = Transform{turn, {}} * local[joint];
        }
    }
}

/// The file's axes and the size of what it shows, in its own units.
struct Survey {
    Vec3 rest_up = kUp;
    Vec3 clips_up = kUp;
    float size = 0;
    bool is_person = false;
};

Survey survey(const Asset& asset) {
    if (asset.skeleton.size() == 0) {
        return {.size = longest_side(asset)};
    }
    const Evidence evidence(asset, kShapeFrames);
    const HumanoidMap map = find_roles(evidence);
    if (!is_complete(map)) {
        const Vec3 up = generic_up(evidence);
        return {up, up, longest_side(asset)};
    }
    std::optional<Vec3> rest_up;
    if (is_standing(map, evidence.rest)) {
        rest_up = nearest_axis(trunk_of(map, evidence.rest));
    }
    Survey found{.size = stature_from_bones(evidence, map), .is_person = true};
    found.clips_up = evidence.has_clips ? clips_up(evidence, map, rest_up) : rest_up.value_or(kUp);
    found.rest_up = rest_up.value_or(found.clips_up);
    if (evidence.has_skin && rest_up) {
        Pose upright = evidence.rest;
        for (Transform& joint : upright) {
            joint = Transform{turn_upright(found.rest_up), {}} * joint;
        }
        const BodyMeasures measures = measure_body(evidence, map, upright);
        found.size = measures.crown - measures.sole;
    }
    return found;
}

}  // namespace

Normalisation normalise(Asset& asset) {
    const Survey found = survey(asset);
    Normalisation done = asset.skeleton.size() == 0 ? find_model_scale(asset, found.size)
                                                    : find_scale(asset, found.size, found.is_person);
    const float scale = done.unit_m * done.resized_by;
    const Quat rest_turn = turn_upright(found.rest_up);
    done.turned_by = turn_upright(found.clips_up);

    convert(asset.skeleton, asset.skeleton.rest, rest_turn, scale);
    for (Mesh& mesh : asset.model.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.position = rest_turn * vertex.position * scale;
            vertex.normal = rest_turn * vertex.normal;
        }
    }
    for (Clip& clip : asset.clips) {
        for (int frame = 0; frame < clip.frame_count(); ++frame) {
            convert(asset.skeleton, clip.frame(frame), done.turned_by, scale);
        }
    }
    return done;
}

}  // namespace throng

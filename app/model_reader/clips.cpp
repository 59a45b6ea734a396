#include "app/model_reader/clips.h"

#include <fmt/core.h>

#include "app/model_reader/timing.h"
#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

/// Whether it is what a tool calls a take or a layer that nobody named.
bool says_nothing(std::string_view name) {
    constexpr std::array<std::string_view, 14> kDefaults{
        "",          "mixamo.com", "take",      "default take", "unreal take",    "anim",  "animation",
        "animstack", "layer",      "baselayer", "base layer",   "armatureaction", "scene", "combinedanim"};
    const std::string stem = ascii_lower(name.substr(0, name.find_last_not_of("0123456789._- ") + 1));
    const bool is_number = stem.empty() && !name.empty();
    return !is_number && std::find(kDefaults.begin(), kDefaults.end(), stem) != kDefaults.end();
}

/// Blender writes "object|take", and after a round trip "object|object|take|layer".
std::string clip_name(std::string_view name, const std::string& fallback) {
    const std::size_t first_bar = name.find('|');
    const std::string_view object = first_bar == std::string_view::npos ? "" : name.substr(0, first_bar);
    while (!name.empty()) {
        const std::size_t start = name.rfind('|') + 1;
        if (const std::string_view part = name.substr(start); part != object && !says_nothing(part)) {
            return printable(part);
        }
        name = name.substr(0, start == 0 ? 0 : start - 1);
    }
    return fallback;
}

struct Parts {
    Point scale;
    Rotation rotation;
    Point position;

    /// Assimp's own constructor would scale after rotating.
    Affine matrix() const {
        return Affine(Point(1), rotation, position) * Affine(scale, Rotation(), Point());
    }

    void set(Property property, const Track::Value& value) {
        // Scaling to nothing hides a bone, and would lose its axes.
        const auto visible = [](double factor) { return std::abs(factor) < 1e-6 ? 1e-6 : factor; };
        if (property == Property::rotation) {
            rotation = Rotation(value[3], value[0], value[1], value[2]).Normalize();
        } else if (property == Property::position) {
            position = {value[0], value[1], value[2]};
        } else {
            scale = {visible(value[0]), visible(value[1]), visible(value[2])};
        }
    }
};

/// The nodes' model matrices at any time of one animation.
class Player {
public:
    Player(const Scene& scene, const Animation& animation)
        : scene_(scene),
          tracks_(scene.nodes.size()),
          parts_(scene.nodes.size()),
          matrices_(scene.nodes.size()) {
        for (const Track& track : animation.tracks) {
            tracks_[track.node].push_back(&track);
            Parts& parts = parts_[track.node];
            const Node& node = scene.nodes[track.node];
            node.local.Decompose(parts.scale, parts.rotation, parts.position);
            if (node.scale) {
                parts.scale = *node.scale;
                parts.rotation = Rotation(aiMatrix3x3t<double>(
                    rigid_part(node.local * inverted(Affine(parts.scale, Rotation(), Point())))));
            }
        }
    }

    const std::vector<Affine>& at(double time) {
        for (int index = 0; index < scene_.node_count(); ++index) {
            const Node& node = scene_.nodes[index];
            Parts& parts = parts_[index];
            for (const Track* track : tracks_[index]) {
                parts.set(track->property, track->at(time));
            }
            const Affine local = tracks_[index].empty() ? node.local : parts.matrix();
            matrices_[index] = node.parent == kNoNode ? local : matrices_[node.parent] * local;
        }
        return matrices_;
    }

private:
    const Scene& scene_;
    std::vector<std::vector<const Track*>> tracks_;
    std::vector<Parts> parts_;
    std::vector<Affine> matrices_;
};

/// Keeps rotations on one side of the sphere, and takes rounding noise out of tracks that stand still.
void tidy_track(Clip& clip, int joint) {
    const Transform first = clip.keys[joint];
    bool moves = false;
    bool turns = false;
    for (int frame = 1; frame < clip.frame_count(); ++frame) {
        Transform& key = clip.frame(frame)[joint];
        key.rotation = nearest(key.rotation, clip.frame(frame - 1)[joint].rotation);
        const Quat turn = inverse(first.rotation) * key.rotation;
        turns = turns || !(length(Vec3{turn.x, turn.y, turn.z}) <= 2e-6F);
        moves = moves || !(distance(key.position, first.position) <= 2e-6F * length(first.position));
    }
    for (int frame = 1; frame < clip.frame_count(); ++frame) {
        Transform& key = clip.frame(frame)[joint];
        key = {turns ? key.rotation : first.rotation, moves ? key.position : first.position};
    }
}

Clip sample(const Scene& scene, const Rigging& rigging, const Animation& animation, const Timing& timing) {
    Clip clip{{}, static_cast<float>(timing.fps), rigging.skeleton.size(), {}};
    clip.keys.resize(static_cast<std::size_t>(timing.frames) * clip.joint_count);
    Player player(scene, animation);
    std::vector<double> scales;
    for (int frame = 0; frame < timing.frames; ++frame) {
        const std::vector<Affine>& matrices = player.at(timing.start_s + frame / timing.fps);
        rigging.pose_from(matrices, clip.frame(frame));
        scales.push_back(scale_of(matrices[rigging.nodes[0]]));
    }
    // A clip that keys the whole rig to another size is brought to the size of the rest pose.
    const auto median = scales.begin() + std::ssize(scales) / 2;
    std::nth_element(scales.begin(), median, scales.end());
    const auto resize = static_cast<float>(scale_of(rigging.rest[rigging.nodes[0]]) / *median);
    if (std::isnormal(resize) && std::abs(resize - 1) > 1e-3F) {
        for (Transform& key : clip.keys) {
            key.position = key.position * resize;
        }
    }
    for (int joint = 0; joint < clip.joint_count; ++joint) {
        tidy_track(clip, joint);
    }
    return clip;
}

}  // namespace

void add_clips(const Scene& scene, const Rigging& rigging, Asset& asset) {
    std::vector<bool> moves_joints(scene.nodes.size());
    for (int node : rigging.nodes) {
        for (; node != kNoNode && !moves_joints[node]; node = scene.nodes[node].parent) {
            moves_joints[node] = true;
        }
    }
    const std::vector<Timing> timings = find_timings(scene);
    UniqueNames names;
    std::size_t keys = 0;
    for (std::size_t index = 0; index < timings.size(); ++index) {
        const Animation& animation = scene.animations[index];
        if (std::none_of(animation.tracks.begin(), animation.tracks.end(),
                         [&](const Track& track) { return moves_joints[track.node]; })) {
            continue;
        }
        keys += timings[index].frames * rigging.nodes.size();
        if (keys > kMaxKeys) {
            throw Refusal(
                fmt::format("The clips have more than the limit of {} keys (joints times frames).", kMaxKeys),
                "Export fewer or shorter clips in each file.");
        }
        asset.clips.push_back(sample(scene, rigging, animation, timings[index]));
        asset.clips.back().name = names.claim(clip_name(animation.name, asset.name));
    }
}

}  // namespace throng::model_reader

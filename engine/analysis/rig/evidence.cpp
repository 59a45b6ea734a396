#include "engine/analysis/rig/evidence.h"

namespace throng {
namespace {

std::vector<Pose> sample_frames(const Asset& asset, int most) {
    std::vector<PoseView> all;
    for (const Clip& clip : asset.clips) {
        for (int frame = 0; frame < clip.frame_count(); ++frame) {
            all.push_back(clip.frame(frame));
        }
    }
    const std::size_t count = std::min(all.size(), static_cast<std::size_t>(most));
    std::vector<Pose> frames;
    for (std::size_t index = 0; index < count; ++index) {
        frames.push_back(model_pose(asset.skeleton, all[(2 * index + 1) * all.size() / (2 * count)]));
    }
    return frames;
}

std::vector<float> skin_shares(const Asset& asset) {
    std::vector<float> shares(asset.skeleton.size());
    float total = 0;
    for (const Mesh& mesh : asset.model.meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
                shares[vertex.joints[slot]] += vertex.weights[slot];
            }
        }
        total += static_cast<float>(mesh.vertices.size());
    }
    for (float& share : shares) {
        share /= std::max(total, 1.0F);
    }
    return shares;
}

bool turns_on_parent(const Evidence& evidence, int joint) {
    const int parent = evidence.skeleton.parents[joint];
    const auto local = [&](const Pose& pose) {
        return inverse(pose[parent].rotation) * pose[joint].rotation;
    };
    return parent == kNoJoint ||
           std::any_of(evidence.frames.begin(), evidence.frames.end(), [&](const Pose& frame) {
               return angle_between(local(frame), local(evidence.rest)) > radians(1);
           });
}

}  // namespace

Evidence::Evidence(const Asset& asset, int most_frames)
    : skeleton(asset.skeleton),
      model(asset.model),
      rest(model_pose(skeleton, skeleton.rest)),
      frames(sample_frames(asset, most_frames)),
      has_clips(!frames.empty()),
      children(skeleton.size()),
      depth(skeleton.size()),
      skin(skin_shares(asset)),
      skin_below(skin),
      bone(skeleton.size()),
      reach(skeleton.size()),
      is_end(skeleton.size()) {
    if (!has_clips) {
        frames.push_back(rest);
    }
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        has_skin = has_skin || skin[joint] > 0;
        if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
            children[parent].push_back(joint);
            depth[joint] = depth[parent] + 1;
            bone[joint] = span(parent, joint);
        }
    }
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        is_end[joint] = children[joint].empty() && skin[joint] == 0 && !turns_on_parent(*this, joint);
        if (const int parent = skeleton.parents[joint]; parent != kNoJoint) {
            skin_below[parent] += skin_below[joint];
            reach[parent] = std::max(reach[parent], reach[joint] + bone[joint]);
        }
    }
}

int Evidence::common_ancestor(int a, int b) const {
    while (a != b) {
        int& later = a > b ? a : b;
        later = skeleton.parents[later];
    }
    return a;
}

float Evidence::span(int a, int b) const {
    return median([a, b](const Pose& pose) { return distance(pose[a].position, pose[b].position); });
}

float surprise(float ratio, float typical, float log_spread) {
    return std::log1p(square(std::log(std::max(ratio, 0.01F) / typical) / log_spread));
}

Vec3 nearest_axis(Vec3 direction) {
    return *std::max_element(kAxes.begin(), kAxes.end(),
                             [direction](Vec3 a, Vec3 b) { return dot(a, direction) < dot(b, direction); });
}

}  // namespace throng

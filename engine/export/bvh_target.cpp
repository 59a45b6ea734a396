// Each clip as a BVH file on its character's skeleton, in centimetres.
#include <fmt/format.h>

#include "engine/export/gltf/glb.h"
#include "engine/export/kit/kit.h"
#include "engine/export/names.h"
#include "engine/export/targets.h"
#include "engine/import/text.h"

namespace throng {
namespace {

constexpr float kCentimetres = 100;
constexpr float kStillWithinM = 1e-5F;

/// Degrees about Z, X and Y, for the rotation Z * X * Y. Of the triples that give it, the nearest to `last`.
std::array<double, 3> zxy_degrees(Quat rotation, const std::array<double, 3>& last) {
    const double size =
        std::hypot(std::hypot<double>(rotation.x, rotation.y), std::hypot<double>(rotation.z, rotation.w));
    const double x = rotation.x / size;
    const double y = rotation.y / size;
    const double z = rotation.z / size;
    const double w = rotation.w / size;
    // Half the sum and half the difference of the outer angles stay exact at the poles.
    const double sum = std::atan2(z + y, w + x);
    const double difference = std::atan2(z - y, w - x);
    const double middle =
        2 * std::atan2(std::hypot(w + x, z + y), std::hypot(w - x, z - y)) - std::numbers::pi / 2;
    constexpr double kDegrees = 180 / std::numbers::pi;
    const std::array first{(sum + difference) * kDegrees, middle * kDegrees, (sum - difference) * kDegrees};
    std::array ways{first, std::array{first[0] + 180, 180 - first[1], first[2] + 180}};
    std::array<double, 2> costs{};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double change = std::remainder(ways[way][axis] - last[axis], 360.0);
            ways[way][axis] = last[axis] + change;
            costs[way] += std::abs(change);
        }
    }
    return ways[costs[1] < costs[0] ? 1 : 0];
}

std::string bvh_vector(Vec3 metres) {
    const Vec3 at = metres * kCentimetres;
    return fmt::format("{:.4f} {:.4f} {:.4f}", at.x, at.y, at.z);
}

/// BVH has no rotations at rest, so each joint's axes are the model's in the reference pose.
class BvhWriter {
public:
    BvhWriter(const Kit& kit, Export& made) : skeleton_(kit.character->rig.skeleton) {
        reference_ = model_pose(skeleton_, kit.character->rig.reference_pose);
        const bool has_one_root =
            std::count(skeleton_.parents.begin(), skeleton_.parents.end(), kNoJoint) == 1;
        if (!has_one_root) {
            joints_.push_back({kNoJoint, kNoJoint, root_joint_name(skeleton_), {}, true});
        }
        add_children(kNoJoint, has_one_root ? kNoJoint : 0, made);
        for (const KitClip& clip : kit.clips) {
            for (int frame = 0; frame < clip.motion.frame_count(); ++frame) {
                const Pose pose = local_pose(clip.motion, frame);
                for (std::size_t index = 0; index < pose.size(); ++index) {
                    BvhJoint& joint = joints_[index];
                    joint.moves = joint.moves || distance(pose[index].position, joint.offset) > kStillWithinM;
                }
            }
        }
    }

    std::string text(const Motion& motion) const {
        std::string text =
            "HIERARCHY\n" + hierarchy(0, "", offsets_for(motion)) +
            fmt::format("MOTION\nFrames: {}\nFrame Time: {:.8f}\n", motion.frame_count(), 1.0 / kTickHz);
        std::vector<std::array<double, 3>> angles(joints_.size());
        for (int frame = 0; frame < motion.frame_count(); ++frame) {
            const Pose pose = local_pose(motion, frame);
            for (std::size_t index = 0; index < pose.size(); ++index) {
                text += joints_[index].moves ? bvh_vector(pose[index].position) + ' ' : "";
                angles[index] = zxy_degrees(pose[index].rotation, angles[index]);
                fmt::format_to(std::back_inserter(text), "{:.4f} ", fmt::join(angles[index], " "));
            }
            text.back() = '\n';
        }
        return text;
    }

private:
    /// In the file's order.
    struct BvhJoint {
        int joint = kNoJoint;   ///< Of the skeleton; none for a root that stands above several.
        int parent = kNoJoint;  ///< Of this list.
        std::string name;
        Vec3 offset;
        bool moves = false;
    };

    void add_children(int joint, int parent, Export& made) {
        for (int child = 0; child < skeleton_.size(); ++child) {
            if (skeleton_.parents[child] == joint) {
                std::string name = printable(skeleton_.names[child]);
                std::replace_if(
                    name.begin(), name.end(), [](char c) { return c == ' ' || c == '{' || c == '}'; }, '_');
                if (name != skeleton_.names[child]) {
                    made.report(
                        "BVH cannot have spaces or braces in joint names, so they became underscores.");
                }
                // Readers differ on whether a root's position adds to its offset.
                const Vec3 from = joint == kNoJoint ? Vec3() : reference_[joint].position;
                const Vec3 offset = parent == kNoJoint ? Vec3() : reference_[child].position - from;
                joints_.push_back({child, parent, names_.claim(name), offset, parent == kNoJoint});
                add_children(child, static_cast<int>(joints_.size()) - 1, made);
            }
        }
    }

    Pose local_pose(const Motion& motion, int frame) const {
        const Pose model = model_pose(skeleton_, motion.poses.frame(frame));
        const auto in_world = [&](int joint) {
            const Transform root = to_transform(motion.root[frame]);
            return joint == kNoJoint ? root
                                     : root * model[joint] * Transform{inverse(reference_[joint].rotation)};
        };
        Pose pose;
        for (const BvhJoint& joint : joints_) {
            const Transform above =
                joint.parent == kNoJoint ? Transform() : in_world(joints_[joint.parent].joint);
            pose.push_back(inverse(above) * in_world(joint.joint));
        }
        return pose;
    }

    /// Readers take positions that stay near 0 as moves from the OFFSET, so such a joint gets one as small.
    std::vector<Vec3> offsets_for(const Motion& motion) const {
        std::vector<float> farthest(joints_.size());
        for (int frame = 0; frame < motion.frame_count(); ++frame) {
            const Pose pose = local_pose(motion, frame);
            for (std::size_t index = 0; index < pose.size(); ++index) {
                farthest[index] = std::max(farthest[index], length(pose[index].position));
            }
        }
        const Pose first = local_pose(motion, 0);
        std::vector<Vec3> offsets(joints_.size());
        for (std::size_t index = 0; index < offsets.size(); ++index) {
            const BvhJoint& joint = joints_[index];
            const bool is_ambiguous = joint.moves && farthest[index] < 0.25F * length(joint.offset);
            offsets[index] = is_ambiguous ? first[index].position : joint.offset;
        }
        return offsets;
    }

    std::string hierarchy(int index, const std::string& indent, std::span<const Vec3> offsets) const {
        const BvhJoint& joint = joints_[index];
        std::string children;
        for (int child = index + 1; child < std::ssize(joints_); ++child) {
            children += joints_[child].parent == index ? hierarchy(child, indent + '\t', offsets) : "";
        }
        if (children.empty()) {
            children = fmt::format("{0}\tEnd Site\n{0}\t{{\n{0}\t\tOFFSET {1}\n{0}\t}}\n", indent,
                                   bvh_vector(joint.offset * 0.25F));
        }
        return fmt::format(
            "{0}{1} {2}\n{0}{{\n{0}\tOFFSET {3}\n{0}\tCHANNELS {4} Zrotation Xrotation Yrotation\n{5}{0}}}\n",
            indent, index == 0 ? "ROOT" : "JOINT", joint.name, bvh_vector(offsets[index]),
            joint.moves ? "6 Xposition Yposition Zposition" : "3", children);
    }

    const Skeleton& skeleton_;
    Pose reference_;
    std::vector<BvhJoint> joints_;
    UniqueNames names_;
};

}  // namespace

Result<Export> export_bvh(const ExportJob& job) {
    Export made{
        .instructions =
            "Each character has a folder with its cleaned clips, on its own skeleton. They are in "
            "centimetres, with +Y up, at 60 frames a second, and start at the origin facing +Z. With "
            "every rotation at 0 a humanoid is in a T-pose. A loop's last frame repeats its first pose.\n"};
    for (const Kit& kit : make_kits(job, {clip_file_name, false}, made)) {
        const BvhWriter writer(kit, made);
        const std::size_t first = made.files.size();
        made.files.resize(first + kit.clips.size());
        job.parallel.for_each(static_cast<int>(kit.clips.size()), 1, [&](int index) {
            const KitClip& clip = kit.clips[index];
            if (!job.cancellation.requested()) {
                made.files[first + index] = {kit.stem + '/' + clip.name + ".bvh", writer.text(clip.motion)};
            }
        });
    }
    made.report(
        "BVH holds only motion: meshes, props, loops, markers, events and graphs are in the glTF export.");
    report_runtime_features(job, made);
    return made;
}

}  // namespace throng

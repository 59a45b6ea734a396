#pragma once

#include <sstream>
#include <string>

#include "engine/animation/clip.h"

namespace throng::test {

/// Writes a joint and those below it, and lists them in the order of their channels.
inline void write_bvh_joint(std::ostream& out, const Skeleton& skeleton, int joint, std::vector<int>& order) {
    const Vec3 offset = skeleton.rest[joint].position * 100;
    out << (order.empty() ? "ROOT " : "JOINT ") << skeleton.names[joint] << "\n{\nOFFSET " << offset.x << ' '
        << offset.y << ' ' << offset.z
        << "\nCHANNELS 6 Xposition Yposition Zposition Yrotation Xrotation Zrotation\n";
    order.push_back(joint);
    for (int child = 0; child < skeleton.size(); ++child) {
        if (skeleton.parents[child] == joint) {
            write_bvh_joint(out, skeleton, child, order);
        }
    }
    out << "}\n";
}

/// A clip of a skeleton with one root, as a BVH file in centimetres.
inline std::string bvh_text(const Skeleton& skeleton, const Clip& clip) {
    std::ostringstream out;
    std::vector<int> order;
    out << "HIERARCHY\n";
    write_bvh_joint(out, skeleton, 0, order);
    out << "MOTION\nFrames: " << clip.frame_count() << "\nFrame Time: " << 1 / clip.fps << '\n';
    for (int frame = 0; frame < clip.frame_count(); ++frame) {
        for (const int joint : order) {
            const auto [rotation, position] = clip.frame(frame)[joint];
            const Vec3 forward = rotation * kForward;
            out << position.x * 100 << ' ' << position.y * 100 << ' ' << position.z * 100 << ' '
                << degrees(std::atan2(forward.x, forward.z)) << ' '
                << degrees(std::asin(std::clamp(-forward.y, -1.0F, 1.0F))) << ' '
                << degrees(std::atan2((rotation * kLeft).y, (rotation * kUp).y)) << ' ';
        }
        out << '\n';
    }
    return out.str();
}

}  // namespace throng::test

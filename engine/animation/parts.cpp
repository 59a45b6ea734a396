#include "engine/animation/parts.h"

namespace throng {
namespace {

int carrying_joint(const Mesh& mesh) {
    int joint = kNoJoint;
    for (const Vertex& vertex : mesh.vertices) {
        const auto heaviest = std::max_element(vertex.weights.begin(), vertex.weights.end());
        const int carrier = vertex.joints[heaviest - vertex.weights.begin()];
        if (*heaviest < 0.999F || (joint != kNoJoint && carrier != joint)) {
            return kNoJoint;
        }
        joint = carrier;
    }
    return joint;
}

}  // namespace

std::vector<Part> list_parts(const Model& model) {
    std::vector<Part> parts;
    for (const Mesh& mesh : model.meshes) {
        const int joint = carrying_joint(mesh);
        const auto known = std::find_if(parts.begin(), parts.end(),
                                        [&](const Part& part) { return part.name == mesh.part; });
        if (known == parts.end()) {
            parts.push_back({mesh.part, joint});
        } else if (known->joint != joint) {
            known->joint = kNoJoint;
        }
    }
    return parts;
}

}  // namespace throng

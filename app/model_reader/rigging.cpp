#include "app/model_reader/rigging.h"

#include <fmt/core.h>

#include "app/model_reader/joints.h"
#include "app/model_reader/rest_pose.h"
#include "engine/import/text.h"

namespace throng::model_reader {

void Rigging::pose_from(const std::vector<Affine>& matrices, PoseSpan local) const {
    std::vector<Affine> rigid(nodes.size());
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        rigid[joint] = rigid_part(matrices[nodes[joint]]);
        local[joint] = relative_transform(parent == kNoJoint ? Affine() : rigid[parent], rigid[joint]);
    }
}

Rigging find_rigging(const Scene& scene) {
    Rigging rigging{{}, choose_joints(scene), {kNoJoint}, rest_matrices(scene)};
    if (rigging.nodes.size() > kMaxJoints) {
        throw Refusal(fmt::format("The skeleton has {} joints, more than the limit of {}.",
                                  rigging.nodes.size(), kMaxJoints),
                      "Export one character, with only the bones that deform it.");
    }
    UniqueNames names;
    for (int node = 1; node < scene.node_count(); ++node) {
        int carrier = rigging.carriers[scene.nodes[node].parent];
        if (std::binary_search(rigging.nodes.begin(), rigging.nodes.end(), node)) {
            const std::string name = printable(scene.nodes[node].name);
            carrier = rigging.skeleton.add(names.claim(name.empty() ? "Joint" : name), carrier, {});
        }
        rigging.carriers.push_back(carrier);
    }
    rigging.pose_from(rigging.rest, rigging.skeleton.rest);
    return rigging;
}

}  // namespace throng::model_reader

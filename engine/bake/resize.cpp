#include "engine/bake/resize.h"

namespace throng {
namespace {

template <typename List>
void scale_positions(List& list, float factor) {
    for (auto& item : list) {
        item.position = item.position * factor;
    }
}

}  // namespace

void resize(Rig& rig, float factor) {
    scale_positions(rig.skeleton.rest, factor);
    scale_positions(rig.reference_pose, factor);
    rig.height_m *= factor;
    rig.leg_length_m *= factor;
}

void resize(Model& model, float factor) {
    for (Mesh& mesh : model.meshes) {
        scale_positions(mesh.vertices, factor);
    }
}

void resize(Motion& motion, float factor) {
    scale_positions(motion.poses.keys, factor);
    scale_positions(motion.root, factor);
}

}  // namespace throng

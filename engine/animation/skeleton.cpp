#include "engine/animation/skeleton.h"

namespace throng {

int Skeleton::add(std::string name, int parent, const Transform& local) {
    names.push_back(std::move(name));
    parents.push_back(parent);
    rest.push_back(local);
    return size() - 1;
}

int Skeleton::find(std::string_view name) const {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? kNoJoint : static_cast<int>(found - names.begin());
}

bool Skeleton::descends_from(int joint, int ancestor) const {
    while (joint > ancestor) {
        joint = parents[joint];
    }
    return joint == ancestor && joint != kNoJoint;
}

void local_to_model(const Skeleton& skeleton, PoseView local, PoseSpan model) {
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const int parent = skeleton.parents[joint];
        model[joint] = parent == kNoJoint ? local[joint] : model[parent] * local[joint];
    }
}

void model_to_local(const Skeleton& skeleton, PoseView model, PoseSpan local) {
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        const int parent = skeleton.parents[joint];
        local[joint] = parent == kNoJoint ? model[joint] : inverse(model[parent]) * model[joint];
    }
}

Pose model_pose(const Skeleton& skeleton, PoseView local) {
    Pose model(local.size());
    local_to_model(skeleton, local, model);
    return model;
}

}  // namespace throng

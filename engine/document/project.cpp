#include "engine/document/project.h"

namespace throng {

Take take_of(const Project& project, const ClipEntry& entry) {
    const Source& source = *find_by_id(project.sources, entry.source);
    const AnalysedAsset& data = *source.data;
    const int take = data.find_take(entry.take);
    return {source, data.body.rig, data.asset->clips[take], data.measures[take]};
}

bool same_joints(const Skeleton& a, const Skeleton& b) {
    return std::is_permutation(a.names.begin(), a.names.end(), b.names.begin(), b.names.end());
}

bool can_play(const Rig& body, const Rig& clip_rig) {
    return body.humanoid ? clip_rig.humanoid.has_value() : same_joints(body.skeleton, clip_rig.skeleton);
}

}  // namespace throng

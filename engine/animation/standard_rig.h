#pragma once

#include "engine/animation/rig.h"

namespace throng {

/// Whether its joints are the roles, in their order: then a joint's axes are the T-pose's.
inline bool is_standard_rig(const Rig& rig) {
    bool standard = rig.skeleton.size() == kRoleCount;
    for (int joint = 0; standard && joint < kRoleCount; ++joint) {
        standard = rig.skeleton.names[joint] == role_info(role_at(joint)).name;
    }
    return standard;
}

}  // namespace throng

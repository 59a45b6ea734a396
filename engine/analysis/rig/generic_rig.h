// Rigs that are no humanoids: animals, machines, anything. Their rest pose is taken as it is.
#pragma once

#include "engine/analysis/rig/evidence.h"
#include "engine/animation/rig.h"

namespace throng {

/// The axis along which the rest pose stands on its legs; +Y if it does so, or has none.
Vec3 generic_up(const Evidence& evidence);

struct GenericBody {
    std::vector<Leg> legs;  ///< As in a rig.
    int pelvis = 0;
    float heading = 0;  ///< Which way the rest pose faces.
};

/// For a rest pose with +Y up.
GenericBody find_generic_body(const Evidence& evidence);

}  // namespace throng

// Settles an asset's units and axes, and finds the body in its skeleton.
#pragma once

#include <map>
#include <string>

#include "engine/animation/rig.h"
#include "engine/import/asset.h"

namespace throng {

/// What `normalise` did.
struct Normalisation {
    float unit_m = 1;      ///< Metres in one of the file's units, as declared or recognised.
    float resized_by = 1;  ///< A further factor that gave an implausible size a plausible one.
    Quat turned_by;        ///< From the file's axes to ours.
    bool operator==(const Normalisation&) const = default;
};

/// Brings skeleton, model and clips to metres and +Y up, and tells of a resizing in the asset's warnings.
Normalisation normalise(Asset& asset);

/// The user's changes to a rig. Joints are named, so that the changes survive a re-import.
struct RigCorrections {
    std::map<Role, std::string> roles;    ///< An empty name leaves the role without a joint.
    std::map<Role, Vec3> rest_rotations;  ///< Rotation vectors in model axes, added to the found T-pose.
    bool operator==(const RigCorrections&) const = default;
};

struct FoundRig {
    Rig rig;
    /// The roles as found and corrected, even where they are too few or out of order for a humanoid.
    HumanoidMap roles;
    std::vector<std::string> warnings;  ///< Whole sentences, such as why corrected roles make no humanoid.
    bool operator==(const FoundRig&) const = default;
};

/// For a normalised asset that has a skeleton.
FoundRig find_rig(const Asset& asset, const RigCorrections& corrections = {});

}  // namespace throng

#pragma once

#include <map>
#include <string>

#include "engine/document/project.h"

namespace throng {

struct LocomotionUse {
    bool used = false;
    std::string reason;  ///< Why not, as a short phrase: "your own clips are used instead".
};

/// Which clips the crowd moves with.
///
/// The user's word decides where there is one. Otherwise a clip must be measured as locomotion and come
/// from the best material that travels: files of clips alone, then clips that came with a character, then
/// the built-in ones. Material that cannot stand still borrows the built-in idle.
std::map<Id, LocomotionUse> locomotion_uses(const Project& project);

}  // namespace throng

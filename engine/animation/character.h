#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/animation/model.h"
#include "engine/animation/retarget.h"
#include "engine/core/id.h"

namespace throng {

/// Parts of which each agent shows one. A choice of a single part shows on every other agent.
using PartChoice = std::vector<std::string>;

/// A body that agents wear.
struct Character {
    Id id;
    std::string name;
    Rig rig;
    std::shared_ptr<const Model> model;  ///< Without hidden parts, with attached props.
    std::vector<PartChoice> part_choices;
    RetargetSettings retarget;
};

/// Whether an agent shows a part. The answer is the same on every run.
bool shows_part(const Character& character, const std::string& part, int agent);

}  // namespace throng

// The built-in character and its clips, all generated.
#pragma once

#include <vector>

#include "engine/analysis/clip/clip_measures.h"
#include "engine/animation/model.h"
#include "engine/animation/rig.h"

namespace throng {

/// A standard rig with an adult's proportions.
Rig mannequin_rig();

/// A skinned body for any rig, with levels of detail: a mannequin for a humanoid, limbs along the bones
/// for a generic one.
Model fit_mannequin(const Rig& rig);

/// A generated clip on `mannequin_rig()`, with what it was made to do.
struct GeneratedClip {
    Clip clip;
    Contacts contacts;
    Travel travel;
};

/// The locomotion.
std::vector<GeneratedClip> generate_built_in_clips(float fps = 30);

/// Sitting, talking, waving, cheering and getting up, on the same rig.
std::vector<Clip> generate_gestures(float fps = 30);

}  // namespace throng

#pragma once

#include <vector>

#include "app/model_reader/scene.h"

namespace throng::model_reader {

/// Evenly spaced frames, from an animation's first key to its last.
struct Timing {
    double start_s = 0;
    double fps = 30;
    int frames = 1;
};

/// For each animation, the rate at which it was keyed or baked. Sparse keys get the rate of the rest of
/// the file, or a common one that has a frame on every key.
std::vector<Timing> find_timings(const Scene& scene);

}  // namespace throng::model_reader

#include "engine/animation/style/variation.h"

#include "engine/core/random.h"

namespace throng {
namespace {

constexpr std::uint64_t kPhysiqueStream = 1;
constexpr float kMostScaleChange = 0.14F;
constexpr float kMostBuildChange = 0.25F;
constexpr float kMostPaceChange = 0.2F;

/// From -1 to 1, and mostly near 0, as people's measures are.
float middling(Random& random) {
    const float first = random.uniform();
    return first - random.uniform();
}

}  // namespace

Physique physique_of(std::uint64_t identity, float variation) {
    Random random(identity, kPhysiqueStream);
    Physique physique;
    physique.scale += variation * kMostScaleChange * middling(random);
    physique.build += variation * kMostBuildChange * middling(random);
    physique.pace += variation * kMostPaceChange * middling(random);
    physique.colour += variation * random.uniform(-1, 1);
    return physique;
}

}  // namespace throng

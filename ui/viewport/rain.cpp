#include "ui/viewport/rain.h"

#include "engine/core/random.h"

namespace throng {

void add_rain(Decals& decals, const Scenery& scenery, const ShadeMap& shade, const OrbitCamera& camera,
              const Projection& projection, double time_s) {
    constexpr float kMostDrops = 900;
    constexpr Rgba kRainColor = 0xFFE4ECF7;
    // The drops fill a box that repeats through the world, so that they stay put as the camera pans.
    const float side_m = std::exp2(std::round(std::log2(std::clamp(camera.distance_m, 10.0F, 60.0F))));
    const Vec3 middle = camera.eye() + camera.forward() * (0.6F * side_m);
    const auto near_middle = [&](float share, float centre) {
        return centre + std::remainder(share * side_m - centre, side_m);
    };
    const Vec3 fall = -normalized(mix(kSun, kUp, 0.7F));
    Random random(1);
    for (int drop = 0; drop < static_cast<int>(kMostDrops * scenery.rain); ++drop) {
        const Vec3 start{random.uniform(), random.uniform(), random.uniform()};
        const auto share = [&](float from, float way) {
            return static_cast<float>(std::fmod(from + way * time_s * 0.6, 1.0));
        };
        const Vec3 head{near_middle(share(start.x, fall.x), middle.x),
                        near_middle(share(start.y, fall.y), middle.y),
                        near_middle(share(start.z, fall.z), middle.z)};
        if (head.y > 0 && projection.depth(head) > 0.1F * side_m && projection.sees(head, 0) &&
            shade.sunlight_at(head) > 0.5F) {
            decals.push_back({head - fall * (0.022F * side_m), head, 0.6F / projection.pixels_per_metre(head),
                              with_alpha(kRainColor, 0.42F), normalized(camera.eye() - head)});
        }
    }
}

}  // namespace throng

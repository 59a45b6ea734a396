#include "engine/animation/style/noise.h"

#include "engine/core/random.h"

namespace throng {
namespace {

constexpr float kRunSeconds = 4;
constexpr float kRunFadeSeconds = 1.25F;
constexpr float kLatestRunStart = 400;  ///< Many times any table's length, so starts are spread evenly.

NoiseDraw run_at(std::uint64_t seed, std::int64_t run, float since_s) {
    Random random(seed, static_cast<std::uint64_t>(run));
    const float start = random.uniform(-kLatestRunStart, kLatestRunStart);
    return {std::abs(start) + since_s, start < 0 ? -1.0F : 1.0F};
}

}  // namespace

float perlin_value(std::span<const NoiseKnot> knots, float share) {
    const int cells = static_cast<int>(knots.size()) - 1;
    const float place = share * static_cast<float>(cells);
    const int cell = std::clamp(static_cast<int>(place), 0, cells - 1);
    const float t = place - static_cast<float>(cell);
    const NoiseKnot& from = knots[cell];
    const NoiseKnot& to = knots[cell + 1];
    return mix(from.value, to.value, t * t * (3 - 2 * t)) +
           t * (1 - t) * (from.slope * (1 - t) - to.slope * t);
}

float octave_value(const Style& style, const NoiseOctave& octave, float time_s) {
    return perlin_value(std::span(style.knots).subspan(octave.first_knot, octave.knot_count),
                        reflected_share(time_s, style.settings.noise_s));
}

NoiseDraws draw_noise(std::uint64_t seed, double time_s, float lead_s) {
    const NoiseDraw fitted{static_cast<float>(time_s), 1};
    if (time_s < lead_s) {
        return {fitted, {}};
    }
    const auto run = static_cast<std::int64_t>((time_s - lead_s) / kRunSeconds);
    const auto since_s = static_cast<float>(time_s - lead_s - static_cast<double>(run) * kRunSeconds);
    NoiseDraw now = run_at(seed, run, since_s);
    if (since_s >= kRunFadeSeconds) {
        return {now, {}};
    }
    NoiseDraw before = run == 0 ? fitted : run_at(seed, run - 1, since_s + kRunSeconds);
    const float share = smoothstep(0, kRunFadeSeconds, since_s);
    const float to_unit_power = 1 / std::sqrt(square(share) + square(1 - share));
    now.weight *= share * to_unit_power;
    before.weight *= (1 - share) * to_unit_power;
    return {now, before};
}

float octave_value(const Style& style, const NoiseOctave& octave, const NoiseDraws& draws) {
    return draws[0].weight * octave_value(style, octave, draws[0].time_s) +
           draws[1].weight * octave_value(style, octave, draws[1].time_s);
}

}  // namespace throng

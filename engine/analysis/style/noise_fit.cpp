#include "engine/analysis/style/noise_fit.h"

#include <unsupported/Eigen/FFT>

#include <bit>
#include <numeric>

#include "engine/analysis/style/least_squares.h"
#include "engine/animation/style/noise.h"

namespace throng {
namespace {

constexpr double kKnotRidge = 1e-5;
/// Knots are kept to a millionth, so that files are short.
constexpr double kKnotSteps = 1e6;

float root_mean_square(std::span<const float> signal) {
    return std::sqrt(std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0F) /
                     static_cast<float>(signal.size()));
}

float share_at(std::size_t sample, std::size_t samples) {
    return static_cast<float>(sample) / static_cast<float>(samples - 1);
}

}  // namespace

float representative_hz(std::span<const float> signal) {
    std::vector<float> padded(signal.begin(), signal.end());
    padded.resize(std::bit_ceil(2 * signal.size()));
    std::vector<std::complex<float>> spectrum;
    Eigen::FFT<float>().fwd(spectrum, padded);
    double power = 0;
    double octaves = 0;
    for (std::size_t bin = 1; bin <= padded.size() / 2; ++bin) {
        power += std::norm(spectrum[bin]);
        octaves += std::norm(spectrum[bin]) * std::log2(static_cast<double>(bin));
    }
    return power > 0 ? static_cast<float>(std::exp2(octaves / power) * kNoiseHz /
                                          static_cast<double>(padded.size()))
                     : 0;
}

std::vector<NoiseKnot> fit_perlin_table(std::span<const float> signal, int cells) {
    BandedLeastSquares problem(2 * (cells + 1), 4);
    for (std::size_t sample = 0; sample < signal.size(); ++sample) {
        const double place = static_cast<double>(share_at(sample, signal.size())) * cells;
        const int cell = std::min(static_cast<int>(place), cells - 1);
        const double t = place - cell;
        const double fade = t * t * (3 - 2 * t);
        problem.observe(2 * cell, std::array{1 - fade, t * (1 - t) * (1 - t), fade, -t * t * (1 - t)},
                        signal[sample]);
    }
    const std::vector<double> solution = std::move(problem).solve(kKnotRidge);
    const auto kept = [](double value) {
        return static_cast<float>(std::round(value * kKnotSteps) / kKnotSteps);
    };
    std::vector<NoiseKnot> knots(cells + 1);
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        knots[knot] = {kept(solution[2 * knot]), kept(solution[2 * knot + 1])};
    }
    return knots;
}

std::vector<std::vector<NoiseKnot>> fit_noise_pyramid(std::span<const float> signal) {
    std::vector<std::vector<NoiseKnot>> pyramid;
    std::vector<float> residual(signal.begin(), signal.end());
    const float enough = kNoiseResidual * root_mean_square(signal);
    const float seconds = static_cast<float>(signal.size() - 1) / kNoiseHz;
    // With two numbers to a knot, this many cells meet every sample with ease. The last level has them.
    const int finest = static_cast<int>((2 * signal.size() + 1) / 3);
    int cells = 0;
    for (int level = 0; level < kMostOctaves && cells < finest && root_mean_square(residual) > enough;
         ++level) {
        const int wanted = static_cast<int>(std::lround(representative_hz(residual) * seconds));
        cells =
            std::min(std::max({wanted, cells + cells / 2 + 1, finest >> (kMostOctaves - 1 - level)}), finest);
        pyramid.push_back(fit_perlin_table(residual, cells));
        for (std::size_t sample = 0; sample < residual.size(); ++sample) {
            residual[sample] -= perlin_value(pyramid.back(), share_at(sample, residual.size()));
        }
    }
    return pyramid;
}

}  // namespace throng

#include "engine/animation/style/noise.h"

#include <gtest/gtest.h>

#include <map>

#include "engine/analysis/style/noise_fit.h"
#include "engine/core/random.h"
#include "tests/engine/style/styled_clips.h"
#include "tests/support/folders.h"

namespace throng::test {
namespace {

template <typename Signal>
std::vector<float> sampled(float seconds, const Signal& signal) {
    std::vector<float> samples(1 + std::lround(seconds * kNoiseHz));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index] = signal(static_cast<float>(index) / kNoiseHz);
    }
    return samples;
}

double mean_square(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) {
        sum += square(sample);
    }
    return sum / static_cast<double>(samples.size());
}

/// Each octave brings the residual down, and the last leaves under 5%. Returns that share.
double expect_falling_residual(std::span<const float> signal,
                               std::span<const std::span<const NoiseKnot>> tables) {
    std::vector<float> residual(signal.begin(), signal.end());
    for (const std::span<const NoiseKnot> table : tables) {
        const double before = mean_square(residual);
        for (std::size_t index = 0; index < residual.size(); ++index) {
            residual[index] -=
                perlin_value(table, static_cast<float>(index) / static_cast<float>(residual.size() - 1));
        }
        EXPECT_LT(mean_square(residual), before);
    }
    const double share = std::sqrt(mean_square(residual) / mean_square(signal));
    EXPECT_LT(share, 0.05);
    return share;
}

TEST(NoisePyramid, TheRepresentativeFrequencyOfASineIsItsOwn) {
    for (const float hz : {0.5F, 2.0F, 7.0F}) {
        EXPECT_NEAR(representative_hz(sampled(12, [&](float t) { return std::sin(2 * kPi * hz * t); })), hz,
                    0.05F * hz);
    }
}

TEST(NoisePyramid, LeastSquaresFindsTheTableThatMadeASignal) {
    Random random(3);
    std::vector<NoiseKnot> table(13);
    std::generate(table.begin(), table.end(), [&] {
        return NoiseKnot{random.uniform(-1, 1), random.uniform(-2, 2)};
    });
    const std::vector<NoiseKnot> found =
        fit_perlin_table(sampled(6, [&](float t) { return perlin_value(table, t / 6); }), 12);
    ASSERT_EQ(found.size(), table.size());
    for (std::size_t knot = 0; knot < table.size(); ++knot) {
        EXPECT_NEAR(found[knot].value, table[knot].value, 2e-3);
        EXPECT_NEAR(found[knot].slope, table[knot].slope, 2e-2);
    }
}

TEST(NoisePyramid, FitsAnySignalEvenWhiteNoise) {
    Random random(5);
    for (int round = 0; round < 40; ++round) {
        const float memory = random.uniform() < 0.25F ? 0 : random.uniform();
        float value = 0;
        const std::vector<float> signal = sampled(random.uniform(0.04F, kMostNoiseSeconds), [&](float) {
            return value = memory * value + random.uniform(-0.1F, 0.1F);
        });
        const std::vector<std::vector<NoiseKnot>> pyramid = fit_noise_pyramid(signal);
        EXPECT_LE(pyramid.size(), kMostOctaves);
        expect_falling_residual(signal,
                                std::vector<std::span<const NoiseKnot>>(pyramid.begin(), pyramid.end()));
    }
    EXPECT_TRUE(fit_noise_pyramid(std::vector<float>(100)).empty());
}

TEST(NoisePyramid, GoesOnWithoutALeapOrARepeatAndEachSeedInItsOwnWay) {
    Style style{.settings = {.noise_s = 5}};
    style.knots =
        fit_perlin_table(sampled(5, [](float t) { return std::sin(3 * t) + std::sin(1.3F * t); }), 8);
    const NoiseOctave octave{0, 0, 0, 9};
    const auto played = [&](std::uint64_t seed, double from_s) {
        return sampled(60,
                       [&](float t) { return octave_value(style, octave, draw_noise(seed, from_s + t, 5)); });
    };
    const std::vector<float> first = played(1, 0);
    EXPECT_FLOAT_EQ(first[kNoiseHz], octave_value(style, octave, 1.0F));
    for (const std::vector<float>& other : {played(2, 0), played(1, 60), played(1, 1e7)}) {
        std::vector<float> difference(first.size());
        for (std::size_t index = 1; index < first.size(); ++index) {
            ASSERT_LT(std::abs(other[index] - other[index - 1]), 0.35F);
            difference[index] = other[index] - first[index];
        }
        EXPECT_GT(mean_square(difference), mean_square(first));
    }
}

TEST(RealNoise, IsFittedToWithinFivePercentAndGoesOnWithTheVarianceOfEachBand) {
    THRONG_NEEDS_REAL_DATA();
    const StyleSample neutral = real_sample("styles/accad/Male1_B3_Walk.bvh");
    double worst_residual = 0;
    double worst_change = 0;
    const std::vector<float> times = sampled(300, [](float t) { return 2 * t; });
    std::vector<NoiseDraws> draws(times.size());
    std::transform(times.begin(), times.end(), draws.begin(), [](float t) { return draw_noise(7, t, 0); });
    for (const char* path :
         {"accad/Male1_B20_WalkWithBox.bvh", "100style/angry_reference.bvh", "cmu/17_03.bvh"}) {
        SCOPED_TRACE(path);
        const Style style = extract_style(neutral, real_sample(std::string("styles/") + path)).value();
        ASSERT_GT(style.octaves.size(), 150);
        std::map<std::uint32_t, std::vector<std::span<const NoiseKnot>>> pyramids;
        for (const NoiseOctave& octave : style.octaves) {
            pyramids[octave.channel].push_back(
                std::span(style.knots).subspan(octave.first_knot, octave.knot_count));
            const double fitted = mean_square(sampled(
                4 * style.settings.noise_s, [&](float t) { return octave_value(style, octave, t / 4); }));
            std::vector<float> endless(draws.size());
            std::transform(draws.begin(), draws.end(), endless.begin(),
                           [&](const NoiseDraws& draw) { return octave_value(style, octave, draw); });
            worst_change = std::max(worst_change, std::abs(mean_square(endless) / fitted - 1));
        }
        const std::size_t samples = style.signal.size() / kStyleChannels;
        for (const auto& [channel, tables] : pyramids) {
            worst_residual = std::max(
                worst_residual,
                expect_falling_residual(std::span(style.signal).subspan(channel * samples, samples), tables));
        }
    }
    EXPECT_LT(worst_change, 0.25);
    RecordProperty("worst_residual", std::to_string(worst_residual));
    RecordProperty("worst_change_of_variance", std::to_string(worst_change));
}

}  // namespace
}  // namespace throng::test

#pragma once

#include <cstdint>

namespace throng {

/// SplitMix64: eight bytes of state, and the same numbers on every platform.
class Random {
public:
    Random() = default;
    /// Streams of one seed, such as one for each agent, are independent.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed + kStep) ^ (stream * kStep))) {}

    std::uint64_t next() { return scramble(state_ += kStep); }
    /// In [0, 1).
    float uniform() { return static_cast<float>(next() >> 40) / (1 << 24); }
    float uniform(float low, float high) { return low + (high - low) * uniform(); }
    /// In [0, count), for a positive count.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

private:
    static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15ULL;

    static constexpr std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31);
    }

    std::uint64_t state_ = 0;
};

}  // namespace throng

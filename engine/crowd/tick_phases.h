#pragma once

#include <array>
#include <chrono>

namespace throng {

/// In the order of the tick.
enum class TickPhase { scene, behaviours, paths, avoidance, search, animation, physics };

inline constexpr std::array kTickPhaseNames{"scene",  "behaviours", "paths",  "avoidance",
                                            "search", "animation",  "physics"};

/// Seconds of the wall clock that each phase of the last tick took. Nothing in a run depends on them.
struct TickTimes {
    std::array<double, kTickPhaseNames.size()> seconds{};

    double operator[](TickPhase phase) const { return seconds[static_cast<std::size_t>(phase)]; }
    double total() const {
        double sum = 0;
        for (const double part : seconds) {
            sum += part;
        }
        return sum;
    }

    template <typename Work>
    void time(TickPhase phase, const Work& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        seconds[static_cast<std::size_t>(phase)] =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
};

}  // namespace throng

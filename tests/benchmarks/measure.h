// Timing, and holding a figure against its goal.
#pragma once

#include <chrono>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/percentile.h"

namespace throng::bench {

template <typename Work>
double milliseconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The milliseconds of each contender's ticks, over ten seconds of a run that has got going. They take
/// turns of ten ticks, so that a busy moment of the machine does not fall on one of them alone.
std::vector<std::vector<double>> time_ticks(const std::vector<std::function<void()>>& contenders);

/// For two results of `time_ticks`: the median over the turns, each held against the other's turn beside it.
double ratio_of(std::span<const double> times, std::span<const double> yardstick);

enum class Bound { at_least, at_most };

/// Prints a line that says whether the figure meets the goal. A miss does not fail the run, since a busy
/// machine can cause one.
void print_goal(std::string_view what, double figure, Bound bound, double goal);
void print_goal_count();

}  // namespace throng::bench

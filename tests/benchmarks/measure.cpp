#include "tests/benchmarks/measure.h"

#include <fmt/core.h>

#include "engine/core/math.h"

namespace throng::bench {
namespace {

constexpr int kTicksInATurn = kTickHz / 6;
constexpr int kUntimedTurns = 12;
constexpr int kTimedTurns = 60;

int goals_met = 0;
int goals_missed = 0;

}  // namespace

std::vector<std::vector<double>> time_ticks(const std::vector<std::function<void()>>& contenders) {
    std::vector<std::vector<double>> times(contenders.size());
    for (int turn = -kUntimedTurns; turn < kTimedTurns; ++turn) {
        for (std::size_t index = 0; index < contenders.size(); ++index) {
            contenders[index]();  // The others have emptied the caches.
            for (int tick = 0; tick < kTicksInATurn; ++tick) {
                const double time = milliseconds_of(contenders[index]);
                if (turn >= 0) {
                    times[index].push_back(time);
                }
            }
        }
    }
    return times;
}

double ratio_of(std::span<const double> times, std::span<const double> yardstick) {
    std::vector<double> ratios;
    for (std::size_t first = 0; first < times.size(); first += kTicksInATurn) {
        ratios.push_back(median(times.subspan(first, kTicksInATurn)) /
                         median(yardstick.subspan(first, kTicksInATurn)));
    }
    return median(ratios);
}

void print_goal(std::string_view what, double figure, Bound bound, double goal) {
    const bool met = bound == Bound::at_least ? figure >= goal : figure <= goal;
    ++(met ? goals_met : goals_missed);
    fmt::print("{:<7} {}: {:.4g} ({} {:g})\n", met ? "met" : "MISSED", what, figure,
               bound == Bound::at_least ? "at least" : "at most", goal);
}

void print_goal_count() {
    fmt::print("\n{} of {} goals met.\n", goals_met, goals_met + goals_missed);
}

}  // namespace throng::bench

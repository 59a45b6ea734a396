#pragma once

#include <span>
#include <string>
#include <vector>

namespace throng::bench {

struct TickCurve {
    std::string name;
    std::vector<double> milliseconds;  ///< One for each agent count.
};

/// Tick time against agent count, as an SVG picture with a line at 60 ticks a second.
std::string tick_plot(std::span<const int> agent_counts, std::span<const TickCurve> curves);

}  // namespace throng::bench

#include "tests/benchmarks/tick_plot.h"

#include <fmt/core.h>

#include <array>

#include "engine/core/math.h"

namespace throng::bench {
namespace {

constexpr double kPlotLeft = 60;
constexpr double kPlotRight = 540;
constexpr double kPlotTop = 20;
constexpr double kPlotBottom = 350;
constexpr double kFrameMs = 1000.0 / kTickHz;
constexpr int kAgentsBetweenMarks = 2000;
constexpr int kMsBetweenMarks = 10;
constexpr double kLineHeight = 15;
/// Told apart with any kind of colour blindness.
constexpr std::array kCurveColours{"#555555", "#0072b2", "#d55e00", "#009e73", "#cc79a7"};

std::string plot_label(double x, double y, const char* anchor, std::string_view text,
                       const char* colour = "#333") {
    return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' fill='{}'>{}</text>\n", x, y + 4, anchor,
                       colour, text);
}

std::string plot_rule(double y, const char* style) {
    return fmt::format("<path d='M{} {:.1f}H{}' {}/>\n", kPlotLeft, y, kPlotRight, style);
}

}  // namespace

std::string tick_plot(std::span<const int> agent_counts, std::span<const TickCurve> curves) {
    double top_ms = kFrameMs;
    for (const TickCurve& curve : curves) {
        top_ms = std::max(top_ms, curve.milliseconds.back());
    }
    top_ms = kMsBetweenMarks * std::ceil(top_ms / kMsBetweenMarks);
    const auto x = [&](int agents) {
        return std::lerp(kPlotLeft, kPlotRight, 1.0 * agents / agent_counts.back());
    };
    const auto y = [&](double ms) { return std::lerp(kPlotBottom, kPlotTop, ms / top_ms); };

    std::string svg =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 760 400' width='760' font-family='sans-serif' "
        "font-size='13'>\n<title>Tick time against agent count</title>\n"
        "<rect width='760' height='400' fill='white'/>\n";
    for (int ms = 0; ms <= top_ms; ms += kMsBetweenMarks) {
        svg += plot_rule(y(ms), "stroke='#ddd'") +
               plot_label(kPlotLeft - 8, y(ms), "end", fmt::format("{} ms", ms));
    }
    for (int agents = 0; agents <= agent_counts.back(); agents += kAgentsBetweenMarks) {
        svg += plot_label(x(agents), kPlotBottom + kLineHeight, "middle", std::to_string(agents));
    }
    svg += plot_label((kPlotLeft + kPlotRight) / 2, kPlotBottom + 2.3 * kLineHeight, "middle", "Agents");
    svg += plot_rule(y(kFrameMs), "stroke='#999' stroke-dasharray='4 4'") +
           plot_label(kPlotLeft + 6, y(kFrameMs) - 10, "start", "60 ticks a second", "#777");

    std::vector<std::size_t> from_the_top(curves.size());
    std::generate(from_the_top.begin(), from_the_top.end(), [index = 0]() mutable { return index++; });
    std::ranges::sort(from_the_top, std::greater(),
                      [&](std::size_t at) { return curves[at].milliseconds.back(); });
    double label_y = 0;
    for (const std::size_t index : from_the_top) {
        const TickCurve& curve = curves[index];
        const char* colour = kCurveColours[index % kCurveColours.size()];
        std::string points;
        for (std::size_t at = 0; at < agent_counts.size(); ++at) {
            points += fmt::format("{:.1f},{:.1f} ", x(agent_counts[at]), y(curve.milliseconds[at]));
        }
        label_y = std::max(label_y + kLineHeight, y(curve.milliseconds.back()));
        svg += fmt::format("<polyline points='{}' fill='none' stroke='{}' stroke-width='2'/>\n", points,
                           colour) +
               plot_label(kPlotRight + 8, label_y, "start", curve.name, colour);
    }
    return svg + "</svg>\n";
}

}  // namespace throng::bench

#include <fmt/core.h>

#include <QFileInfo>

#include "engine/core/percentile.h"
#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/viewport/timed_studio.h"
#include "ui/viewport/crowd_view.h"

namespace throng::bench {
namespace {

/// The last of some frames, with the median of their times.
FrameCosts typical_frame(TimedStudio& studio, const Quality& quality, int frames) {
    studio.view().fix_quality(quality);
    studio.step();  // Shaders are compiled in the first.
    std::vector<float> seconds;
    while (std::ssize(seconds) < frames) {
        studio.step();
        seconds.push_back(studio.view().last_frame().seconds);
    }
    FrameCosts costs = studio.view().last_frame();
    costs.seconds = median(seconds);
    return costs;
}

/// Returns how many times as fast the frame is with culling and levels of detail.
float compare_frames(TimedStudio& studio, const std::string& name) {
    Quality quality = kQualities[kFirstSoftwareQuality];
    const FrameCosts on = typical_frame(studio, quality, 21);
    quality.reduces = false;
    const FrameCosts off = typical_frame(studio, quality, 3);
    studio.view().fix_quality(std::nullopt);
    fmt::print("{:<28}{:>8}{:>7}{:>11}{:>8.1f}{:>13}{:>9.0f}{:>8.1f}\n", name, on.meshes + on.specks,
               on.draw_calls, on.triangles, on.seconds * 1000, off.triangles, off.seconds * 1000,
               off.seconds / on.seconds);
    return off.seconds / on.seconds;
}

/// Returns the lesser ratio.
float compare_cameras(TimedStudio& studio, const std::string& name) {
    const float within = compare_frames(studio, name + ", from within");
    studio.view().frameAll();
    studio.settle();
    return std::min(within, compare_frames(studio, name + ", all of them"));
}

}  // namespace

void report_frames(TimedStudio& studio, const QString& character) {
    fmt::print("\nA frame of the whole window, with culling and levels of detail on and off\n");
    fmt::print("{:<28}{:>8}{:>7}{:>11}{:>8}{:>13}{:>9}{:>8}\n", "", "in view", "calls", "triangles", "ms",
               "off: tris", "ms", "ratio");
    studio.show_plaza();
    compare_frames(studio, "The plaza");
    if (!character.isEmpty()) {
        studio.show_crowd(character);
        compare_cameras(studio,
                        fmt::format("{} {}", kViewedAgents, QFileInfo(character).baseName().toStdString()));
    }
    studio.show_crowd();
    const float ratio = compare_cameras(studio, fmt::format("{} mannequins", kViewedAgents));
    print_goal("Drawing 2,000 agents, times as fast as with it all off", ratio, Bound::at_least, 3);
}

}  // namespace throng::bench

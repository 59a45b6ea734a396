#include "app/model_reader/timing.h"

#include <numeric>
#include <optional>

#include "engine/import/import_limits.h"
#include "engine/import/text.h"

namespace throng::model_reader {
namespace {

/// Keys closer than this are one key, rounded in two ways.
constexpr double kSameTime = 4e-4;
constexpr double kSlowestBakedFps = 11.5;

std::vector<double> key_times(const Animation& animation) {
    std::vector<double> times;
    for (const Track& track : animation.tracks) {
        const bool finite = std::all_of(track.times.begin(), track.times.end(),
                                        [](double time) { return std::isfinite(time); });
        if (!finite || !std::is_sorted(track.times.begin(), track.times.end())) {
            throw Refusal("The keys of the clip " + excerpt(animation.name) + " are not in order of time.");
        }
        if (track.times.size() > 1) {  // a lone key holds at any time
            times.insert(times.end(), track.times.begin(), track.times.end());
        }
    }
    std::sort(times.begin(), times.end());
    times.erase(std::unique(times.begin(), times.end(), [](double a, double b) { return b - a < kSameTime; }),
                times.end());
    if (times.empty()) {
        times.push_back(0);
    }
    if (times.back() - times.front() > kMaxClipSeconds) {
        throw Refusal("The clip " + excerpt(animation.name) + " is longer than the limit of 4 hours.",
                      "Split it into shorter clips.");
    }
    return times;
}

bool fits(const std::vector<double>& times, double fps) {
    return std::all_of(times.begin(), times.end(), [&](double time) {
        const double frame = (time - times.front()) * fps;
        return std::abs(frame - std::round(frame)) < 0.07;
    });
}

/// The rate of an animation that has a key on nearly every frame.
std::optional<double> baked_fps(const std::vector<double>& times) {
    if (times.size() < 3) {
        return std::nullopt;
    }
    std::vector<double> gaps(times.size() - 1);
    std::transform(times.begin() + 1, times.end(), times.begin(), gaps.begin(), std::minus());
    std::sort(gaps.begin(), gaps.end());
    const double usual_gap = gaps[gaps.size() / 2];
    std::erase_if(gaps, [&](double gap) { return std::abs(gap - usual_gap) > 0.15 * usual_gap; });
    const double fps = static_cast<double>(gaps.size()) / std::accumulate(gaps.begin(), gaps.end(), 0.0);
    const bool regular = 10 * gaps.size() >= 9 * (times.size() - 1);
    return regular && fps > kSlowestBakedFps ? std::optional(fps) : std::nullopt;
}

double sparse_fps(const std::vector<double>& times, double usual_fps) {
    for (const double fps : {usual_fps, 30.0, 24.0, 25.0, 60.0, 50.0, 120.0}) {
        if (fits(times, fps)) {
            return fps;
        }
    }
    const double mean_fps = static_cast<double>(times.size() - 1) / (times.back() - times.front());
    return std::clamp(mean_fps, std::min(usual_fps, 240.0), 240.0);
}

Timing timing_of(const std::vector<double>& times, double fps) {
    const double duration = times.back() - times.front();
    const double steps = duration > 0 ? std::max(std::round(duration * fps), 1.0) : 0;
    fps = duration > 0 ? steps / duration : fps;
    const bool whole = std::abs(fps - std::round(fps)) * duration < 0.02;
    return {times.front(), whole ? std::round(fps) : fps, static_cast<int>(steps) + 1};
}

}  // namespace

std::vector<Timing> find_timings(const Scene& scene) {
    std::vector<std::vector<double>> times;
    std::optional<double> usual;
    if (scene.declared_fps > kSlowestBakedFps && scene.declared_fps < kMaxFps) {
        usual = scene.declared_fps;
    }
    for (const Animation& animation : scene.animations) {
        times.push_back(key_times(animation));
        usual = usual ? usual : baked_fps(times.back());
    }
    std::vector<Timing> timings;
    timings.reserve(times.size());
    for (const std::vector<double>& keys : times) {
        timings.push_back(timing_of(keys, baked_fps(keys).value_or(sparse_fps(keys, usual.value_or(30)))));
    }
    return timings;
}

}  // namespace throng::model_reader

// Filters and statistics for series with one value for each frame.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/math.h"
#include "engine/core/percentile.h"

namespace throng::clips {

using Flags = std::vector<std::uint8_t>;

/// Frames from `first` to `last`, both included.
struct Run {
    int first = 0;
    int last = 0;

    int size() const { return last - first + 1; }
};

/// The stretches in which the flag is set.
std::vector<Run> runs_of(const Flags& flags);

/// Sets or clears the part of the run that lies within the flags.
void mark(Flags& flags, Run run, bool value = true);

template <typename T>
std::span<const T> part(const std::vector<T>& values, Run run) {
    return std::span(values).subspan(run.first, run.size());
}

/// The values of the frames that are flagged.
std::vector<float> where(const std::vector<float>& values, const Flags& flags);

/// 0 where there are no values.
float mean(std::span<const float> values);

/// A Gaussian blur. The ends are continued by point reflection, so a straight line stays as it is.
template <typename T>
std::vector<T> blurred(const std::vector<T>& values, float sigma_frames) {
    const int last = static_cast<int>(values.size()) - 1;
    const int reach = std::min(static_cast<int>(std::ceil(2.5F * sigma_frames)), last);
    std::vector<float> weights;
    float total = 1;
    for (int away = 1; away <= reach; ++away) {
        weights.push_back(std::exp(-0.5F * square(static_cast<float>(away) / sigma_frames)));
        total += 2 * weights.back();
    }
    std::vector<T> result(values.size());
    for (int at = 0; at <= last; ++at) {
        T change{};
        for (int away = 1; away <= reach; ++away) {
            const T before = at >= away ? values[at - away] : values[0] * 2 - values[away - at];
            const T after =
                at + away <= last ? values[at + away] : values[last] * 2 - values[2 * last - at - away];
            change += ((before - values[at]) + (after - values[at])) * weights[away - 1];
        }
        result[at] = values[at] + change / total;
    }
    return result;
}

/// The change in a second, by central differences.
template <typename T>
std::vector<T> rates(const std::vector<T>& values, float fps) {
    const int last = static_cast<int>(values.size()) - 1;
    std::vector<T> result(values.size());
    for (int at = 0; at <= last && last > 0; ++at) {
        const int before = std::max(at - 1, 0);
        const int after = std::min(at + 1, last);
        result[at] = (values[after] - values[before]) * (fps / static_cast<float>(after - before));
    }
    return result;
}

/// Replaces the values that are not known: by a line between known ones, and by the nearest at the ends.
template <typename T>
void bridge_gaps(std::vector<T>& values, const Flags& known) {
    const std::vector<Run> runs = runs_of(known);
    if (runs.empty()) {
        return;
    }
    std::fill(values.begin(), values.begin() + runs.front().first, values[runs.front().first]);
    std::fill(values.begin() + runs.back().last + 1, values.end(), values[runs.back().last]);
    for (std::size_t next = 1; next < runs.size(); ++next) {
        const int from = runs[next - 1].last;
        const int to = runs[next].first;
        for (int at = from + 1; at < to; ++at) {
            values[at] =
                mix(values[from], values[to], static_cast<float>(at - from) / static_cast<float>(to - from));
        }
    }
}

struct CurveFit {
    /// 2 leaves a steady change as it is, up to the very ends; 3 a steady acceleration as well.
    int order = 2;
    float cutoff = 0;  ///< In cycles a frame.
    float slack = 0;   ///< The curve bends as much as it must to stay about this near to the values.
};

/// A smooth curve along the values, in time linear in their number. It stands still where `held` is set.
std::vector<Vec2> fit_curve(const std::vector<Vec2>& values, const Flags& held, const CurveFit& fit);

}  // namespace throng::clips

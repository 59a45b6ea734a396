#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

namespace throng {

/// The value of the nearest rank: `share` runs from 0, the least, to 1, the greatest. 0 for no values.
template <typename Values>
auto percentile(const Values& values, double share) {
    std::vector ordered(std::begin(values), std::end(values));
    if (ordered.empty()) {
        ordered.emplace_back();
    }
    const auto place = ordered.begin() + std::lround(share * static_cast<double>(ordered.size() - 1));
    std::nth_element(ordered.begin(), place, ordered.end());
    return *place;
}

template <typename Values>
auto median(const Values& values) {
    return percentile(values, 0.5);
}

}  // namespace throng

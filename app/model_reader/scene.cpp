#include "app/model_reader/scene.h"

namespace throng::model_reader {
namespace {

Track::Value slerp(const Track::Value& from, const Track::Value& to, double share) {
    Rotation between;
    Rotation::Interpolate(between, Rotation(from[3], from[0], from[1], from[2]).Normalize(),
                          Rotation(to[3], to[0], to[1], to[2]).Normalize(), share);
    return {between.x, between.y, between.z, between.w};
}

}  // namespace

Track::Value Track::at(double time) const {
    // Files round their times, and a step must not come a frame late for that.
    const double slack = interpolation == Interpolation::step ? 1e-3 : 0;
    const std::size_t next = std::upper_bound(times.begin(), times.end(), time + slack) - times.begin();
    const bool cubic = interpolation == Interpolation::cubic;
    const auto key = [&](std::size_t index) { return values[cubic ? 3 * index + 1 : index]; };
    if (next == 0 || next == times.size() || interpolation == Interpolation::step) {
        return key(next == 0 ? 0 : next - 1);
    }
    const double span = times[next] - times[next - 1];
    const double t = (time - times[next - 1]) / span;
    Value value = key(next - 1);
    if (!cubic && property == Property::rotation) {
        return slerp(value, key(next), t);
    }
    for (std::size_t part = 0; part < value.size(); ++part) {
        value[part] += (key(next)[part] - value[part]) * (cubic ? t * t * (3 - 2 * t) : t);
        if (cubic) {
            value[part] +=
                span * t * (1 - t) * (values[3 * next - 1][part] * (1 - t) - values[3 * next][part] * t);
        }
    }
    return value;
}

bool Track::changes() const {
    const Value first = at(times.front());
    for (std::size_t key = 1; key < times.size(); ++key) {
        for (const Value& value : {at(times[key]), at((times[key - 1] + times[key]) / 2)}) {
            for (std::size_t part = 0; part < value.size(); ++part) {
                if (std::abs(value[part] - first[part]) > 1e-4 * (1 + std::abs(first[part]))) {
                    return true;
                }
            }
        }
    }
    return false;
}

}  // namespace throng::model_reader

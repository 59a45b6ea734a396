// Critically damped springs, set by the time in which they cover about half of the way.
#pragma once

#include "engine/core/inlining.h"
#include "engine/core/math.h"

namespace throng {

/// One step of a spring that comes to rest at zero. It is exact for any step, so one long step predicts
/// many short ones.
class SpringStep {
public:
    /// A spring's rate times its half-life: it solves (1 + x) exp(-x) = 1/2.
    static constexpr float kHalfWay = 1.678347F;

    SpringStep(float half_life_s, float seconds)
        : rate_(kHalfWay / half_life_s), seconds_(seconds), decay_(std::exp(-rate_ * seconds)) {}

    template <typename T>
    THRONG_INLINE void apply(T& offset, T& velocity) const {
        const T drift = velocity + offset * rate_;
        offset = (offset + drift * seconds_) * decay_;
        velocity = (velocity - drift * (rate_ * seconds_)) * decay_;
    }

    /// The integral of the offset over the step.
    template <typename T>
    T integral(T offset, T velocity) const {
        const T drift = velocity + offset * rate_;
        return offset * ((1 - decay_) / rate_) +
               drift * ((1 - decay_ * (1 + rate_ * seconds_)) / square(rate_));
    }

private:
    float rate_;
    float seconds_;
    float decay_;
};

}  // namespace throng

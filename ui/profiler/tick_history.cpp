#include "ui/profiler/tick_history.h"

#include <numeric>

#include "engine/workspace/snapshot.h"

namespace throng {

float TickSample::total_ms() const {
    return std::accumulate(phase_ms.begin(), phase_ms.end(), 0.0F);
}

TickSample sample_of(const Snapshot& snapshot) {
    TickSample sample;
    for (std::size_t phase = 0; phase < kTickPhaseNames.size(); ++phase) {
        sample.phase_ms[phase] = static_cast<float>(1000 * snapshot.tick_times.seconds[phase]);
    }
    sample.phase_ms.back() = snapshot.device_pose_ms;
    return sample;
}

void TickHistory::add(const TickSample& sample) {
    samples_.push_back(sample);
    if (std::ssize(samples_) > kLength) {
        samples_.pop_front();
    }
}

float TickHistory::ceiling_ms() const {
    std::vector<float> totals_ms{0};
    for (const TickSample& sample : samples_) {
        totals_ms.push_back(sample.total_ms());
    }
    std::sort(totals_ms.begin(), totals_ms.end());
    const float high_ms = 1.1F * totals_ms[totals_ms.size() * 97 / 100];
    const float decade_ms = std::pow(10.0F, std::floor(std::log10(std::max(high_ms, 0.1F))));
    for (const float multiple : {1.0F, 2.0F, 4.0F, 6.0F}) {
        if (high_ms <= multiple * decade_ms) {
            return multiple * decade_ms;
        }
    }
    return 10 * decade_ms;
}

}  // namespace throng

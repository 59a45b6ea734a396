#pragma once

#include <array>
#include <deque>

#include "engine/crowd/tick_phases.h"

namespace throng {

struct Snapshot;

/// The tick's phases, then the wait for poses that a device makes.
inline constexpr std::size_t kProfiledPhases = kTickPhaseNames.size() + 1;

struct TickSample {
    std::array<float, kProfiledPhases> phase_ms{};

    float total_ms() const;
};

TickSample sample_of(const Snapshot& snapshot);

/// The latest samples, oldest first.
class TickHistory {
public:
    static constexpr int kLength = 200;

    void add(const TickSample& sample);
    const std::deque<TickSample>& samples() const { return samples_; }
    /// A round number of milliseconds for the top of a chart. A rare spike may pass it.
    float ceiling_ms() const;

private:
    std::deque<TickSample> samples_;
};

}  // namespace throng

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "engine/compute/devices.h"
#include "engine/runtime/runtime.h"
#include "engine/workspace/thread_pool.h"
#include "tests/benchmarks/reports.h"

namespace throng::bench {
namespace {

constexpr int kUntimedTicks = kTickHz;
constexpr int kTimedTicks = 5 * kTickHz;

/// In milliseconds, the shortest first.
std::vector<double> time_ticks(Runtime& runtime, const Parallel& parallel) {
    std::vector<double> times;
    for (int tick = -kUntimedTicks; tick < kTimedTicks; ++tick) {
        const auto start = std::chrono::steady_clock::now();
        runtime.tick(parallel);
        if (tick >= 0) {
            times.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::ranges::sort(times);
    return times;
}

}  // namespace

Result<> report_ticks(const Bundle& bundle, int threads) {
    const ThreadPool pool(threads);
    std::vector devices = {native_search_device()};
    if (const auto opencl = open_opencl_device()) {
        devices.push_back(*opencl);
    }
    fmt::print("\n{:<42} {:>10} {:>9}\n", "Milliseconds a whole tick", "median", "p99");
    for (const int agents : {500, 2000}) {
        for (const auto& device : devices) {
            Runtime runtime(with_agents(bundle, agents), device);
            const std::vector<double> times = time_ticks(runtime, pool);
            if (const std::optional<Error>& failure = runtime.crowd().device_failure()) {
                return fail(*failure);
            }
            fmt::print("{:<42} {:>10.2f} {:>9.2f}\n",
                       fmt::format("{} agents, {}", agents,
                                   device->kind() == DeviceKind::native ? "native" : "OpenCL"),
                       times[times.size() / 2], times[times.size() * 99 / 100]);
        }
    }
    return {};
}

}  // namespace throng::bench

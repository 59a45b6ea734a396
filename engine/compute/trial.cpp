#include "engine/compute/trial.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include "engine/compute/disk_cache.h"
#include "engine/compute/opencl.h"

namespace throng {
namespace {

constexpr double kClearlyFaster = 0.8;

}  // namespace

int Trial::winner() const {
    const auto best = std::ranges::min_element(opencl_seconds);
    return best != opencl_seconds.end() && *best < kClearlyFaster * native_seconds
               ? static_cast<int>(best - opencl_seconds.begin())
               : kNativeDevice;
}

Trial hold_trial(Hash work, const TimeDevice& time_device) {
    const std::vector<opencl::Device> devices = opencl::usable_devices();
    if (devices.empty()) {
        return {};
    }
    work.add_text("times").add_text(native_search_device()->name());
    for (const opencl::Device& device : devices) {
        work.add_text(device.identity).add(device.info.compute_units);
    }
    const DiskCache cache = DiskCache::for_user();
    std::vector<double> seconds(1 + devices.size());
    const std::size_t bytes = seconds.size() * sizeof(double);
    const std::optional<std::string> earlier = cache.load(work);
    const bool cached = earlier && earlier->size() == bytes;
    if (cached) {
        std::memcpy(seconds.data(), earlier->data(), bytes);
    } else {
        bool all_ran = true;
        for (int device = kNativeDevice; device < std::ssize(devices); ++device) {
            const std::optional<double> taken = time_device(device);
            seconds[device - kNativeDevice] = taken.value_or(std::numeric_limits<double>::infinity());
            all_ran = all_ran && taken;
        }
        // A device that failed today, perhaps for want of memory, gets another trial.
        if (all_ran) {
            cache.store(work, {reinterpret_cast<const char*>(seconds.data()), bytes});
        }
    }
    return {seconds.front(), {seconds.begin() + 1, seconds.end()}, cached};
}

}  // namespace throng

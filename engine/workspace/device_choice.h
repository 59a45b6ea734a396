#pragma once

namespace throng {

struct DeviceChoice {
    enum class Kind { automatic, opencl, native };
    Kind kind = Kind::automatic;
    int opencl_index = 0;  ///< In `list_opencl_devices()`.
    bool operator==(const DeviceChoice&) const = default;
};

}  // namespace throng

#pragma once

#include <array>
#include <initializer_list>
#include <span>

#include "engine/compute/opencl.h"

namespace throng::opencl {

/// Device memory that only grows.
struct DeviceArray {
    Buffer buffer;
    std::size_t bytes = 0;
};

/// Puts commands on a queue in order. After one has failed the rest do nothing, so that a run of them is
/// checked once. The host's memory that they name must last until `finish`.
class CommandList {
public:
    CommandList(cl_context context, cl_command_queue queue) : context_(context), queue_(queue) {}

    /// If the array has to grow, only its first `kept` bytes stay.
    void reserve(DeviceArray& array, std::size_t bytes, std::size_t kept = 0);
    /// After its first `kept` bytes.
    void write(DeviceArray& array, std::span<const std::byte> bytes, std::size_t kept = 0);
    void read(const DeviceArray& array, std::span<std::byte> bytes);

    using Range = std::array<std::size_t, 2>;
    void run(cl_kernel kernel, std::initializer_list<const DeviceArray*> arguments, Range items, Range group);

    /// Waits for all that was started, even after a failure, and returns the first bad status.
    cl_int finish();

private:
    bool is_sound() const { return status_ == CL_SUCCESS; }

    cl_context context_;
    cl_command_queue queue_;
    cl_int status_ = CL_SUCCESS;
    std::vector<Event> events_;  ///< A command that fails after it was queued says so only through these.
};

}  // namespace throng::opencl

// The thin layer over OpenCL that this module's sources share. No other module includes it.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#ifdef __APPLE__
#define CL_SILENCE_DEPRECATION
#include <OpenCL/opencl.h>
#else
#include <CL/cl.h>
#endif

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/compute/devices.h"
#include "engine/core/result.h"

namespace throng::opencl {

template <auto kRelease>
struct Releaser {
    template <typename Object>
    void operator()(Object* object) const {
        kRelease(object);
    }
};
template <typename Pointer, auto kRelease>
using Handle = std::unique_ptr<std::remove_pointer_t<Pointer>, Releaser<kRelease>>;

using Context = Handle<cl_context, clReleaseContext>;
using Queue = Handle<cl_command_queue, clReleaseCommandQueue>;
using Program = Handle<cl_program, clReleaseProgram>;
using Kernel = Handle<cl_kernel, clReleaseKernel>;
using Buffer = Handle<cl_mem, clReleaseMemObject>;
using Event = Handle<cl_event, clReleaseEvent>;

struct Device {
    cl_device_id id = nullptr;
    OpenClDeviceInfo info;
    std::string identity;  ///< Differs for another device or driver, for keys of the cache.
};

/// As `list_opencl_devices`.
std::vector<Device> usable_devices();
/// One of those.
Result<Device> device_numbered(int index);

/// "OpenCL could not `action`", with the status in words.
tl::unexpected<Error> failure(std::string_view action, cl_int status);

Result<Context> make_context(const Device& device);

struct BuiltProgram {
    Device device;
    Context context;
    Program program;
};

/// For OpenCL C 1.2, with these macros.
std::string build_options(std::initializer_list<std::pair<const char*, int>> macros);

/// In a context of its own. From the user's cache if it is there, or else from the source, and then cached.
Result<BuiltProgram> build_program(const Device& device, std::string_view source, const std::string& options);

/// Reads one of OpenCL's texts; `query(size, text, size_needed)` is the call. Empty if it fails.
template <typename Query>
std::string read_text(const Query& query) {
    std::size_t size = 0;
    if (query(0, nullptr, &size) != CL_SUCCESS) {
        return {};
    }
    std::string text(size, '\0');
    if (query(size, text.data(), nullptr) != CL_SUCCESS) {
        return {};
    }
    text.erase(text.find_last_not_of(std::string_view("\0 \n", 3)) + 1);
    return text;
}

}  // namespace throng::opencl

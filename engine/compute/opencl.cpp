#include "engine/compute/opencl.h"

#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <mutex>

namespace throng::opencl {
namespace {

constexpr cl_uint kMaxListed = 64;

/// Without /sys, as in a bare chroot, PoCL finds no memory and aborts the program that asks for its devices.
bool drivers_can_start() {
#ifdef __linux__
    std::error_code unknown;
    return std::filesystem::exists("/sys/devices/system/cpu", unknown);
#else
    return true;
#endif
}

std::string device_text(cl_device_id device, cl_device_info field) {
    return read_text([&](std::size_t size, char* text, std::size_t* needed) {
        return clGetDeviceInfo(device, field, size, text, needed);
    });
}

/// Zero if the driver does not say.
template <typename Value>
Value device_value(cl_device_id device, cl_device_info field) {
    Value value{};
    return clGetDeviceInfo(device, field, sizeof value, &value, nullptr) == CL_SUCCESS ? value : Value{};
}

/// It must compile OpenCL C 1.2, and store and round numbers as the host does.
bool is_usable(cl_device_id device) {
    const std::string language = device_text(device, CL_DEVICE_OPENCL_C_VERSION);
    const cl_device_fp_config needed = CL_FP_ROUND_TO_NEAREST | CL_FP_INF_NAN;
    return device_value<cl_bool>(device, CL_DEVICE_AVAILABLE) == CL_TRUE &&
           device_value<cl_bool>(device, CL_DEVICE_COMPILER_AVAILABLE) == CL_TRUE &&
           (device_value<cl_bool>(device, CL_DEVICE_ENDIAN_LITTLE) == CL_TRUE) ==
               (std::endian::native == std::endian::little) &&
           (device_value<cl_device_fp_config>(device, CL_DEVICE_SINGLE_FP_CONFIG) & needed) == needed &&
           !language.starts_with("OpenCL C 1.0") && !language.starts_with("OpenCL C 1.1");
}

Device describe(cl_platform_id platform, cl_device_id id) {
    Device device{.id = id};
    device.info = {
        .name = device_text(id, CL_DEVICE_NAME),
        .platform = read_text([&](std::size_t size, char* text, std::size_t* needed) {
            return clGetPlatformInfo(platform, CL_PLATFORM_NAME, size, text, needed);
        }),
        .version = device_text(id, CL_DEVICE_VERSION),
        .is_gpu = (device_value<cl_device_type>(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0,
        .compute_units = static_cast<int>(device_value<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS)),
        .memory_bytes = device_value<cl_ulong>(id, CL_DEVICE_GLOBAL_MEM_SIZE),
    };
    device.identity = device.info.platform + '\n' + device.info.name + '\n' + device.info.version + '\n' +
                      device_text(id, CL_DRIVER_VERSION);
    return device;
}

const char* status_words(cl_int status) {
    switch (status) {
        case CL_DEVICE_NOT_AVAILABLE:
            return "the device is not available";
        case CL_MEM_OBJECT_ALLOCATION_FAILURE:
        case CL_INVALID_BUFFER_SIZE:
            return "the device has too little memory";
        case CL_OUT_OF_RESOURCES:
            return "the device ran out of resources or was reset";
        case CL_OUT_OF_HOST_MEMORY:
            return "the computer has too little memory";
        case CL_BUILD_PROGRAM_FAILURE:
            return "the driver's compiler failed";
        case CL_INVALID_WORK_GROUP_SIZE:
            return "the device's work-groups are too small";
        default:
            return "the driver failed";
    }
}

}  // namespace

std::vector<Device> usable_devices() {
    // Some drivers start up in their first call, and not safely on two threads at once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::vector<Device> devices;
    std::array<cl_platform_id, kMaxListed> platforms{};
    cl_uint platform_count = 0;
    if (!drivers_can_start() ||
        clGetPlatformIDs(kMaxListed, platforms.data(), &platform_count) != CL_SUCCESS) {
        return devices;
    }
    for (cl_platform_id platform : std::span(platforms).first(std::min(platform_count, kMaxListed))) {
        std::array<cl_device_id, kMaxListed> ids{};
        cl_uint count = 0;
        if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, kMaxListed, ids.data(), &count) != CL_SUCCESS) {
            continue;
        }
        for (cl_device_id id : std::span(ids).first(std::min(count, kMaxListed))) {
            if (is_usable(id)) {
                devices.push_back(describe(platform, id));
            }
        }
    }
    std::stable_partition(devices.begin(), devices.end(),
                          [](const Device& device) { return device.info.is_gpu; });
    return devices;
}

Result<Device> device_numbered(int index) {
    const std::vector<Device> devices = usable_devices();
    if (devices.empty()) {
        return fail("There is no OpenCL device.",
                    "Install your GPU's OpenCL driver, or PoCL for the processor, or use the native device.");
    }
    if (index < 0 || static_cast<std::size_t>(index) >= devices.size()) {
        return fail("There is no OpenCL device number " + std::to_string(index) + ".",
                    "Choose one of those that `throng devices` lists.");
    }
    return devices[index];
}

tl::unexpected<Error> failure(std::string_view action, cl_int status) {
    return fail("OpenCL could not " + std::string(action) + ": " + status_words(status) + " (error " +
                    std::to_string(status) + ").",
                "Use the native device, or update this device's driver.");
}

Result<Context> make_context(const Device& device) {
    const std::array<cl_context_properties, 3> properties = {
        CL_CONTEXT_PLATFORM, device_value<cl_context_properties>(device.id, CL_DEVICE_PLATFORM), 0};
    cl_int status = CL_SUCCESS;
    Context context(clCreateContext(properties.data(), 1, &device.id, nullptr, nullptr, &status));
    if (status != CL_SUCCESS) {
        return failure("open " + device.info.name, status);
    }
    return context;
}

}  // namespace throng::opencl

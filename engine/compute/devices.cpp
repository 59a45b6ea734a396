#include "engine/compute/devices.h"

#include "engine/compute/opencl_search.h"

namespace throng {

std::vector<OpenClDeviceInfo> list_opencl_devices() {
    std::vector<OpenClDeviceInfo> list;
    for (opencl::Device& device : opencl::usable_devices()) {
        list.push_back(std::move(device.info));
    }
    return list;
}

Result<std::shared_ptr<SearchDevice>> open_opencl_device(int index, KernelShape shape) {
    const std::vector<opencl::Device> devices = opencl::usable_devices();
    if (devices.empty()) {
        return fail("There is no OpenCL device.",
                    "Install your GPU's OpenCL driver, or PoCL for the processor, or use the native device.");
    }
    if (index < 0 || static_cast<std::size_t>(index) >= devices.size()) {
        return fail("There is no OpenCL device number " + std::to_string(index) + ".",
                    "Choose one of those that `throng devices` lists.");
    }
    return opencl::open_search_device(devices[index], shape);
}

}  // namespace throng

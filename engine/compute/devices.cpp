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
    return opencl::device_numbered(index).and_then(
        [shape](const opencl::Device& device) { return opencl::open_search_device(device, shape); });
}

}  // namespace throng

#include <throng/throng.h>

#include "engine/compute/devices.h"
#include "engine/sdk/extension.h"

const ThrongExtension* throng_opencl() {
    static const ThrongExtension extension{[](throng::CrowdOptions& /*options*/, auto& device) {
        return throng::open_opencl_device().map([&](const auto& opened) { device = opened; });
    }};
    return &extension;
}

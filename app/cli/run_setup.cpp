#include "app/cli/run_setup.h"

#include <fmt/format.h>

#include "app/cli/output.h"
#include "engine/bake/baker.h"
#include "engine/compute/devices.h"

namespace throng::cli {
namespace {

DeviceChoice choice_named(const std::string& name, int opencl_index) {
    using Kind = DeviceChoice::Kind;
    return {name == "opencl"   ? Kind::opencl
            : name == "native" ? Kind::native
                               : Kind::automatic,
            opencl_index};
}

void tell_if_automatic(const DeviceChoice& choice, const char* doing, const std::string& name,
                       DeviceKind kind) {
    if (choice.kind == DeviceChoice::Kind::automatic) {
        tell(fmt::format(
            "{} on {} ({}), {}.", doing, name, kind_name(kind),
            list_opencl_devices().empty() ? "as there is no OpenCL device" : "the fastest device here"));
    }
}

}  // namespace

const char* kind_name(DeviceKind kind) {
    return kind == DeviceKind::opencl ? "opencl" : "native";
}

Result<std::shared_ptr<const Bundle>> bake_to_run(const Project& project, const std::string& file,
                                                  const Parallel& parallel) {
    const Baked baked = Baker().bake(project, parallel);
    for (const Diagnostic& problem : baked.problems) {
        tell(problem);
    }
    if (!baked.bundle) {
        return fail("The project cannot run.", "Mend the errors above in the studio.", file);
    }
    return baked.bundle;
}

Result<StageDevices> open_devices(const RunOptions& options, const Bundle& bundle, const Parallel& parallel) {
    const DeviceChoice for_search = choice_named(options.device, options.opencl_index);
    const DeviceChoice for_poses =
        options.pose_device.empty() ? for_search : choice_named(options.pose_device, options.opencl_index);
    const auto search = choose_search_device(for_search, bundle, parallel);
    if (!search) {
        return fail(search.error());
    }
    const auto poses = choose_pose_device(for_poses, bundle, parallel);
    if (!poses) {
        return fail(poses.error());
    }
    StageDevices devices{*search, PoseDrawer(*poses)};
    tell_if_automatic(for_search, "Searching", (*search)->name(), (*search)->kind());
    tell_if_automatic(for_poses, "Posing", devices.poses.device_name(), devices.poses.kind());
    return devices;
}

}  // namespace throng::cli

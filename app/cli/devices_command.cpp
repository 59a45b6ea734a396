// `devices`: what a crowd can run on, and which of those `auto` takes for each stage.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/output.h"
#include "app/cli/run_setup.h"
#include "engine/compute/devices.h"
#include "engine/compute/poses/pose_device.h"
#include "engine/core/files.h"
#include "engine/document/library.h"
#include "engine/document/project_file.h"
#include "engine/workspace/thread_pool.h"

namespace throng::cli {
namespace {

Json trial_milliseconds(double seconds) {
    return std::isfinite(seconds) ? Json(rounded(1000 * seconds)) : Json();
}

Json describe_trial(const Trial& trial) {
    const bool native = trial.winner() == kNativeDevice;
    Json opencl = Json::array();
    for (const double seconds : trial.opencl_seconds) {
        opencl.push_back(trial_milliseconds(seconds));
    }
    return {{"device", kind_name(native ? DeviceKind::native : DeviceKind::opencl)},
            {"index", native ? Json() : Json(trial.winner())},
            {"native_ms", opencl.empty() ? Json() : trial_milliseconds(trial.native_seconds)},
            {"opencl_ms", opencl},
            {"cached", trial.cached}};
}

std::string trial_line(const char* stage, const Trial& trial) {
    if (trial.opencl_seconds.empty()) {
        return fmt::format("{:<9} native, with nothing to try\n", stage);
    }
    std::string line =
        fmt::format("{:<9} {} (native {:.2f} ms", stage,
                    trial.winner() == kNativeDevice ? "native" : fmt::format("opencl {}", trial.winner()),
                    1000 * trial.native_seconds);
    for (std::size_t index = 0; index < trial.opencl_seconds.size(); ++index) {
        const double seconds = trial.opencl_seconds[index];
        line += fmt::format(", opencl {} {}", index,
                            std::isfinite(seconds) ? fmt::format("{:.2f} ms", 1000 * seconds) : "failed");
    }
    return line + (trial.cached ? "; from an earlier trial)\n" : ")\n");
}

}  // namespace

Result<Output> list_devices(const std::string& project_file) {
    const std::string native = native_search_device()->name();
    Json devices = Json::array({{{"kind", "native"}, {"name", native}}});
    std::string text = fmt::format("native    {}\n", native);
    int index = 0;
    for (const OpenClDeviceInfo& device : list_opencl_devices()) {
        devices.push_back({{"kind", "opencl"},
                           {"name", device.name},
                           {"index", index},
                           {"platform", device.platform},
                           {"version", device.version},
                           {"gpu", device.is_gpu},
                           {"compute_units", device.compute_units},
                           {"memory_bytes", device.memory_bytes}});
        text += fmt::format("opencl {}  {} ({}, {}, {} compute units)\n", index, device.name,
                            device.is_gpu ? "GPU" : "processor", device.platform, device.compute_units);
        ++index;
    }
    if (index == 0) {
        tell(
            "There is no OpenCL device. Install your GPU's OpenCL driver, or PoCL to run OpenCL on the "
            "processor.");
    }

    const ThreadPool pool;
    const Result<Project> project =
        project_file.empty() ? new_project() : open_project(from_utf8(project_file));
    const auto bundle =
        project.and_then([&](const Project& opened) { return bake_to_run(opened, project_file, pool); });
    if (!bundle) {
        return fail(bundle.error());
    }
    const Trial search = try_search_devices(first_search_index(**bundle), pool);
    const Trial poses = try_pose_devices((*bundle)->cast, (*bundle)->crowd, pool);
    text += fmt::format("\nFor {}, auto takes:\n", project_file.empty() ? "a new project" : project_file) +
            trial_line("search", search) + trial_line("poses", poses);
    return make_output(text,
                       {{"devices", devices},
                        {"auto", {{"search", describe_trial(search)}, {"poses", describe_trial(poses)}}}});
}

}  // namespace throng::cli

// What the commands that run a crowd share: baking the project, and opening a device for each stage.
#pragma once

#include "app/cli/commands.h"
#include "engine/workspace/device_choice.h"
#include "engine/workspace/pose_drawer.h"

namespace throng {
struct Project;
}

namespace throng::cli {

const char* kind_name(DeviceKind kind);

/// Tells of the project's problems. `file` is for the error.
Result<std::shared_ptr<const Bundle>> bake_to_run(const Project& project, const std::string& file,
                                                  const Parallel& parallel);

struct StageDevices {
    std::shared_ptr<SearchDevice> search;
    PoseDrawer poses;
};

/// It says which were taken where the choice was automatic.
Result<StageDevices> open_devices(const RunOptions& options, const Bundle& bundle, const Parallel& parallel);

}  // namespace throng::cli

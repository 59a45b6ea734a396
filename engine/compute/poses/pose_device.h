// Drawn poses on an OpenCL device. The processor keeps all that a run depends on, so they change no run.
// docs/devices.md says who does what.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "engine/compute/poses/drawn_poses.h"
#include "engine/compute/trial.h"
#include "engine/core/parallel.h"
#include "engine/core/result.h"

namespace throng {

struct Cast;
struct CrowdSettings;

/// In order. Each stage between the transfers is one dispatch.
enum class DrawStage {
    orders,
    upload,
    sampling,
    inertialisation,
    kinematics,
    retargeting,
    skinning,
    download
};

inline constexpr std::array kDrawStageNames{"orders",     "upload",      "sampling", "inertialisation",
                                            "kinematics", "retargeting", "skinning", "download"};

using DrawSeconds = std::array<double, kDrawStageNames.size()>;

class PoseDevice {
public:
    virtual ~PoseDevice() = default;

    virtual std::string name() const = 0;

    /// Makes the poses of the crowd's last tick, and waits for them. If the crowd did not hand that tick's
    /// poses over, they are only skinned. With `seconds`, it waits for each stage in turn to time it.
    virtual Result<> draw(const Crowd& crowd, DrawnPoses& poses, DrawSeconds* seconds = nullptr) = 0;
};

/// Opens a device of `list_opencl_devices()`, and builds its program or takes it from the cache.
Result<std::shared_ptr<PoseDevice>> open_pose_device(int index = 0);

/// How long each device takes over a tick's drawn poses of a crowd like this, skinning included.
Trial try_pose_devices(const Cast& cast, const CrowdSettings& settings, const Parallel& parallel);

/// Crowds for which this is the same share a trial.
Hash pose_trial_kind(const Cast& cast, const CrowdSettings& settings);

}  // namespace throng

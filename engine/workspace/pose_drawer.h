#pragma once

#include <memory>
#include <string>

#include "engine/compute/poses/drawn_poses.h"
#include "engine/crowd/crowd.h"

namespace throng {

class PoseDevice;

/// Has a device make a crowd's drawn poses, and gives it up for good once it fails.
class PoseDrawer {
public:
    /// With no device, the poses stay the crowd's own. `notice` says why, if one was asked for.
    explicit PoseDrawer(std::shared_ptr<PoseDevice> device = nullptr, std::string notice = {})
        : device_(std::move(device)), notice_(std::move(notice)) {}

    bool has_device() const { return device_ != nullptr; }
    DeviceKind kind() const { return device_ ? DeviceKind::opencl : DeviceKind::native; }
    std::string device_name() const;
    const std::string& notice() const { return notice_; }

    /// For the crowd's next tick, after which its own poses may be read too.
    Handover handover(bool are_read) const {
        return !device_ ? Handover::none : are_read ? Handover::beside : Handover::instead;
    }

    /// Leaves `poses` empty where the crowd's own are to be drawn. Those are whole after its next tick.
    void draw(const Crowd& crowd, DrawnPoses& poses);

private:
    std::shared_ptr<PoseDevice> device_;
    std::string notice_;
};

}  // namespace throng

#include "engine/workspace/pose_drawer.h"

#include "engine/compute/poses/pose_device.h"
#include "engine/workspace/device_choice.h"

namespace throng {

std::string PoseDrawer::device_name() const {
    return device_ ? device_->name() : native_search_device()->name();
}

void PoseDrawer::draw(const Crowd& crowd, DrawnPoses& poses) {
    if (const Result<> drawn = device_ ? device_->draw(crowd, poses) : Result<>(); !drawn) {
        notice_ = native_poses_notice(drawn.error());
        device_.reset();
    }
    if (!device_) {
        poses = {};
    }
}

}  // namespace throng

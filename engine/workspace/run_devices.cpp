#include "engine/workspace/run_devices.h"

#include <utility>

#include "engine/compute/devices.h"
#include "engine/compute/poses/pose_device.h"
#include "engine/workspace/recorded_run.h"
#include "engine/workspace/snapshot.h"
#include "engine/workspace/thread_pool.h"

namespace throng {

bool RunDevices::Stage::starts_opening() {
    if (is_opening || !is_due) {
        return false;
    }
    is_opening = true;
    is_due = false;
    return true;
}

void RunDevices::choose_for_search(DeviceChoice choice) {
    search_.choice = choice;
    search_.is_due = true;
}

void RunDevices::choose_for_poses(DeviceChoice choice) {
    poses_.choice = choice;
    poses_.is_due = true;
}

void RunDevices::serve(RecordedRun& run) {
    if (opened_search_) {
        run.set_device(std::exchange(opened_search_, nullptr));
    }
    const std::uint64_t kind = pose_trial_kind(run.bundle()->cast, run.bundle()->crowd).value();
    if (std::exchange(trial_kind_, kind) != kind && poses_.choice.kind == DeviceChoice::Kind::automatic) {
        poses_.is_due = true;
    }
    if (search_.starts_opening()) {
        open_for_search(run.bundle());
    }
    if (poses_.starts_opening()) {
        open_for_poses(run.bundle());
    }
}

void RunDevices::open_for_search(std::shared_ptr<const Bundle> bundle) {
    opener_.add([this, choice = search_.choice, bundle = std::move(bundle)](const Cancellation&) {
        const auto device = choose_search_device(choice, *bundle, ThreadPool());
        std::string notice;
        if (!device) {
            notice = native_search_notice(device.error());
        } else if (choice.kind == DeviceChoice::Kind::automatic && list_opencl_devices().empty()) {
            notice = native_search_notice({"There is no OpenCL device."});
        }
        post_([this, opened = device.value_or(native_search_device()), notice] {
            opened_search_ = opened;
            search_notice_ = notice;
            search_.is_opening = false;
        });
        return Worker::Finish();
    });
}

void RunDevices::open_for_poses(std::shared_ptr<const Bundle> bundle) {
    opener_.add([this, choice = poses_.choice, bundle = std::move(bundle)](const Cancellation&) {
        const auto device = choose_pose_device(choice, *bundle, ThreadPool());
        post_([this, device] {
            drawer_ = device ? PoseDrawer(*device) : PoseDrawer(nullptr, native_poses_notice(device.error()));
            poses_.is_opening = false;
        });
        return Worker::Finish();
    });
}

void RunDevices::describe(const Crowd& crowd, Snapshot& snapshot) const {
    const std::optional<Error>& failure = crowd.device_failure();
    const std::string search = failure ? native_search_notice(*failure) : search_notice_;
    snapshot.device_notice =
        search + (search.empty() || drawer_.notice().empty() ? "" : " ") + drawer_.notice();
    snapshot.pose_device = drawer_.kind();
    snapshot.pose_device_name = drawer_.has_device() ? drawer_.device_name() : "";
}

}  // namespace throng

#pragma once

#include <functional>

#include "engine/workspace/device_choice.h"
#include "engine/workspace/pose_drawer.h"
#include "engine/workspace/worker.h"

namespace throng {

class RecordedRun;
struct Snapshot;

/// The simulation thread's device for each stage. A trial, or the building of a program, takes seconds, so
/// devices are opened on a thread of their own while the crowd goes on with the last ones.
class RunDevices {
public:
    /// Called on any thread, it has a function run on the simulation's.
    using Post = std::function<void(std::function<void()>)>;

    explicit RunDevices(Post post) : post_(std::move(post)) {}

    void choose_for_search(DeviceChoice choice);
    void choose_for_poses(DeviceChoice choice);

    /// Call it between ticks. It gives the run what has been opened, and starts to open what is now wanted.
    void serve(RecordedRun& run);

    PoseDrawer& drawer() { return drawer_; }
    /// Adds the pose device and the notices.
    void describe(const Crowd& crowd, Snapshot& snapshot) const;

private:
    struct Stage {
        DeviceChoice choice;
        bool is_due = true;
        bool is_opening = false;

        /// True once for each choice, when no other is being opened.
        bool starts_opening();
    };

    void open_for_search(std::shared_ptr<const Bundle> bundle);
    void open_for_poses(std::shared_ptr<const Bundle> bundle);

    Post post_;
    Stage search_;
    Stage poses_;
    std::shared_ptr<SearchDevice> opened_search_;  ///< Until the run has it.
    std::string search_notice_;
    std::uint64_t trial_kind_ = 0;  ///< Of the crowd for which the pose device was last chosen.
    PoseDrawer drawer_;
    Worker opener_;
};

}  // namespace throng

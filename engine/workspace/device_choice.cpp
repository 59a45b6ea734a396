#include "engine/workspace/device_choice.h"

#include "engine/compute/devices.h"
#include "engine/compute/poses/pose_device.h"
#include "engine/graph/compiled_graph.h"
#include "engine/matching/matching_node.h"

namespace throng {

std::shared_ptr<const SearchIndex> first_search_index(const Bundle& bundle) {
    for (const Repertoire& repertoire : bundle.cast.repertoires) {
        if (const auto matchers = matching_nodes(*repertoire.graph); !matchers.empty()) {
            return matchers.front()->database().index();
        }
    }
    return nullptr;
}

Result<std::shared_ptr<SearchDevice>> choose_search_device(const DeviceChoice& choice, const Bundle& bundle,
                                                           const Parallel& parallel) {
    if (choice.kind == DeviceChoice::Kind::opencl) {
        return open_opencl_device(choice.opencl_index);
    }
    return choice.kind == DeviceChoice::Kind::native
               ? native_search_device()
               : fastest_search_device(first_search_index(bundle), parallel);
}

Result<std::shared_ptr<PoseDevice>> choose_pose_device(const DeviceChoice& choice, const Bundle& bundle,
                                                       const Parallel& parallel) {
    if (choice.kind == DeviceChoice::Kind::opencl) {
        return open_pose_device(choice.opencl_index);
    }
    const int winner = choice.kind == DeviceChoice::Kind::native
                           ? kNativeDevice
                           : try_pose_devices(bundle.cast, bundle.crowd, parallel).winner();
    return winner == kNativeDevice ? nullptr : open_pose_device(winner).value_or(nullptr);
}

std::string native_search_notice(const Error& cause) {
    return cause.cause + " The search goes on natively, with the same results.";
}

std::string native_poses_notice(const Error& cause) {
    return cause.cause + " The poses are made natively, and the run is the same.";
}

}  // namespace throng

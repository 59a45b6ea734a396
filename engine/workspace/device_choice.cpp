#include "engine/workspace/device_choice.h"

#include "engine/compute/devices.h"
#include "engine/graph/compiled_graph.h"
#include "engine/matching/matching_node.h"

namespace throng {

Result<std::shared_ptr<SearchDevice>> open_device(const DeviceChoice& choice, const Bundle& bundle,
                                                  const Parallel& parallel) {
    if (choice.kind == DeviceChoice::Kind::opencl) {
        return open_opencl_device(choice.opencl_index);
    }
    for (const Repertoire& repertoire : bundle.cast.repertoires) {
        for (const MatchingNode* matcher : matching_nodes(*repertoire.graph)) {
            if (choice.kind == DeviceChoice::Kind::automatic) {
                return fastest_search_device(matcher->database().index(), parallel);
            }
        }
    }
    return native_search_device();
}

std::string native_fallback_notice(const Error& cause) {
    return cause.cause + " The search goes on natively, with the same results.";
}

}  // namespace throng

#include "engine/matching/pose_search.h"

namespace throng {

float pose_cost(std::span<const float> query, std::span<const float> row) {
    float cost = 0;
    for (std::size_t index = 0; index < row.size(); ++index) {
        const float difference = query[index] - row[index];
        cost += difference * difference;
    }
    return cost;
}

Match scan_poses(const FeatureTable& table, std::span<const float> query, const SearchFilter& filter) {
    Match best;
    float limit = filter.cost_limit;
    for (int pose = 0; pose < table.rows(); ++pose) {
        if (!filter.allows(pose, table.tags[pose])) {
            continue;
        }
        const float cost = pose_cost(query, table.row(pose));
        if (cost < limit) {
            best = {pose, cost};
            limit = cost;
        }
    }
    return best;
}

Result<> check_batch(const FeatureTable& table, const SearchBatch& batch) {
    if (batch.features.size() != batch.filters.size() * static_cast<std::size_t>(table.dimensions)) {
        return fail("The queries do not have as many features as the poses that they search.",
                    "Make the queries with the settings that the pose database was built with.");
    }
    return {};
}

Error nothing_to_collect() {
    return {"No search was launched, or there is no room for its matches.",
            "Launch a batch, then collect one match for each of its queries."};
}

}  // namespace throng

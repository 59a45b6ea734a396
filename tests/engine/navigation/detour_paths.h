#pragma once

#include <memory>
#include <optional>
#include <span>

#include "engine/navigation/nav_mesh_data.h"

class dtNavMesh;
class dtNavMeshQuery;

namespace throng {

/// The yardstick: a level baked in one piece by Recast's usual steps, and searched by Detour.
class DetourPaths {
public:
    explicit DetourPaths(std::span<const Triangle> level);

    /// Seen from above; none where there is no way.
    std::optional<float> path_length(Vec3 from, Vec3 to) const;

private:
    std::shared_ptr<dtNavMesh> mesh_;
    std::shared_ptr<dtNavMeshQuery> query_;
};

}  // namespace throng

#pragma once

#include <memory>
#include <vector>

#include "engine/core/cancellation.h"
#include "engine/core/parallel.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/project.h"

namespace throng {

/// Makes a project's venue. The navigation mesh is built again only when solid geometry has changed.
class VenueBaker {
public:
    /// After a cancellation the answer means nothing.
    MadeVenue bake(const Project& project, const Parallel& parallel, const Cancellation& cancellation);

private:
    /// All that the mesh depends on.
    struct Solid {
        Shape shape = Shape::box;
        std::shared_ptr<const Model> model;
        Transform place;
        Vec3 size;
        bool operator==(const Solid&) const = default;
    };

    Vec2 floor_size_;
    std::vector<Solid> solids_;
    Result<std::shared_ptr<const NavMesh>> mesh_;  ///< Null until one is built.
};

}  // namespace throng

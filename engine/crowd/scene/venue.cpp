#include "engine/crowd/scene/venue.h"

#include "engine/crowd/scene/scene_nodes.h"

namespace throng {

MadeVenue make_venue(Graph graph, std::shared_ptr<const NavMesh> mesh, PropModels models,
                     const NodeRegistry& /*registry*/) {
    Scene scene = read_scene(graph);
    return {std::make_shared<const Venue>(
        Venue{std::move(graph), std::move(mesh), std::move(models), std::move(scene)})};
}

}  // namespace throng

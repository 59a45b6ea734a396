#include "engine/bake/venue_baker.h"

#include "engine/bake/bake_navigation.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/navigation/nav_mesh.h"
#include "engine/runtime/bundle.h"

namespace throng {
namespace {

PropModels models_of(const Project& project, const Scene& scene) {
    PropModels models;
    for (const Prop& prop : scene.props) {
        const Source* source = prop.shape == Shape::model ? find_by_id(project.sources, prop.model) : nullptr;
        if (source != nullptr) {
            models[prop.model] = {source->data->asset, &source->data->asset->model};
        }
    }
    return models;
}

}  // namespace

MadeVenue VenueBaker::bake(const Project& project, const Parallel& parallel,
                           const Cancellation& cancellation) {
    const Scene scene = read_scene(project.graph);
    PropModels models = models_of(project, scene);
    std::vector<Solid> solids;
    for (const Prop& prop : scene.props) {
        if (is_fixed_obstacle(prop)) {
            const PropPlace place = place_at(prop, 0);
            solids.push_back({prop.shape,
                              prop.shape == Shape::model ? prop_model(prop, models) : nullptr,
                              {place.rotation, place.position},
                              place.size});
        }
    }
    if ((mesh_ && !*mesh_) || solids != solids_ || scene.floor_size != floor_size_) {
        Result<NavMeshData> data = bake_navigation(level_triangles(scene, models), cancellation, parallel);
        if (cancellation.requested()) {
            return {};
        }
        mesh_ = std::move(data).map(
            [](NavMeshData&& made) { return std::make_shared<const NavMesh>(std::move(made)); });
        solids_ = std::move(solids);
        floor_size_ = scene.floor_size;
    }
    if (!mesh_) {
        const Node* root = find_scene_root(project.graph);
        return {nullptr, {{Severity::error, mesh_.error().message(), root != nullptr ? root->id : Id()}}};
    }
    return make_venue(project.graph, *mesh_, std::move(models), built_in_nodes());
}

}  // namespace throng

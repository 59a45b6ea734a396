#include "engine/export/scene_props.h"

#include <tuple>

#include "engine/crowd/scene/scene_queries.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/project.h"

namespace throng {
namespace {

constexpr float kFloorThickness = 0.05F;
constexpr Vec3 kFloorColour{0.42F, 0.41F, 0.39F};

std::shared_ptr<const Model> painted_model(const Prop& prop, const PropModels& models) {
    std::shared_ptr<const Model> plain = prop_model(prop, models);
    if (plain && prop.shape == Shape::model) {
        return plain;
    }
    Model model = plain ? *plain : Model();
    for (Material& material : model.materials) {
        if (material.varied) {
            material.color = {prop.colour.x, prop.colour.y, prop.colour.z, 1};
        }
    }
    return std::make_shared<const Model>(std::move(model));
}

}  // namespace

std::vector<GlbProp> scene_props(const Venue& venue) {
    std::map<std::tuple<Shape, Id, int, float, float, float>, std::shared_ptr<const Model>> models;
    std::vector<GlbProp> props;
    const auto add = [&](const Prop& prop, std::string name) {
        const int steps = prop.shape == Shape::stairs ? stair_steps(prop.place.size.y) : 0;
        auto& model = models[{prop.shape, prop.model, steps, prop.colour.x, prop.colour.y, prop.colour.z}];
        model = model ? model : painted_model(prop, venue.models);
        const PropPlace place = place_at(prop, 0);
        props.push_back({std::move(name), model, {place.rotation, place.position}, place.size});
    };
    for (const Prop& prop : venue.scene.props) {
        add(prop, scene_item_name(venue, prop.id, "Prop"));
    }
    if (const Vec2 size = venue.scene.floor_size; size.x > 0 && size.z > 0) {
        add({.place = {.position = {0, -kFloorThickness, 0}, .size = {size.x, kFloorThickness, size.z}},
             .colour = kFloorColour},
            "Floor");
    }
    return props;
}

std::string scene_item_name(const Venue& venue, Id item, const char* kind) {
    const Node* node = find_by_id(venue.graph.nodes, item);
    return node != nullptr && !node->name.empty() ? node->name : kind + ('_' + std::to_string(item.value));
}

}  // namespace throng

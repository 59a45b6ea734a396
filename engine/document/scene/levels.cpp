#include "engine/document/scene/levels.h"

#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/scene_edits.h"
#include "engine/document/scene/scene_items.h"

namespace throng {
namespace {

struct Survey {
    Vec3 low{kNavExtent, kNavExtent, kNavExtent};
    Vec3 high = -low;
    float ground_y = 0;  ///< The lowest height at which there is a good deal of level ground.
    float ground_m2 = 0;

    Vec3 middle() const { return mix(low, high, 0.5F); }
};

Survey survey_of(const Model& model) {
    constexpr float kLayerM = 0.5F;
    Survey survey;
    std::vector<Triangle> triangles;
    append_triangles(model, {}, triangles);
    std::map<float, std::pair<float, float>> layers;  // Area, and area times height.
    float widest_m2 = 0;
    for (const auto& [a, b, c] : triangles) {
        for (const Vec3 corner : {a, b, c}) {
            survey.low = {std::min(survey.low.x, corner.x), std::min(survey.low.y, corner.y),
                          std::min(survey.low.z, corner.z)};
            survey.high = {std::max(survey.high.x, corner.x), std::max(survey.high.y, corner.y),
                           std::max(survey.high.z, corner.z)};
        }
        if (const Vec3 face = cross(b - a, c - a) / 2; face.y > 0.7F * length(face)) {
            const float y = (a.y + b.y + c.y) / 3;
            auto& [area_m2, moment] = layers[std::round(y / kLayerM)];
            area_m2 += face.y;
            moment += face.y * y;
            survey.ground_m2 += face.y;
            widest_m2 = std::max(widest_m2, area_m2);
        }
    }
    const auto lowest = std::find_if(layers.begin(), layers.end(),
                                     [&](const auto& layer) { return layer.second.first >= widest_m2 / 3; });
    survey.ground_y = lowest == layers.end() ? 0 : lowest->second.second / lowest->second.first;
    return survey;
}

bool is_model(const Source* source) {
    return source != nullptr && source->data->is_prop() && source->data->has_mesh();
}

Id add_model(Project& project, const Source& source, Vec3 origin) {
    return add_scene_item(
        project, scene_key::kProp, source.data->asset->name,
        {{"shape", std::string("model")}, {"model", source.id}, {"position", tidy_numbers(origin)}});
}

/// Fits a new scene's floor and crowd to its level.
void settle_in_level(Project& project, const Survey& survey, Vec3 origin) {
    constexpr float kRoomEachM2 = 6;
    const Vec2 size = on_ground(survey.high - survey.low);
    const Vec3 middle = origin + survey.middle();
    const bool has_ground = survey.ground_m2 > 0.2F * size.x * size.z;
    const Numbers floor = has_ground ? Numbers{}
                                     : Numbers{std::ceil(2 * std::abs(middle.x) + size.x + 4),
                                               std::ceil(2 * std::abs(middle.z) + size.z + 4)};
    Graph& graph = project.graph;
    set_property(graph, scene_of(graph), "floor_size", floor);
    const float room_m2 = has_ground ? std::min(survey.ground_m2, size.x * size.z) : size.x * size.z;
    project.crowd.agents = static_cast<int>(
        std::min(static_cast<float>(project.crowd.agents), std::ceil(room_m2 / kRoomEachM2)));
    for (const Id population : recruiters_of(graph)) {
        const Vec3 position = at_height(on_ground(middle), has_ground ? origin.y + survey.ground_y : 0);
        resize_item(graph, {population}, position, at_height(size));
        set_property(graph, population, "count", project.crowd.agents);
    }
}

}  // namespace

PropModels imported_models(const Project& project) {
    PropModels models;
    for (const Source& source : project.sources) {
        if (is_model(&source)) {
            models[source.id] = {source.data->asset, &source.data->asset->model};
        }
    }
    return models;
}

bool is_level(const Source& source) {
    if (!is_model(&source)) {
        return false;
    }
    const Survey survey = survey_of(source.data->asset->model);
    return is_level_size(survey.high - survey.low);
}

Id place_model(Project& project, Id source, Vec3 position) {
    const Source* found = find_by_id(project.sources, source);
    if (!is_model(found)) {
        return {};
    }
    const Survey survey = survey_of(found->data->asset->model);
    return add_model(project, *found, position - at_height(on_ground(survey.middle()), survey.low.y));
}

Id place_level(Project& project, Id source) {
    const Source* found = find_by_id(project.sources, source);
    if (!is_model(found)) {
        return {};
    }
    for (const Prop& prop : read_scene(project.graph).props) {
        if (prop.shape == Shape::model && prop.model == source) {
            enter_scene(project);
            return prop.id;
        }
    }
    const Survey survey = survey_of(found->data->asset->model);
    const Vec3 origin = length(survey.middle()) < kFarthestItem / 2
                            ? Vec3()
                            : -at_height(on_ground(survey.middle()), survey.ground_y);
    const bool is_new_scene = !scene_of(project.graph);
    const Id level = add_model(project, *found, origin);
    if (level && is_new_scene) {
        settle_in_level(project, survey, origin);
    }
    return level;
}

}  // namespace throng

#include "engine/document/templates/set_builder.h"

#include <fmt/core.h>

#include "engine/crowd/scene/prop_shapes.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/scene_edits.h"
#include "engine/document/scene/scene_items.h"

namespace throng {
namespace {

constexpr float kPavingLayer = 0.006F;  ///< Metres thick.
constexpr float kShelterHeight = 3.8F;

Numbers linear_colour(std::uint32_t srgb) {
    const auto channel = [srgb](unsigned shift) {
        return std::pow(static_cast<float>(srgb >> shift & 0xFFU) / 255, 2.2F);
    };
    return tidy_numbers({channel(16), channel(8), channel(0)});
}

Properties footprint_at(Vec3 position, Vec2 size, float heading = 0) {
    return {{"position", tidy_numbers(position)}, {"heading", heading}, {"size", Numbers{size.x, size.z}}};
}

}  // namespace

SetBuilder::SetBuilder(Project& project) : project_(project), root_(enter_scene(project)) {}

Node* SetBuilder::find(Id item) {
    Node* node = find_by_id(project_.graph.nodes, item);
    if (node == nullptr && !failure_) {
        failure_ = {"The project has no room for the template.", "Start a new project from it."};
    }
    return node;
}

Id SetBuilder::add(const std::string& type, const std::string& name, Properties properties) {
    const Id item = add_scene_item(project_, type, name, std::move(properties));
    return find(item) != nullptr ? item : Id();
}

Id SetBuilder::property_named(const std::string& name) const {
    const std::vector<Parameter>& parameters = project_.graph.parameters;
    const auto found = std::find_if(parameters.begin(), parameters.end(),
                                    [&](const Parameter& parameter) { return parameter.name == name; });
    return found == parameters.end() ? Id() : found->id;
}

void SetBuilder::floor(Vec2 size, float repeat_s) {
    set_property(project_.graph, root_, "floor_size", Numbers{size.x, size.z});
    set_property(project_.graph, root_, "repeat_s", repeat_s);
}

void SetBuilder::camera(const std::string& name, Vec3 position, Vec3 target) {
    add(scene_key::kCamera, name, {{"position", as_numbers(position)}, {"target", as_numbers(target)}});
}

Id SetBuilder::solid(const std::string& name, Shape shape, Vec3 position, Vec3 size, std::uint32_t colour,
                     float heading) {
    const Choice& choice =
        type_named(scene_key::kProp).property("shape")->choices.at(static_cast<int>(shape));
    return add(scene_key::kProp, name,
               {{"shape", choice.key},
                {"position", tidy_numbers(position)},
                {"rotation", Numbers{0, heading}},
                {"size", tidy_numbers(size)},
                {"colour", linear_colour(colour)}});
}

Id SetBuilder::trim(const std::string& name, Shape shape, Vec3 position, Vec3 size, std::uint32_t colour,
                    float heading) {
    const Id prop = solid(name, shape, position, size, colour, heading);
    set_property(project_.graph, prop, "solid", false);
    return prop;
}

void SetBuilder::paving(const std::string& name, Shape shape, Vec2 position, Vec2 size, std::uint32_t colour,
                        int layer) {
    trim(name, shape, at_height(position), at_height(size, kPavingLayer * static_cast<float>(layer)), colour);
}

void SetBuilder::tree(Vec2 position, float times, std::uint32_t colour) {
    const float heading = std::round(degrees(wrap_angle(7 * position.x + 3 * position.z)));
    solid("Tree", Shape::tree, at_height(position), usual_size(Shape::tree) * times, colour, heading);
}

void SetBuilder::bench(Vec3 position, float heading) {
    find(place_prop(project_, Shape::bench, position, radians(heading)));
}

void SetBuilder::shelter(Vec2 position, Vec2 size, std::uint32_t colour) {
    const Id prop =
        solid("Shelter", Shape::shelter, at_height(position), at_height(size, kShelterHeight), colour);
    const Node* node = find(prop);
    const Id cover = point((node != nullptr ? node->name : "") + " cover", "shelter", at_height(position), 0,
                           kGatheringShare * std::min(size.x, size.z));
    set_property(project_.graph, cover, kOnProp, prop);
}

void SetBuilder::chat_spot(Vec2 position, int talkers, float heading) {
    if (Node* node = find(place_chat_spot(project_, at_height(position), talkers))) {
        node->properties["heading"] = heading;
    }
}

void SetBuilder::key(Id prop, float time_s, Vec3 position) {
    if (Node* node = find(prop)) {
        node->tables["keys"].push_back({{"time_s", time_s},
                                        {"position", as_numbers(position)},
                                        {"rotation", node->properties["rotation"]},
                                        {"size", node->properties["size"]}});
    }
}

Id SetBuilder::point(const std::string& name, const std::string& type, Vec3 position, float heading,
                     float radius) {
    return add(
        scene_key::kInterestPoint, name,
        {{"type", type}, {"position", tidy_numbers(position)}, {"heading", heading}, {"radius", radius}});
}

void SetBuilder::path(const std::string& name, const std::vector<Vec3>& points, bool closed) {
    if (Node* node = find(add(scene_key::kPath, name, {{"closed", closed}}))) {
        for (const Vec3 point : points) {
            node->tables["points"].push_back({{"position", as_numbers(point)}});
        }
    }
}

Id SetBuilder::agent(const std::string& name, Vec3 position, float heading, Id behaviour) {
    return add(scene_key::kAgent, name,
               {{"position", tidy_numbers(position)}, {"heading", heading}, {"behaviour", behaviour}});
}

Id SetBuilder::population(const std::string& name, Vec3 position, Vec2 size, int count, Id behaviour) {
    Properties properties = footprint_at(position, size);
    properties.insert({{"count", count}, {"behaviour", behaviour}});
    return add(scene_key::kPopulation, name, std::move(properties));
}

Id SetBuilder::entrance(const std::string& name, Vec3 position, Vec2 size, float heading, float per_minute,
                        int most, Id behaviour) {
    Properties properties = footprint_at(position, size, heading);
    properties.insert({{"per_minute", per_minute}, {"most", most}, {"behaviour", behaviour}});
    return add(scene_key::kEntrance, name, std::move(properties));
}

Id SetBuilder::exit(const std::string& name, Vec3 position, Vec2 size) {
    return add(scene_key::kExit, name, footprint_at(position, size));
}

void SetBuilder::range(Id recruiter, const std::string& property, float low, float high) {
    if (Node* node = find(recruiter); node != nullptr && property_named(property)) {
        node->tables["ranges"].push_back(
            {{"parameter", property_named(property)}, {"low", Numbers{low}}, {"high", Numbers{high}}});
    }
}

void SetBuilder::cue(const std::string& name, float time_s, const std::string& property, bool on) {
    add(scene_key::kCue, name,
        {{"time_s", time_s}, {"parameter", property_named(property)}, {"value", Numbers{on ? 1.0F : 0.0F}}});
}

Id SetBuilder::shipped(const std::string& behaviour) {
    const Result<AddedRoot> added = add_shipped_behaviour(project_, behaviour);
    failure_ = added || failure_ ? failure_ : added.error();
    return added ? added->root : Id();
}

Id SetBuilder::behaviour(const std::string& name, const std::string& description, const std::string& rest) {
    if (const Id known = behaviour_named(project_.graph, name)) {
        return known;
    }
    const Result<AddedRoot> added = add_behaviour_from_text(
        project_, fmt::format(R"({{"format": "{}", "version": 1, "name": "{}", "description": "{}", {}}})",
                              kBehaviourFormatName, name, description, rest));
    failure_ = added || failure_ ? failure_ : added.error();
    return added ? added->root : Id();
}

}  // namespace throng

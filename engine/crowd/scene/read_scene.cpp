#include "engine/crowd/scene/scene_nodes.h"
#include "engine/graph/data_types.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {
namespace {

/// Within the field's bounds, which `property_value` applies only to single numbers.
Numbers bounded_numbers(const PropertyReader& reader, std::string_view key) {
    const auto field = std::find_if(reader.types.begin(), reader.types.end(),
                                    [&](const PropertyType& type) { return type.key == key; });
    auto numbers = reader.get<Numbers>(key);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = std::isfinite(numbers[index]) ? std::clamp(numbers[index], field->low, field->high)
                                                       : std::get<Numbers>(field->initial)[index];
    }
    return numbers;
}

Vec3 vector_in(const PropertyReader& reader, std::string_view key = "position") {
    return as_vector(bounded_numbers(reader, key));
}

Vec2 pair_in(const PropertyReader& reader, std::string_view key) {
    const Numbers numbers = bounded_numbers(reader, key);
    return {numbers[0], numbers[1]};
}

float heading_in(const PropertyReader& reader) {
    return wrap_angle(radians(reader.get<float>("heading")));
}

PropPlace prop_place_in(const PropertyReader& reader) {
    return {vector_in(reader), from_euler_degrees(vector_in(reader, "rotation")), vector_in(reader, "size")};
}

Assignment assignment_in(const PropertyReader& reader) {
    return {reader.get<Id>("parameter"), bounded_numbers(reader, "value")};
}

class ItemReader {
public:
    ItemReader(const Node& node, const NodeType& type)
        : node_(node), type_(type), own_{node.properties, type.properties} {}

    void add_to(Scene& scene) const {
        const Id id = node_.id;
        const std::string& key = node_.type;
        if (key == scene_key::kAgent) {
            scene.agents.push_back({id, vector_in(own_), heading_in(own_), recruits()});
        } else if (key == scene_key::kPopulation) {
            scene.populations.push_back({id, footprint(), dabs(), own_.get<int>("count"), recruits()});
        } else if (key == scene_key::kPath) {
            scene.paths.push_back(path());
        } else if (key == scene_key::kProp) {
            scene.props.push_back(prop());
        } else if (key == scene_key::kArea) {
            scene.areas.push_back({id, footprint(), assignments("on_enter"), assignments("on_leave")});
        } else if (key == scene_key::kInterestPoint) {
            scene.points.push_back(point());
        } else if (key == scene_key::kEntrance) {
            scene.entrances.push_back(
                {id, footprint(), own_.get<float>("per_minute"), own_.get<int>("most"), recruits()});
        } else if (key == scene_key::kExit) {
            scene.exits.push_back({id, footprint()});
        } else if (key == scene_key::kCue) {
            scene.cues.push_back({id, own_.get<float>("time_s"), assignment_in(own_)});
        } else if (key == scene_key::kCamera) {
            scene.cameras.push_back({id, vector_in(own_), vector_in(own_, "target")});
        }
    }

private:
    std::vector<PropertyReader> rows(std::string_view table) const {
        return read_table(node_.tables, type_, table);
    }

    Footprint footprint() const { return {vector_in(own_), heading_in(own_), pair_in(own_, "size")}; }

    Recruits recruits() const {
        Recruits result{own_.get<Id>("behaviour")};
        for (const PropertyReader& row : rows("ranges")) {
            result.properties.push_back(
                {row.get<Id>("parameter"), bounded_numbers(row, "low"), bounded_numbers(row, "high")});
        }
        return result;
    }

    std::vector<Assignment> assignments(std::string_view table) const {
        std::vector<Assignment> result;
        for (const PropertyReader& row : rows(table)) {
            result.push_back(assignment_in(row));
        }
        return result;
    }

    std::vector<Dab> dabs() const {
        std::vector<Dab> result;
        for (const PropertyReader& row : rows("dabs")) {
            result.push_back({vector_in(row), row.get<float>("radius")});
        }
        return result;
    }

    Path path() const {
        Path result{.id = node_.id, .closed = own_.get<bool>("closed")};
        for (const PropertyReader& row : rows("points")) {
            result.points.push_back(vector_in(row));
        }
        return result;
    }

    Prop prop() const {
        Prop result{node_.id,
                    chosen<Shape>(own_, "shape"),
                    own_.get<Id>("model"),
                    prop_place_in(own_),
                    vector_in(own_, "colour"),
                    own_.get<bool>("solid"),
                    own_.get<float>("mass_kg")};
        for (const PropertyReader& row : rows("keys")) {
            result.keys.push_back({row.get<float>("time_s"), prop_place_in(row)});
        }
        std::stable_sort(result.keys.begin(), result.keys.end(),
                         [](const PropKey& a, const PropKey& b) { return a.time_s < b.time_s; });
        return result;
    }

    InterestPoint point() const {
        InterestPoint result{node_.id, own_.get<std::string>("type"), vector_in(own_), heading_in(own_),
                             own_.get<float>("radius")};
        for (const PropertyReader& row : rows("slots")) {
            result.slots.push_back({result.position + yaw(result.heading) * vector_in(row),
                                    wrap_angle(result.heading + heading_in(row)), row.get<Id>("enter"),
                                    row.get<Id>("loop"), row.get<Id>("exit")});
        }
        result.on_reach = assignments("on_reach");
        return result;
    }

    const Node& node_;
    const NodeType& type_;
    PropertyReader own_;
};

const NodeRegistry& scene_types() {
    static const NodeRegistry registry = [] {
        NodeRegistry types;
        add_scene_nodes(types);
        return types;
    }();
    return registry;
}

}  // namespace

const Node* find_scene_root(const Graph& graph) {
    const auto found = std::find_if(graph.nodes.begin(), graph.nodes.end(), [](const Node& node) {
        return !node.parent && node.type == node_key::kScene;
    });
    return found == graph.nodes.end() ? nullptr : &*found;
}

Scene read_scene(const Graph& graph) {
    Scene scene;
    const Node* root = find_scene_root(graph);
    if (root == nullptr) {
        return scene;
    }
    const PropertyReader settings{root->properties, scene_types().find(root->type)->properties};
    scene.floor_size = pair_in(settings, "floor_size");
    scene.repeat_s = settings.get<float>("repeat_s");
    for (const Node& node : graph.nodes) {
        if (const NodeType* type = node.parent == root->id ? scene_types().find(node.type) : nullptr) {
            ItemReader(node, *type).add_to(scene);
        }
    }
    std::stable_sort(scene.cues.begin(), scene.cues.end(),
                     [](const SceneCue& a, const SceneCue& b) { return a.time_s < b.time_s; });
    return scene;
}

Quat from_euler_degrees(Vec3 angles) {
    return yaw(radians(angles.y)) * axis_angle(kLeft, radians(angles.x)) *
           axis_angle(kForward, radians(angles.z));
}

}  // namespace throng

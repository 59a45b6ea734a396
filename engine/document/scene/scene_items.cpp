#include "engine/document/scene/scene_items.h"

#include "engine/crowd/scene/prop_shapes.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/document/graphs/behaviour_file.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/scene_edits.h"
#include "engine/document/unused_name.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

constexpr float kRoomToStrollM2 = 10;
constexpr float kFloorMarginM = 4;
constexpr float kWidestFloorM = 1000;

Id usual_behaviour(Project& project) {
    const std::vector<Id> recruiters = recruiters_of(project.graph);
    for (auto last = recruiters.rbegin(); last != recruiters.rend(); ++last) {
        if (const Id given = behaviour_given_to(project.graph, *last);
            find_by_id(project.graph.nodes, given) != nullptr) {
            return given;
        }
    }
    return add_shipped_behaviour(project, "Stroll").value_or(AddedRoot{}).root;
}

Id clip_called(const Project& project, const std::string& name) {
    const auto found = std::find_if(project.clips.begin(), project.clips.end(),
                                    [&](const ClipEntry& clip) { return clip.name == name; });
    return found == project.clips.end() ? Id() : found->id;
}

Properties standing_at(Vec3 position, float heading) {
    return {{"position", tidy_numbers(position)}, {"heading", tidy_degrees(heading)}};
}

void reach_with_floor(Graph& graph, Vec3 position) {
    const Vec2 size = read_scene(graph).floor_size;
    const auto reaching = [](float side, float place) {
        return 2 * std::abs(place) <= side
                   ? side
                   : std::min(2 * std::ceil(std::abs(place) + kFloorMarginM), kWidestFloorM);
    };
    const Vec2 wanted{reaching(size.x, position.x), reaching(size.z, position.z)};
    if (size.x > 0 && size.z > 0 && wanted != size && position.y == 0) {
        set_property(graph, scene_of(graph), "floor_size", Numbers{wanted.x, wanted.z});
    }
}

Id add_point_of_type(Project& project, const std::string& type, const std::string& name,
                     Properties properties) {
    properties["type"] = type;
    return add_scene_item(project, scene_key::kInterestPoint, name, std::move(properties));
}

/// The ground within a dab that the others do not cover.
float fresh_area_m2(const Dab& dab, std::span<const Dab> others) {
    constexpr int kSamples = 64;
    constexpr float kGoldenTurn = 2.39996F;
    int fresh = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        const float out_m = dab.radius * std::sqrt((static_cast<float>(sample) + 0.5F) / kSamples);
        const Vec3 point =
            dab.position + at_height(heading_direction(kGoldenTurn * static_cast<float>(sample)) * out_m);
        fresh += static_cast<int>(std::none_of(others.begin(), others.end(), [&](const Dab& other) {
            return distance(other.position, point) < other.radius;
        }));
    }
    return kPi * square(dab.radius) * static_cast<float>(fresh) / kSamples;
}

std::vector<Dab> dabs_of(const Node& population) {
    std::vector<Dab> dabs;
    for (const PropertyReader& row : read_table(population.tables, type_named(population.type), "dabs")) {
        dabs.push_back({as_vector(row.get<Numbers>("position")), row.get<float>("radius")});
    }
    return dabs;
}

Properties key_row(float time_s, const PropPlace& place) {
    return {{"time_s", time_s},
            {"position", tidy_numbers(place.position)},
            {"rotation", tidy_numbers(to_euler_degrees(place.rotation))},
            {"size", tidy_numbers(place.size)}};
}

}  // namespace

Id enter_scene(Project& project) {
    const bool was_running = std::exchange(project.crowd.scenario, Scenario::scene) == Scenario::scene;
    if (const Id known = scene_of(project.graph)) {
        project.crowd.agents =
            was_running ? project.crowd.agents : starting_agents(read_scene(project.graph));
        return known;
    }
    const Id root = find_or_add_scene(project);
    const int agents = project.crowd.agents;
    if (root && agents > 0) {
        const float side_m =
            std::ceil(std::max(std::sqrt(kRoomToStrollM2 * static_cast<float>(agents)), 12.0F));
        const float floor_m = side_m + 4 * kFloorMarginM;
        set_property(project.graph, root, "floor_size", Numbers{floor_m, floor_m});
        add_scene_item(
            project, scene_key::kPopulation, "Crowd",
            {{"size", Numbers{side_m, side_m}}, {"count", agents}, {"behaviour", usual_behaviour(project)}});
    }
    return root;
}

Id add_scene_item(Project& project, const std::string& type, const std::string& name, Properties properties) {
    const Id root = enter_scene(project);
    const std::string own_name = unused_name(project.graph.nodes, name);
    const Id id = add_node(project, root, type, {});
    if (Node* node = find_by_id(project.graph.nodes, id)) {
        node->name = own_name;
        node->properties = std::move(properties);
        if (type != scene_key::kCamera) {
            reach_with_floor(project.graph, as_vector(stored_or(node->properties, "position", Numbers{})));
        }
    }
    return id;
}

Id place_agent(Project& project, Vec3 position, float heading) {
    enter_scene(project);
    Properties properties = standing_at(position, heading);
    properties["behaviour"] = usual_behaviour(project);
    return add_scene_item(project, scene_key::kAgent, "Agent", std::move(properties));
}

Id place_footprint(Project& project, const std::string& type, const Footprint& area) {
    enter_scene(project);
    Properties properties = standing_at(area.position, area.heading);
    properties["size"] = tidy_numbers({area.size.x, area.size.z, 0});
    if (type_named(type).property("behaviour") != nullptr) {
        properties["behaviour"] = usual_behaviour(project);
    }
    return add_scene_item(project, type, type_named(type).label, std::move(properties));
}

Id populate_area(Project& project, const Footprint& area, float agents_per_m2) {
    const Id population = place_footprint(project, scene_key::kPopulation, area);
    const float count =
        std::clamp<float>(std::round(area.size.x * area.size.z * agents_per_m2), 1, kMaxAgents);
    set_property(project.graph, population, "count", static_cast<int>(count));
    return population;
}

Id place_wall(Project& project, const Footprint& area, float height_m) {
    return add_scene_item(project, scene_key::kProp, "Wall",
                          {{"position", tidy_numbers(area.position)},
                           {"rotation", Numbers{0, tidy_degrees(area.heading)}},
                           {"size", tidy_numbers(at_height(area.size, height_m))},
                           {"colour", as_numbers(usual_colour(Shape::box))}});
}

Id place_prop(Project& project, Shape shape, Vec3 position, float heading) {
    const Choice& choice =
        type_named(scene_key::kProp).property("shape")->choices.at(static_cast<int>(shape));
    const Vec3 size = usual_size(shape);
    const Id prop = add_scene_item(project, scene_key::kProp, choice.label,
                                   {{"shape", choice.key},
                                    {"position", tidy_numbers(position)},
                                    {"rotation", Numbers{0, tidy_degrees(heading)}},
                                    {"size", as_numbers(size)},
                                    {"colour", as_numbers(usual_colour(shape))}});
    if (prop && (shape == Shape::bench || shape == Shape::shelter)) {
        Properties properties = standing_at(position, heading);
        properties[kOnProp] = prop;
        properties["radius"] = kGatheringShare * std::min(size.x, size.z);
        const std::string name =
            find_by_id(project.graph.nodes, prop)->name + (shape == Shape::bench ? " seats" : " cover");
        const Id point = add_point_of_type(project, choice.key, name, std::move(properties));
        if (shape == Shape::bench) {
            set_property(project.graph, point, "radius", 1.0F);
            lay_out_seats(project, point, size);
        }
    }
    return prop;
}

Id place_stage(Project& project, Vec3 position, float heading) {
    constexpr Vec3 kBoards{0.15F, 0.08F, 0.05F};
    const Id prop = add_scene_item(project, scene_key::kProp, "Stage",
                                   {{"position", tidy_numbers(position)},
                                    {"rotation", Numbers{0, tidy_degrees(heading)}},
                                    {"size", as_numbers(kStageSize)},
                                    {"colour", as_numbers(kBoards)}});
    if (prop) {
        Properties front =
            standing_at(position + at_height(heading_direction(heading) * (kStageSize.z / 2)), heading);
        front[kOnProp] = prop;
        front["radius"] = kStageSize.x / 2;
        add_point_of_type(project, "stage", find_by_id(project.graph.nodes, prop)->name + " front",
                          std::move(front));
    }
    return prop;
}

Id place_interest_point(Project& project, Vec3 position, float heading) {
    return add_point_of_type(project, "point", "Interest point", standing_at(position, heading));
}

Id place_chat_spot(Project& project, Vec3 position, int talkers) {
    const float out_m = std::max(0.65F, 0.17F * static_cast<float>(talkers));
    Properties properties = standing_at(position, 0);
    properties["radius"] = out_m + 0.5F;
    const Id point = add_point_of_type(project, "chat", "Chat spot", std::move(properties));
    for (int slot = 0; point && slot < talkers; ++slot) {
        const float heading = 2 * kPi * static_cast<float>(slot) / static_cast<float>(talkers);
        Properties row = standing_at(at_height(heading_direction(heading) * -out_m), heading);
        row["loop"] = clip_called(project, "Talk");
        find_by_id(project.graph.nodes, point)->tables["slots"].push_back(std::move(row));
    }
    return point;
}

void lay_out_seats(Project& project, Id point, Vec3 bench_size) {
    constexpr float kSeatWidthM = 0.8F;
    constexpr float kFeetAheadM = 0.12F;  // Of the seat's edge.
    constexpr float kMostSeats = 50;
    Node* node = find_by_id(project.graph.nodes, point);
    if (node == nullptr) {
        return;
    }
    std::vector<Properties>& slots = node->tables["slots"];
    const Properties usual{{"enter", clip_called(project, "Sit down")},
                           {"loop", clip_called(project, "Sit")},
                           {"exit", clip_called(project, "Stand up")}};
    const float seats = std::clamp(std::floor(bench_size.x / kSeatWidthM), 1.0F, kMostSeats);
    slots.resize(static_cast<std::size_t>(seats), slots.empty() ? usual : Properties(slots.front()));
    for (std::size_t seat = 0; seat < slots.size(); ++seat) {
        const float across = (static_cast<float>(seat) + 0.5F) / seats - 0.5F;
        slots[seat]["position"] = tidy_numbers({across * bench_size.x, 0, bench_size.z / 2 + kFeetAheadM});
    }
}

Id start_path(Project& project, Vec3 first_point) {
    const Id path = add_scene_item(project, scene_key::kPath, "Path", {});
    insert_path_point(project.graph, path, 0, first_point);
    return path;
}

void insert_path_point(Graph& graph, Id path, std::size_t index, Vec3 position) {
    Node* node = find_by_id(graph.nodes, path);
    if (node != nullptr && node->tables["points"].size() < kMostItemRows) {
        std::vector<Properties>& points = node->tables["points"];
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(std::min(index, points.size())),
                      {{"position", tidy_numbers(position)}});
        reach_with_floor(graph, position);
    }
}

Id paint_population(Project& project, Id population, const Dab& dab, float agents_per_m2) {
    constexpr float kLeastFreshShare = 0.25F;
    if (find_by_id(project.graph.nodes, population) == nullptr) {
        population =
            place_footprint(project, scene_key::kPopulation, {dab.position, 0, Vec2{2, 2} * dab.radius});
        set_property(project.graph, population, "count", 0);
    }
    Node* node = find_by_id(project.graph.nodes, population);
    const std::vector<Dab> dabs = node == nullptr ? std::vector<Dab>() : dabs_of(*node);
    const float fresh_m2 = fresh_area_m2(dab, dabs);
    if (node == nullptr || dabs.size() >= kMostItemRows ||
        fresh_m2 < kLeastFreshShare * kPi * square(dab.radius)) {
        return population;
    }
    // A patch may be worth less than an agent, so the remainders are spread over the patches.
    const float rounding = dabs.empty() ? 0.99F : std::fmod(0.618F * static_cast<float>(dabs.size()), 1.0F);
    const int added = static_cast<int>(fresh_m2 * agents_per_m2 + rounding);
    node->properties["count"] = std::min(stored_or(node->properties, "count", 0) + added, kMaxAgents);
    node->tables["dabs"].push_back({{"position", tidy_numbers(dab.position)}, {"radius", dab.radius}});
    reach_with_floor(project.graph, dab.position);
    return population;
}

void erase_paint(Graph& graph, const Dab& dab) {
    std::vector<Id> emptied;
    for (Node& node : graph.nodes) {
        const auto dabs = node.tables.find("dabs");
        if (node.type != scene_key::kPopulation || dabs == node.tables.end()) {
            continue;
        }
        const std::size_t erased = std::erase_if(dabs->second, [&](const Properties& row) {
            return distance(as_vector(stored_or(row, "position", Numbers{})), dab.position) < dab.radius;
        });
        if (erased > 0) {
            const auto kept = static_cast<float>(dabs->second.size());
            const auto count = static_cast<float>(stored_or(node.properties, "count", 0));
            node.properties["count"] =
                static_cast<int>(std::lround(count * kept / (kept + static_cast<float>(erased))));
            emptied.resize(emptied.size() + (dabs->second.empty() ? 1 : 0), node.id);
        }
    }
    delete_from_graph(graph, emptied);
}

Id save_camera(Project& project, Vec3 position, Vec3 target) {
    return add_scene_item(project, scene_key::kCamera, "Camera",
                          {{"position", tidy_numbers(position)}, {"target", tidy_numbers(target)}});
}

Id add_cue(Project& project, float time_s) {
    std::vector<Parameter>& parameters = project.graph.parameters;
    const auto is_switch = [](const Parameter& parameter) {
        return parameter.scope == ParameterScope::scene && parameter.type == DataType::flag;
    };
    if (std::none_of(parameters.begin(), parameters.end(), is_switch)) {
        if (!add_parameter(project, "Rain", DataType::flag)) {
            return {};
        }
        parameters.back().scope = ParameterScope::scene;
    }
    const Parameter flag = *std::find_if(parameters.begin(), parameters.end(), is_switch);
    bool is_on = flag.initial[0] != 0;
    for (const SceneCue& cue : read_scene(project.graph).cues) {
        if (cue.time_s <= time_s && cue.assignment.parameter == flag.id) {
            is_on = cue.assignment.value[0] != 0;
        }
    }
    const Id cue = add_node(project, enter_scene(project), scene_key::kCue, {});
    if (Node* node = find_by_id(project.graph.nodes, cue)) {
        node->properties = {
            {"time_s", time_s}, {"parameter", flag.id}, {"value", Numbers{is_on ? 0.0F : 1.0F}}};
    }
    return cue;
}

int add_prop_key(Graph& graph, Id prop, float time_s) {
    const Scene scene = read_scene(graph);
    const Prop* keyed = find_by_id(scene.props, prop);
    if (keyed == nullptr || keyed->keys.size() >= kMostItemRows) {
        return -1;
    }
    std::vector<Properties>& keys = find_by_id(graph.nodes, prop)->tables["keys"];
    if (keys.empty() && time_s > 0) {
        keys.push_back(key_row(0, keyed->place));
    }
    keys.push_back(key_row(time_s, place_at(*keyed, time_s)));
    return static_cast<int>(keys.size()) - 1;
}

}  // namespace throng

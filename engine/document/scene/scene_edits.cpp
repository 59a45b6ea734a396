#include "engine/document/scene/scene_edits.h"

#include "engine/crowd/physics/joint_node.h"
#include "engine/crowd/scene/prop_shapes.h"
#include "engine/crowd/scene/scene_nodes.h"
#include "engine/crowd/scene/scene_queries.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/document/graphs/references.h"
#include "engine/document/graphs/roots.h"
#include "engine/document/scene/scene_items.h"
#include "engine/document/unused_name.h"
#include "engine/graph/graph_check.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

constexpr Vec3 kBesideItself{1, 0, 1};

Vec3 stored_vector(const Properties& stored, const std::string& key, Vec3 otherwise = {}) {
    return as_vector(stored_or(stored, key, as_numbers(otherwise)));
}

float heading_after(Quat turn, float heading) {
    return heading_of(on_ground(turn * at_height(heading_direction(heading))));
}

void move_fields(Properties& stored, std::span<const PropertyType> fields, const ItemMotion& motion) {
    const PropertyReader reader{stored, fields};
    for (const PropertyType& field : fields) {
        if (field.key == "position" || field.key == "target") {
            stored[field.key] = tidy_numbers(motion(as_vector(reader.get<Numbers>(field.key))));
        } else if (field.key == "heading" && motion.turn != Quat()) {
            stored[field.key] =
                tidy_degrees(heading_after(motion.turn, radians(reader.get<float>(field.key))));
        } else if (field.key == "rotation" && motion.turn != Quat()) {
            stored[field.key] = tidy_numbers(
                to_euler_degrees(motion.turn * from_euler_degrees(stored_vector(stored, field.key))));
        }
    }
}

/// The prop that an interest point goes with, or that a joint holds.
Id carrier_of(const Node& node) {
    return stored_or(node.properties, node.type == scene_key::kJoint ? joint_key::kBody : kOnProp, Id());
}

void carry_point(Project& project, Id point, const Prop& was, const Prop& now) {
    const PropPlace from = place_at(was, 0);
    const PropPlace to = place_at(now, 0);
    if (from == to) {
        return;
    }
    const ItemMotion motion{to.position - from.position,
                            from.rotation == to.rotation ? Quat() : to.rotation * inverse(from.rotation),
                            from.position};
    move_items(project.graph, std::span(&point, 1), motion);
    if (from.size != to.size && now.shape == Shape::bench) {
        lay_out_seats(project, point, to.size);
    } else if (from.size != to.size && now.shape == Shape::shelter) {
        set_property(project.graph, point, "radius", kGatheringShare * std::min(to.size.x, to.size.z));
    }
}

void follow_props(Project& project, const Graph& before, const Scene& was, const Scene& now) {
    std::vector<Id> orphans;
    for (const Node& old : before.nodes) {
        const Prop* carrier = carrier_of(old) ? find_by_id(was.props, carrier_of(old)) : nullptr;
        const Node* node = carrier == nullptr ? nullptr : find_by_id(project.graph.nodes, old.id);
        if (node == nullptr || *node != old) {
            continue;
        }
        if (const Prop* moved = find_by_id(now.props, carrier->id); moved == nullptr) {
            orphans.push_back(old.id);
        } else if (old.type == scene_key::kInterestPoint) {
            carry_point(project, old.id, *carrier, *moved);
        }
    }
    if (!orphans.empty()) {
        delete_from_graph(project.graph, orphans);
    }
}

/// Populations keep the share of their counts that they had.
int crowd_size_after(int agents, const Scene& was, const Scene& now) {
    const auto counted = [](const Scene& scene) {
        return static_cast<double>(starting_agents(scene) - std::ssize(scene.agents));
    };
    const double share =
        counted(was) > 0 ? std::max(static_cast<double>(agents - std::ssize(was.agents)), 0.0) / counted(was)
                         : 0;
    const double size = static_cast<double>(now.agents.size()) + (share > 0 ? share : 1) * counted(now);
    return static_cast<int>(std::clamp<double>(std::round(size), 0, kMaxAgents));
}

/// "Bench" for "Bench 12".
std::string without_number(const std::string& name) {
    const std::size_t end = name.find_last_not_of("0123456789");
    return end != std::string::npos && end > 0 && end + 1 < name.size() && name[end] == ' '
               ? name.substr(0, end)
               : name;
}

}  // namespace

void edit_in_step(Project& project, const std::function<void(Project&)>& change) {
    const Graph before = project.graph;
    const CrowdSettings crowd = project.crowd;
    change(project);
    if (project.crowd.scenario != Scenario::scene) {
        project.crowd.agents = std::max(project.crowd.agents, 1);
    } else if (crowd.scenario != Scenario::scene && !scene_of(project.graph)) {
        enter_scene(project);
    }
    const Id root = scene_of(project.graph);
    if (!root || (scene_of(before) && scene_of(before) != root) ||
        (project.graph == before && crowd.scenario == project.crowd.scenario)) {
        return;
    }
    const Scene was = read_scene(before);
    const Scene now = read_scene(project.graph);
    follow_props(project, before, was, now);
    if (project.crowd.scenario == Scenario::scene && crowd.scenario != Scenario::scene) {
        project.crowd.agents = starting_agents(now);
    } else if (project.crowd.scenario == Scenario::scene && project.crowd.agents == crowd.agents &&
               (starting_agents(was) != starting_agents(now) || was.agents.size() != now.agents.size())) {
        project.crowd.agents = crowd_size_after(crowd.agents, was, now);
    }
}

void move_items(Graph& graph, std::span<const Id> items, const ItemMotion& motion) {
    for (const Id id : items) {
        Node* node = find_by_id(graph.nodes, id);
        if (node == nullptr || !node->parent) {
            continue;
        }
        const NodeType& type = type_named(node->type);
        move_fields(node->properties, type.properties, motion);
        for (auto& [key, rows] : node->tables) {
            // Slots are stored relative to their point.
            if (const TableType* table = type.table(key); table != nullptr && key != "slots") {
                for (Properties& row : rows) {
                    move_fields(row, table->columns, motion);
                }
            }
        }
    }
}

const Properties* find_row(const Graph& graph, const ItemRow& row) {
    const Node* node = find_by_id(graph.nodes, row.item);
    if (node == nullptr || row.table.empty()) {
        return node == nullptr ? nullptr : &node->properties;
    }
    const auto table = node->tables.find(row.table);
    return table != node->tables.end() && row.row >= 0 && row.row < std::ssize(table->second)
               ? &table->second[row.row]
               : nullptr;
}

Properties* find_row(Graph& graph, const ItemRow& row) {
    return const_cast<Properties*>(find_row(std::as_const(graph), row));
}

PropPlace stored_place(const Properties& stored) {
    const PropertyReader reader{stored, type_named(scene_key::kProp).properties};
    const auto vector = [&](const char* key) { return as_vector(reader.get<Numbers>(key)); };
    return {vector("position"), from_euler_degrees(vector("rotation")), vector("size")};
}

void move_row(Graph& graph, const ItemRow& row, const ItemMotion& motion) {
    Properties* stored = find_row(graph, row);
    const Node* node = find_by_id(graph.nodes, row.item);
    const TableType* table = stored == nullptr ? nullptr : type_named(node->type).table(row.table);
    if (table == nullptr) {
        return;
    }
    ItemMotion own = motion;
    if (row.table == "slots") {
        const Quat back = yaw(-radians(stored_or(node->properties, "heading", 0.0F)));
        own = {back * motion.by, motion.turn,
               back * (motion.pivot - stored_vector(node->properties, "position"))};
    }
    move_fields(*stored, table->columns, own);
}

void delete_row(Graph& graph, const ItemRow& row) {
    if (row.table.empty() || find_row(graph, row) == nullptr) {
        return;
    }
    Node& node = *find_by_id(graph.nodes, row.item);
    std::vector<Properties>& rows = node.tables[row.table];
    rows.erase(rows.begin() + row.row);
    if (rows.empty() && node.type == scene_key::kPath) {
        delete_from_graph(graph, std::span(&row.item, 1));
    }
}

void resize_item(Graph& graph, const ItemRow& row, Vec3 position, Vec3 size) {
    Properties* stored = find_row(graph, row);
    if (stored == nullptr) {
        return;
    }
    Node& node = *find_by_id(graph.nodes, row.item);
    if (const auto keys = node.tables.find("keys"); row.table.empty() && keys != node.tables.end()) {
        const Vec3 old = stored_vector(*stored, "size", {1, 1, 1});
        const auto grown = [](float side, float from, float to) { return from > 0 ? side * to / from : to; };
        for (Properties& key : keys->second) {
            const Vec3 own = stored_vector(key, "size", {1, 1, 1});
            key["size"] = tidy_numbers(
                {grown(own.x, old.x, size.x), grown(own.y, old.y, size.y), grown(own.z, old.z, size.z)});
            key["position"] =
                tidy_numbers(stored_vector(key, "position") + position - stored_vector(*stored, "position"));
        }
    }
    (*stored)["position"] = tidy_numbers(position);
    (*stored)["size"] = tidy_numbers(node.type == scene_key::kProp ? size : Vec3{size.x, size.z, 0});
}

void restore_items(Graph& graph, std::span<const Node> items) {
    for (const Node& item : items) {
        if (Node* node = find_by_id(graph.nodes, item.id)) {
            *node = item;
        }
    }
}

Id point_on(const Graph& graph, Id prop) {
    const auto found = std::find_if(graph.nodes.begin(), graph.nodes.end(), [&](const Node& node) {
        return prop && node.type == scene_key::kInterestPoint && carrier_of(node) == prop;
    });
    return found == graph.nodes.end() ? Id() : found->id;
}

std::vector<Id> duplicate_items(Project& project, std::span<const Id> items) {
    Graph& graph = project.graph;
    const auto is_chosen = [&](Id id) { return std::find(items.begin(), items.end(), id) != items.end(); };
    std::vector<Node> copies;
    std::copy_if(graph.nodes.begin(), graph.nodes.end(), std::back_inserter(copies), [&](const Node& node) {
        return node.parent && (is_chosen(node.id) || is_chosen(carrier_of(node)));
    });
    if (graph.nodes.size() + copies.size() > kMaxGraphNodes) {
        return {};
    }
    std::map<Id, Id> ids;
    for (const Node& copy : copies) {
        ids[copy.id] = project.new_id();
    }
    std::vector<Id> chosen;
    for (Node& copy : copies) {
        chosen.resize(chosen.size() + (is_chosen(copy.id) ? 1 : 0), ids[copy.id]);
        copy.id = ids[copy.id];
        for_each_reference(copy, [&](Id& id) { id = ids.contains(id) ? ids[id] : id; });
        copy.name = copy.name.empty() ? "" : unused_name(graph.nodes, without_number(copy.name));
        if (copy.type == scene_key::kCue) {
            copy.properties["time_s"] = stored_or(copy.properties, "time_s", 0.0F) + 1;
        }
        graph.nodes.push_back(copy);
        move_items(graph, std::span(&copy.id, 1), {kBesideItself});
    }
    return chosen;
}

Vec3 to_euler_degrees(Quat rotation) {
    const Vec3 ahead = rotation * kForward;
    const Vec3 left = rotation * kLeft;
    const float pitch = std::atan2(-ahead.y, length(on_ground(ahead)));
    // Pointing straight up or down, a roll and a turn are the same thing.
    if (length(on_ground(ahead)) < 1e-4F) {
        return {degrees(pitch), degrees(std::atan2(-left.z, left.x)), 0};
    }
    return {degrees(pitch), degrees(heading_of(on_ground(ahead))),
            degrees(std::atan2(left.y, (rotation * kUp).y))};
}

Numbers tidy_numbers(Vec3 vector) {
    // Adding 0 turns -0 into 0.
    const auto tidy = [](float value) {
        return std::round(std::clamp(value, -kFarthestItem, kFarthestItem) * 1000) / 1000 + 0.0F;
    };
    return {tidy(vector.x), tidy(vector.y), tidy(vector.z), 0};
}

float tidy_degrees(float angle) {
    return tidy_numbers({degrees(wrap_angle(angle))})[0];
}

bool same_ground(const Scene& a, const Scene& b) {
    const auto fixed = [](std::vector<Prop> props) {
        std::erase_if(props, std::not_fn(is_fixed_obstacle));
        return props;
    };
    const std::vector<Prop> first = fixed(a.props);
    const std::vector<Prop> second = fixed(b.props);
    return a.floor_size == b.floor_size && std::equal(first.begin(), first.end(), second.begin(),
                                                      second.end(), [](const Prop& one, const Prop& other) {
                                                          return one.shape == other.shape &&
                                                                 one.model == other.model &&
                                                                 place_at(one, 0) == place_at(other, 0);
                                                      });
}

}  // namespace throng

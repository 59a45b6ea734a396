#include "ui/scene/item_shapes.h"

#include "engine/document/graphs/graph_queries.h"
#include "engine/document/scene/scene_edits.h"
#include "engine/graph/nodes/basic_nodes.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kTooCloseM = 1.5F;  // As the pin of a camera that is being looked through is.

class ShapeMaker {
public:
    explicit ShapeMaker(const Project& project) : project_(project) {}

    void add(const PlacedAgent& agent) {
        ItemShape& shape = start(agent.id, agent.position);
        shape.named_from_near = true;
        shape.outlines = {circle_outline(agent.position, 0.4F),
                          facing_outline(agent.position, agent.heading, 0.65F)};
    }

    void add(const Population& population) {
        Vec3 middle;
        for (const Dab& dab : population.dabs) {
            middle += dab.position / static_cast<float>(population.dabs.size());
        }
        ItemShape& shape = start(population.id, population.dabs.empty() ? population.area.position : middle);
        shape.quiet = true;
        shape.dabs = population.dabs;
        if (shape.dabs.empty()) {
            shape.outlines = {footprint_outline(population.area)};
        }
    }

    void add(const Path& path) {
        if (path.points.empty()) {
            return;
        }
        Outline line = path.points;
        line.resize(line.size() + (path.closed ? 1 : 0), path.points.front());
        ItemShape& shape = start(path.id, path.points.front());
        for (std::size_t index = 1; index < line.size(); ++index) {
            const float heading = heading_of(on_ground(line[index] - line[index - 1]));
            shape.outlines.push_back(facing_outline(mix(line[index - 1], line[index], 0.7F), heading, 0.4F));
        }
        shape.outlines.push_back(std::move(line));
    }

    void add(const SmartArea& area) { add_area(area.id, area.area); }
    void add(const Exit& exit) { add_area(exit.id, exit.area); }
    void add(const Entrance& entrance) {
        const Footprint& area = entrance.area;
        add_area(entrance.id, area).outlines.push_back(facing_outline(area.position, area.heading, 0.6F));
    }

    void add(const InterestPoint& point) {
        ItemShape& shape = start(point.id, point.position);
        shape.quiet = !point.slots.empty();
        shape.named_from_near = true;
        if (point.slots.empty()) {
            shape.outlines = {circle_outline(point.position, point.radius),
                              facing_outline(point.position, point.heading, 0.6F)};
        }
        for (const Slot& slot : point.slots) {
            shape.outlines.push_back(circle_outline(slot.position, 0.24F));
            shape.outlines.push_back(facing_outline(slot.position, slot.heading, 0.42F));
        }
    }

    void add(const SavedCamera& camera) {
        const OrbitCamera view = camera_looking(camera.position, camera.target);
        ItemShape& shape = start(camera.id, camera.position);
        shape.quiet = true;
        Outline frame;
        for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
            frame.push_back(camera.position + view.forward() + view.right() * (0.6F * corner.x) +
                            view.up() * (0.34F * corner.z));
            shape.outlines.push_back({camera.position, frame.back()});
        }
        shape.outlines.push_back(std::move(frame));
    }

    std::vector<ItemShape> shapes;

private:
    ItemShape& start(Id id, Vec3 pin) {
        const Node& node = *find_by_id(project_.graph.nodes, id);
        ItemShape& shape =
            shapes.emplace_back(ItemShape{id, node_text(project_, node), item_color(node.type), pin});
        const Id carrier = stored_or(node.properties, kOnProp, Id());
        shape.carrier = find_by_id(project_.graph.nodes, carrier) == nullptr ? Id() : carrier;
        return shape;
    }

    ItemShape& add_area(Id id, const Footprint& area) {
        ItemShape& shape = start(id, area.position);
        shape.outlines = {footprint_outline(area)};
        shape.filled = area;
        return shape;
    }

    const Project& project_;
};

}  // namespace

Rgba item_color(const std::string& type) {
    // A scene is lit the same in either theme, so these do not follow it.
    static const std::map<std::string, Rgba> colors{
        {scene_key::kAgent, 0xFF3D9BE0},         {scene_key::kPopulation, 0xFF3D9BE0},
        {scene_key::kPath, 0xFFF09A36},          {scene_key::kArea, 0xFFD863AE},
        {scene_key::kInterestPoint, 0xFFF2C230}, {scene_key::kEntrance, 0xFF2DB87A},
        {scene_key::kExit, 0xFFEE5A5F},          {scene_key::kCue, 0xFF8B83FF}};
    const auto found = colors.find(type);
    return found == colors.end() ? 0xFF9CA2AF : found->second;
}

Outline footprint_outline(const Footprint& area) {
    Outline outline;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        outline.push_back(
            area.position +
            at_height(rotate({corner.x * area.size.x / 2, corner.z * area.size.z / 2}, area.heading)));
    }
    return outline;
}

Outline circle_outline(Vec3 centre, float radius_m) {
    const int sides = radius_m < 0.5F ? 12 : 32;
    Outline outline;
    for (int corner = 0; corner <= sides; ++corner) {
        outline.push_back(centre + at_height(heading_direction(2 * kPi * static_cast<float>(corner) /
                                                               static_cast<float>(sides)) *
                                             radius_m));
    }
    return outline;
}

Outline facing_outline(Vec3 position, float heading, float size_m) {
    const auto at = [&](float left, float ahead) {
        return position + at_height(rotate(Vec2{left, ahead} * size_m, heading));
    };
    return {at(-0.35F, 0.62F), at(0, 1), at(0.35F, 0.62F)};
}

std::vector<ItemShape> shapes_of(const Project& project, const Scene& scene) {
    ShapeMaker maker(project);
    const auto add_all = [&](const auto& items) {
        for (const auto& item : items) {
            maker.add(item);
        }
    };
    add_all(scene.populations);
    add_all(scene.areas);
    add_all(scene.entrances);
    add_all(scene.exits);
    add_all(scene.paths);
    add_all(scene.points);
    add_all(scene.agents);
    add_all(scene.cameras);
    return std::move(maker.shapes);
}

void draw_outline(ViewMarks& marks, const Outline& outline, float width_px, Rgba color, bool on_top) {
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const std::size_t first = marks.decals.size();
        marks.ground_line(outline[index - 1], outline[index], width_px, color);
        for (Decal& decal : std::span(marks.decals).subspan(first)) {
            decal.in_front = on_top;
        }
    }
}

void draw_shape(ViewMarks& marks, const ItemShape& shape, bool selected) {
    if (distance(shape.pin, marks.projection.eye()) < kTooCloseM) {
        return;
    }
    if (shape.filled) {
        const Outline corners = footprint_outline(*shape.filled);
        marks.patches.push_back({{corners[0], corners[1], corners[2], corners[3]},
                                 with_alpha(shape.color, selected ? 0.3F : 0.16F)});
    }
    if (selected || !shape.quiet) {
        for (const Dab& dab : shape.dabs) {
            marks.decals.push_back({dab.position, dab.position, dab.radius, with_alpha(shape.color, 0.16F)});
        }
        for (const Outline& outline : shape.outlines) {
            draw_outline(marks, outline, selected ? 2.5F : 1.8F, shape.color, selected);
        }
    }
    marks.ground_line(shape.pin, shape.pin, 9, 0xB0181A20);
    marks.ground_line(shape.pin, shape.pin, 6.5F, shape.color);
}

float gap_to_shape_px(const ItemShape& shape, bool selected, const Projection& projection, Pixel pixel) {
    constexpr float kPinRadiusPx = 4;
    float gap = std::numeric_limits<float>::max();
    const auto reach = [&](Vec3 from, Vec3 to, float radius_px) {
        if (std::min(projection.depth(from), projection.depth(to)) > kTooCloseM) {
            gap = std::min(
                gap, gap_to_stroke_px(pixel, projection.pixel_of(from), projection.pixel_of(to)) - radius_px);
        }
    };
    reach(shape.pin, shape.pin, kPinRadiusPx);
    for (const Outline& outline : shape.outlines) {
        for (std::size_t index = 1; index < outline.size() && (selected || !shape.quiet); ++index) {
            reach(outline[index - 1], outline[index], 0);
        }
    }
    return gap;
}

}  // namespace throng

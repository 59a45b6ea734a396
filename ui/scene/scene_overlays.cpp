#include "ui/scene/scene_overlays.h"

#include <numeric>
#include <unordered_map>

#include "engine/crowd/scene/scene_report.h"
#include "engine/crowd/scene/venue.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/navigation/nav_mesh.h"
#include "engine/workspace/snapshot.h"
#include "ui/scene/item_shapes.h"
#include "ui/studio/words.h"
#include "ui/viewport/crowd_view.h"

namespace throng {
namespace {

constexpr float kCrowdingRadiusM = 1.6F;
constexpr std::array<Rgba, 4> kCrowdingColors{0xFF3E8FE0, 0xFF46C7A0, 0xFFF5C542, 0xFFE5383B};
constexpr std::size_t kMostMeshMarks = 40000;

Rgba crowding_color(float agents_per_m2) {
    const float step = std::clamp(std::log2(agents_per_m2) + 1, 0.0F, 2.999F);
    const auto below = static_cast<std::size_t>(step);
    const auto channel = [&](int (*of)(QRgb)) {
        return qRound(mix(static_cast<float>(of(kCrowdingColors[below])),
                          static_cast<float>(of(kCrowdingColors[below + 1])), step - std::floor(step)));
    };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

void draw_density(ViewMarks& marks, std::span<const SceneFigure> figures) {
    std::vector<Vec3> places;
    for (const SceneFigure& figure : figures) {
        places.push_back(figure.base());
    }
    const std::vector<float> crowding = crowding_at(places);
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return crowding[a] < crowding[b]; });
    for (const std::size_t index : order) {
        if (marks.projection.sees(places[index], kCrowdingRadiusM)) {
            marks.decals.push_back({.from = places[index],
                                    .to = places[index],
                                    .radius_m = 0.8F * kCrowdingRadiusM,
                                    .color = with_alpha(crowding_color(crowding[index]), 0.6F),
                                    .softness = 0.8F});
        }
    }
}

void draw_mesh(ViewMarks& marks, const NavMesh& mesh) {
    constexpr Rgba kReachable = 0xFF1FA8E0;
    constexpr Rgba kCutOff = 0xFFF09A36;
    const NavMeshData& data = mesh.data();
    for (int index = 0; index < std::ssize(data.polygons) && marks.decals.size() < kMostMeshMarks; ++index) {
        const std::span<const NavEdge> edges = mesh.edges_of(index);
        Bounds bounds;
        for (const NavEdge& edge : edges) {
            bounds.add(edge.start);
        }
        if (!marks.projection.sees(bounds.middle(), length(bounds.size()) / 2)) {
            continue;
        }
        const Rgba color = mesh.island_of(index) == 0 ? kReachable : kCutOff;
        const NavPolygon& polygon = data.polygons[index];
        for (const auto& [a, b, c] :
             std::span(data.surface).subspan(polygon.first_surface, polygon.surface_count)) {
            marks.patches.push_back({{a, b, c, c}, with_alpha(color, 0.3F)});
        }
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            if (const int beyond = edges[edge].neighbour; beyond < index) {
                marks.ground_line(edges[edge].start, edges[(edge + 1) % edges.size()].start,
                                  beyond < 0 ? 2 : 1, with_alpha(color, beyond < 0 ? 1 : 0.55F));
            }
        }
    }
}

void draw_route(ViewMarks& marks, const RouteReport& route, bool selected) {
    const QString why = why_stuck(route.state);
    const Rgba color = !why.isEmpty() ? 0xFFE5383B : selected ? 0xFF2DB87A : 0xA03B32C8;
    draw_outline(marks, route.points, selected ? 3 : 1.5F, color, selected);
    marks.ground_line(route.points.back(), route.points.back(), selected ? 10 : 5, color);
    if (!why.isEmpty()) {
        marks.labels.push_back({why, route.points.front() + kUp * 2.3F, selected});
    }
}

}  // namespace

std::vector<float> crowding_at(std::span<const Vec3> places) {
    constexpr float kStoreyM = 1.5F;
    const auto cell_of = [](Vec3 place, int across, int down) {
        const auto index = [](float at) {
            return static_cast<std::int64_t>(std::floor(at / kCrowdingRadiusM));
        };
        return (index(place.x) + across) * (1 << 20) + index(place.z) + down;
    };
    std::unordered_map<std::int64_t, std::vector<Vec3>> cells;
    for (const Vec3 place : places) {
        cells[cell_of(place, 0, 0)].push_back(place);
    }
    std::vector<float> crowding;
    for (const Vec3 place : places) {
        // Weights fall smoothly to 0 at the radius, so colours do not flicker as agents cross it.
        float weight = 0;
        for (int around = 0; around < 9; ++around) {
            const auto cell = cells.find(cell_of(place, around % 3 - 1, around / 3 - 1));
            for (const Vec3 other : cell == cells.end() ? std::span<Vec3>() : std::span(cell->second)) {
                const Vec2 gap = on_ground(other - place);
                weight += std::abs(other.y - place.y) < kStoreyM
                              ? saturate(1 - dot(gap, gap) / square(kCrowdingRadiusM))
                              : 0;
            }
        }
        crowding.push_back(weight / (kPi / 2 * square(kCrowdingRadiusM)));
    }
    return crowding;
}

QVariantList SceneOverlays::density_colors() {
    QVariantList colors;
    for (const Rgba color : kCrowdingColors) {
        colors.push_back(QColor(color));
    }
    return colors;
}

void SceneOverlays::attach() {
    connect(this, &SceneOverlays::changed, this, [this] { redraw(); });
}

void SceneOverlays::show(ViewMarks& marks) {
    const Snapshot* snapshot = studio()->snapshot().get();
    if (snapshot == nullptr) {
        return;
    }
    if (const Venue* venue = snapshot->bundle->cast.venue.get();
        mesh_ && snapshot->scene && venue != nullptr && venue->mesh) {
        draw_mesh(marks, *venue->mesh);
    }
    if (density_) {
        draw_density(marks, view()->figures());
    }
    for (const RouteReport& route :
         snapshot->scene ? snapshot->scene->routes : std::span<const RouteReport>()) {
        const bool selected = route.agent == studio()->selected_agent();
        if (!route.points.empty() && (paths_ || (selected && *why_stuck(route.state) != '\0'))) {
            draw_route(marks, route, selected);
        }
    }
    if (agent_labels_) {
        label_agents(marks, *snapshot);
    }
}

void SceneOverlays::label_agents(ViewMarks& marks, const Snapshot& snapshot) const {
    constexpr float kLeastHeightPx = 24;
    std::map<Id, QString> names;
    for (const SceneFigure& figure : view()->figures()) {
        const Vec3 head = figure.base() + kUp * (1.08F * figure.height_m());
        if (!marks.projection.sees(head, 0) || figure.height_m() < kLeastHeightPx * marks.pixel_m(head)) {
            continue;
        }
        const bool has_row = snapshot.scene && figure.agent < std::ssize(snapshot.scene->behaviours);
        const Id behaviour = has_row ? snapshot.scene->behaviours[figure.agent] : Id();
        if (!names.contains(behaviour)) {
            names[behaviour] = behaviour ? ": " + to_text(name_of_item(project(), behaviour)) : QString();
        }
        marks.labels.push_back({QString::number(figure.agent) + names[behaviour], head,
                                figure.agent == studio()->selected_agent()});
    }
}

}  // namespace throng

#include <map>

#include "engine/bake/navigation/nav_tile.h"
#include "engine/navigation/plan_geometry.h"

namespace throng {
namespace {

/// Metres. Reliefs are rough, and two storeys are at least twice as far apart.
constexpr float kSameStorey = 0.9F;

/// The part of a tile's side, in cells along it, over which an edge meets a polygon of the next tile.
struct Meeting {
    int low = 0;
    int high = 0;
    int neighbour = 0;
};

/// An edge that lies on a tile's side.
struct Seam {
    int polygon = 0;
    int edge = 0;
    int low = 0;
    int high = 0;
    bool rising = false;  ///< It runs from low to high.
};

struct SeamLine {
    bool along_x = false;
    int at = 0;
    bool operator<(const SeamLine& other) const {
        return std::pair(along_x, at) < std::pair(other.along_x, other.at);
    }

    Vec2 place(float along) const {
        return along_x ? Vec2{along * kNavCell, cells_to_metres(at)}
                       : Vec2{cells_to_metres(at), along * kNavCell};
    }
};

using MeetingsByEdge = std::map<std::pair<int, int>, std::vector<Meeting>>;

const TileEdge& edge_after(const TilePolygon& polygon, std::size_t edge) {
    return polygon.edges[(edge + 1) % polygon.edges.size()];
}

/// Recast now and then turns a sliver over, where an outline touches itself.
bool is_turned_over(const TilePolygon& polygon) {
    for (std::size_t edge = 0; edge < polygon.edges.size(); ++edge) {
        const TileEdge& a = polygon.edges[edge];
        const TileEdge& b = edge_after(polygon, edge);
        for (const TileEdge& c : polygon.edges) {
            if ((b.z - a.z) * (c.x - a.x) < (b.x - a.x) * (c.z - a.z)) {
                return true;
            }
        }
    }
    return false;
}

std::vector<TilePolygon> in_one_list(std::span<const std::vector<TilePolygon>> tiles) {
    std::vector<TilePolygon> polygons;
    for (const std::vector<TilePolygon>& tile : tiles) {
        std::vector<int> numbers(tile.size(), -1);
        const std::size_t first = polygons.size();
        for (std::size_t index = 0; index < tile.size(); ++index) {
            if (!is_turned_over(tile[index])) {
                numbers[index] = static_cast<int>(polygons.size());
                polygons.push_back(tile[index]);
            }
        }
        for (TilePolygon& polygon : std::span(polygons).subspan(first)) {
            for (TileEdge& edge : polygon.edges) {
                edge.neighbour = edge.neighbour < 0 ? -1 : numbers[edge.neighbour];
            }
        }
    }
    return polygons;
}

std::map<SeamLine, std::vector<Seam>> find_seams(const std::vector<TilePolygon>& polygons) {
    std::map<SeamLine, std::vector<Seam>> seams;
    for (int polygon = 0; polygon < std::ssize(polygons); ++polygon) {
        for (int edge = 0; edge < std::ssize(polygons[polygon].edges); ++edge) {
            const TileEdge& a = polygons[polygon].edges[edge];
            const TileEdge& b = edge_after(polygons[polygon], edge);
            if (a.neighbour < 0 && a.z == b.z && a.z % kTileCells == 0) {
                seams[{true, a.z}].push_back(
                    {polygon, edge, std::min(a.x, b.x), std::max(a.x, b.x), a.x < b.x});
            } else if (a.neighbour < 0 && a.x == b.x && a.x % kTileCells == 0) {
                seams[{false, a.x}].push_back(
                    {polygon, edge, std::min(a.z, b.z), std::max(a.z, b.z), a.z < b.z});
            }
        }
    }
    return seams;
}

float relief_at(const TilePolygon& polygon, Vec2 place) {
    return relief_height(polygon.surface, place, polygon.edges[0].y);
}

void join_seams(const std::vector<TilePolygon>& polygons, const SeamLine& line, const Seam& a, const Seam& b,
                MeetingsByEdge& meetings) {
    const int low = std::max(a.low, b.low);
    const int high = std::min(a.high, b.high);
    const Vec2 middle = line.place(static_cast<float>(low + high) / 2);
    if (low >= high || a.polygon == b.polygon ||
        std::abs(relief_at(polygons[a.polygon], middle) - relief_at(polygons[b.polygon], middle)) >
            kSameStorey) {
        return;
    }
    std::vector<Meeting>& of_a = meetings[{a.polygon, a.edge}];
    std::vector<Meeting>& of_b = meetings[{b.polygon, b.edge}];
    const auto overlaps = [&](const Meeting& meeting) { return meeting.low < high && low < meeting.high; };
    if (std::none_of(of_a.begin(), of_a.end(), overlaps) &&
        std::none_of(of_b.begin(), of_b.end(), overlaps)) {
        of_a.push_back({low, high, b.polygon});
        of_b.push_back({low, high, a.polygon});
    }
}

/// Appends an edge in parts: one for each meeting, and a wall for each gap between them.
void append_split(const TilePolygon& polygon, std::size_t edge, std::vector<Meeting> meetings,
                  std::vector<NavEdge>& edges) {
    const TileEdge& start = polygon.edges[edge];
    const TileEdge& end = edge_after(polygon, edge);
    const bool along_x = start.z == end.z;
    const SeamLine line{along_x, along_x ? start.z : start.x};
    int reached = along_x ? start.x : start.z;
    const int last = along_x ? end.x : end.z;
    const bool rising = reached < last;
    const auto run_to = [&](int along, int neighbour) {
        if (along != reached) {
            const Vec2 place = line.place(static_cast<float>(reached));
            edges.push_back({at_height(place, relief_at(polygon, place)), neighbour});
            reached = along;
        }
    };
    std::sort(meetings.begin(), meetings.end(),
              [&](const Meeting& a, const Meeting& b) { return rising ? a.low < b.low : a.low > b.low; });
    for (const Meeting& meeting : meetings) {
        run_to(rising ? meeting.low : meeting.high, -1);
        run_to(rising ? meeting.high : meeting.low, meeting.neighbour);
    }
    run_to(last, -1);
}

}  // namespace

NavMeshData join_tiles(std::span<const std::vector<TilePolygon>> tiles) {
    const std::vector<TilePolygon> polygons = in_one_list(tiles);
    MeetingsByEdge meetings;
    for (const auto& [line, seams] : find_seams(polygons)) {
        for (const Seam& a : seams) {
            for (const Seam& b : seams) {
                if (a.rising && !b.rising) {
                    join_seams(polygons, line, a, b, meetings);
                }
            }
        }
    }
    NavMeshData data;
    for (int index = 0; index < std::ssize(polygons); ++index) {
        const TilePolygon& polygon = polygons[index];
        const auto first_edge = static_cast<int>(data.edges.size());
        for (int edge = 0; edge < std::ssize(polygon.edges); ++edge) {
            const TileEdge& own = polygon.edges[edge];
            if (const auto found = meetings.find({index, edge}); found != meetings.end()) {
                append_split(polygon, edge, found->second, data.edges);
            } else {
                data.edges.push_back(
                    {{cells_to_metres(own.x), own.y, cells_to_metres(own.z)}, own.neighbour});
            }
        }
        data.polygons.push_back({first_edge, static_cast<int>(data.edges.size()) - first_edge,
                                 static_cast<int>(data.surface.size()),
                                 static_cast<int>(polygon.surface.size())});
        data.surface.insert(data.surface.end(), polygon.surface.begin(), polygon.surface.end());
    }
    return data;
}

}  // namespace throng

#include "engine/navigation/router.h"

#include <tuple>

#include "engine/navigation/plan_geometry.h"
#include "engine/navigation/taut_way.h"

namespace throng {
namespace {

constexpr std::size_t kMostFields = 256;
constexpr int kRoutesATask = 32;
constexpr std::size_t kGoalsAWave = 4;  ///< They are searched side by side, and then the budget is looked at.
constexpr int kWorkARoute = 100;        ///< Pulling one taut takes as long as settling so many crossings.
constexpr float kTightBerth = 0.03F;    ///< Metres: enough for a line of sight to clear the corner.
constexpr float kRoomyGap = 1.6F;       ///< Metres. In a narrower one, all berths shrink in proportion.
constexpr float kLineSpacing = 0.25F;

RouteState state_between(const NavMesh& mesh, const NavPoint& from, const NavPoint& to) {
    if (!from.on_mesh()) {
        return RouteState::start_off_mesh;
    }
    if (!to.on_mesh()) {
        return RouteState::goal_off_mesh;
    }
    if (!mesh.connected(from, to)) {
        return RouteState::no_way;
    }
    return mesh.sees(from, to) ? RouteState::found : RouteState::wanted;
}

/// With no corners yet.
void begin_afresh(Route& route, RouteState state) {
    route = {.state = state, .goal = route.goal, .berth_m = route.berth_m, .planned_goal = route.goal};
}

RouteCorner with_berth(const NavMesh& mesh, const TautWay::Corner& corner, float berth_m) {
    const auto out_by = [&](float metres) {
        return mesh.cast_ray(corner.point, on_ground(corner.point.position) + corner.outward * metres).end;
    };
    const float probe = std::max(kRoomyGap, berth_m / 0.75F);
    const float room = ground_distance(out_by(probe).position, corner.point.position);
    return {out_by(kTightBerth), out_by(std::max(berth_m * room / probe, kTightBerth))};
}

void take_corners(const NavMesh& mesh, TautWay way, Route& route) {
    Vec3 last = route.goal.position;
    while (const std::optional<TautWay::Corner> corner = way.next()) {
        if (route.corner_count < Route::kCorners) {
            route.corners[route.corner_count++] = with_berth(mesh, *corner, route.berth_m);
        } else {
            route.partial = true;
            route.beyond_m += ground_distance(last, corner->point.position);
        }
        last = corner->point.position;
    }
    route.beyond_m += ground_distance(last, route.goal.position);
    route.state = RouteState::found;
}

}  // namespace

struct Router::Work {
    struct Request {
        GoalKey key;
        int waits = 0;
        int route = 0;
    };
    struct Kept {
        GoalField field;
        GoalKey key;
        std::int64_t used_in = 0;  ///< The last batch.
    };
    /// A run of requests with one key.
    struct Group {
        std::span<const Request> requests;
        Kept* kept = nullptr;
        std::int64_t work = 0;  ///< Once it is served.
    };

    Work(std::shared_ptr<const NavMesh> shared_mesh, int routes, std::size_t bytes)
        : mesh(std::move(shared_mesh)), most_routes(routes), cache_bytes(bytes), graph(*mesh) {
        const std::size_t each = GoalField::kBytesACrossing * graph.size() + 1;
        cache.assign(std::clamp<std::size_t>(bytes / each, 1, kMostFields), Kept{GoalField(graph), {}});
        requests.reserve(routes);
        groups.reserve(routes);
    }

    /// Settles the routes that need no search, and lists the others.
    void list_requests(std::span<Route> routes, std::span<const NavPoint> places, const Parallel& parallel) {
        requests.clear();
        for (int index = 0; index < std::ssize(routes); ++index) {
            const RouteState state = routes[index].state;
            if (state == RouteState::wanted ||
                (state == RouteState::start_off_mesh && places[index].on_mesh())) {
                requests.push_back({{}, routes[index].waits, index});
            }
        }
        parallel.for_each(static_cast<int>(requests.size()), kRoutesATask, [&](int index) {
            Request& request = requests[index];
            Route& route = routes[request.route];
            const RouteState state = request.waits > 0 && route.goal.on_mesh()
                                         ? RouteState::wanted
                                         : state_between(*mesh, places[request.route], route.goal);
            if (state == RouteState::wanted) {
                request.key = GoalKey::of(route.goal);
                route.state = state;
                ++route.waits;
            } else {
                begin_afresh(route, state);
            }
        });
        std::erase_if(requests, [](const Request& request) { return request.key.polygon < 0; });
    }

    /// Those that have waited longest come first, among the groups and within each.
    void group_requests(std::size_t most_in_a_group) {
        std::sort(requests.begin(), requests.end(), [](const Request& a, const Request& b) {
            return a.key != b.key ? a.key < b.key : std::tie(b.waits, a.route) < std::tie(a.waits, b.route);
        });
        groups.clear();
        for (std::span<const Request> rest = requests; !rest.empty();) {
            const auto end = std::find_if(rest.begin(), rest.end(), [&](const Request& other) {
                return other.key != rest.front().key;
            });
            const auto count = static_cast<std::size_t>(end - rest.begin());
            groups.push_back({rest.first(std::min(count, most_in_a_group))});
            rest = rest.subspan(count);
        }
        std::sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) {
            return std::tie(b.requests[0].waits, a.requests[0].route) <
                   std::tie(a.requests[0].waits, b.requests[0].route);
        });
    }

    /// Gives each its goal's field, or else the one that was used longest ago. There must be enough.
    void hand_out_fields(std::span<Group> batch) {
        ++batches;
        for (Group& group : batch) {
            const auto kept = std::find_if(cache.begin(), cache.end(),
                                           [&](const Kept& one) { return one.key == group.requests[0].key; });
            if (kept != cache.end()) {
                group.kept = &*kept;
                kept->used_in = batches;
            }
        }
        for (Group& group : batch) {
            if (group.kept == nullptr) {
                group.kept = &*std::min_element(cache.begin(), cache.end(), [](const Kept& a, const Kept& b) {
                    return a.used_in < b.used_in;
                });
                group.kept->used_in = batches;
                ++searches;
            }
        }
    }

    void serve(Group& group, std::span<Route> routes, std::span<const NavPoint> places) const {
        Kept& kept = *group.kept;
        if (kept.key != group.requests.front().key) {
            kept.key = group.requests.front().key;
            kept.field.aim_at(*mesh, kept.key);
        }
        int settled = 0;
        for (const Request& request : group.requests) {
            Route& route = routes[request.route];
            const NavPoint& place = places[request.route];
            // One that has waited may have moved.
            begin_afresh(route,
                         request.waits > 0 ? state_between(*mesh, place, route.goal) : RouteState::wanted);
            if (route.state == RouteState::wanted) {
                const int first = kept.field.way_from(place);
                settled = std::max(settled, first >= 0 ? kept.field.step(first).rank : graph.size());
                take_corners(*mesh, TautWay(*mesh, graph, kept.field, place, route.goal), route);
            }
        }
        group.work = settled + kWorkARoute * std::ssize(group.requests);
    }

    std::shared_ptr<const NavMesh> mesh;
    int most_routes;
    std::size_t cache_bytes;
    CrossingGraph graph;
    std::vector<Kept> cache;
    std::vector<Request> requests;
    std::vector<Group> groups;
    std::int64_t batches = 0;
    std::int64_t searches = 0;
};

Router::Router() = default;
Router::Router(Router&& other) noexcept = default;
Router::~Router() = default;

Router::Router(std::shared_ptr<const NavMesh> mesh, int most_routes, std::size_t cache_bytes)
    : work_(mesh ? std::make_unique<Work>(std::move(mesh), most_routes, cache_bytes) : nullptr) {}

Router::Router(const Router& other)
    : work_(other.work_ ? std::make_unique<Work>(other.work_->mesh, other.work_->most_routes,
                                                 other.work_->cache_bytes)
                        : nullptr) {}

Router& Router::operator=(Router other) noexcept {
    work_.swap(other.work_);
    return *this;
}

std::int64_t Router::searches() const {
    return work_ ? work_->searches : 0;
}

void Router::plan(std::span<Route> routes, std::span<const NavPoint> places, const Parallel& parallel,
                  int budget) {
    if (!work_) {
        return;
    }
    work_->list_requests(routes, places, parallel);
    work_->group_requests(1 + budget / kWorkARoute / kGoalsAWave);
    std::int64_t spent = 0;
    for (std::span<Work::Group> waiting = work_->groups; !waiting.empty() && spent < budget;) {
        for (std::size_t in_wave = std::min(kGoalsAWave, waiting.size()); in_wave > 0;) {
            const std::span<Work::Group> batch = waiting.first(std::min(in_wave, work_->cache.size()));
            work_->hand_out_fields(batch);
            parallel.for_each(static_cast<int>(batch.size()), 1,
                              [&](int group) { work_->serve(batch[group], routes, places); });
            for (const Work::Group& group : batch) {
                spent += group.work;
            }
            in_wave -= batch.size();
            waiting = waiting.subspan(batch.size());
        }
    }
}

WholePath find_path(const NavMesh& mesh, const NavPoint& from, const NavPoint& to) {
    const RouteState state = state_between(mesh, from, to);
    if (state > RouteState::found) {
        return {state, {}};
    }
    WholePath path{RouteState::found, {from.position}};
    const auto go_to = [&](Vec3 point) {
        path.length_m += ground_distance(path.points.back(), point);
        path.points.push_back(point);
    };
    if (state == RouteState::wanted) {
        const CrossingGraph graph(mesh);
        GoalField field(graph);
        field.aim_at(mesh, GoalKey::of(to));
        TautWay way(mesh, graph, field, from, to);
        while (const std::optional<TautWay::Corner> corner = way.next()) {
            go_to(corner->point.position);
        }
    }
    go_to(to.position);
    return path;
}

std::vector<Vec3> route_line(const NavMesh& mesh, const NavPoint& place, const Route& route) {
    if (route.state == RouteState::idle || route.failed() || !place.on_mesh()) {
        return {};
    }
    std::vector<Vec3> line{place.position};
    NavPoint at = place;
    const auto draw_to = [&](Vec3 end) {
        const Vec3 start = at.position;
        const int pieces = 1 + static_cast<int>(ground_distance(start, end) / kLineSpacing);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec3 last = at.position;
            const Vec3 target = mix(start, end, static_cast<float>(piece) / static_cast<float>(pieces));
            at = mesh.move(at, on_ground(target - last));
            if (at.position.y != last.y && line.back() != last) {
                line.push_back(last);
            }
            if (at.position.y != last.y || piece == pieces) {
                line.push_back(at.position);
            }
        }
    };
    for (int index = route.next; index < route.corner_count; ++index) {
        const RouteCorner& corner = route.corners[index];
        draw_to(mesh.sees(at, corner.wide) ? corner.wide.position : corner.tight.position);
    }
    if (mesh.sees(at, route.goal)) {
        draw_to(route.goal.position);
        return line;
    }
    const WholePath rest = find_path(mesh, at, route.goal);
    for (std::size_t index = 1; index < rest.points.size(); ++index) {
        draw_to(rest.points[index]);
    }
    return line;
}

}  // namespace throng

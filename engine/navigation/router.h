#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/core/parallel.h"
#include "engine/navigation/route.h"

namespace throng {

/// Plans routes. Distances are spread outwards from a goal, only as far as is needed, and are kept, so all
/// who go there share the work. A route depends only on the mesh, its start and its goal: never on threads
/// or on what is kept. So a router is no part of a crowd's state, and a copy of one starts empty.
class Router {
public:
    static constexpr std::size_t kDefaultCacheBytes = std::size_t{16} << 20;
    static constexpr int kNoBudget = INT32_MAX;
    static constexpr int kTickBudget = 80000;  ///< Some milliseconds' work.

    Router();
    /// Takes all its memory now, for so many routes, and for as many goals as fit the cache: 1 to 256.
    Router(std::shared_ptr<const NavMesh> mesh, int most_routes,
           std::size_t cache_bytes = kDefaultCacheBytes);
    Router(const Router& other);
    Router(Router&& other) noexcept;
    Router& operator=(Router other) noexcept;
    ~Router();

    /// Leaves wanted routes found or failed, those that have waited longest first, until the budget is spent.
    /// That counts the crossings which a search from nothing would settle, so what is kept has no say in who
    /// waits. `places` says where each route's agent is.
    void plan(std::span<Route> routes, std::span<const NavPoint> places, const Parallel& parallel = {},
              int budget = kNoBudget);

    /// How many times it has begun to spread distances from a goal.
    std::int64_t searches() const;

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

struct WholePath {
    RouteState state = RouteState::idle;
    std::vector<Vec3> points;  ///< The start, each corner at its tightest, and the goal.
    float length_m = 0;        ///< Seen from above.
};

/// The way that a router would give, from end to end. It allocates, and is for overlays and checks.
WholePath find_path(const NavMesh& mesh, const NavPoint& from, const NavPoint& to);

/// What is left of a found route, as a line that lies on the ground: for overlays.
std::vector<Vec3> route_line(const NavMesh& mesh, const NavPoint& place, const Route& route);

}  // namespace throng

#include "engine/crowd/scene/spread.h"

#include <map>
#include <unordered_map>

namespace throng {
namespace {

constexpr int kSurveySamples = 200;
constexpr float kHeightRange = 2;
constexpr float kLeastIslandShare = 0.15F;
constexpr float kWidestSpacing = 1.6F;
constexpr int kTriesAtOneSpacing = 40;
constexpr int kTriesAtOneSpill = 200;
constexpr float kMostSpill = 150;

/// The spots that are taken, by cells as wide as the widest spacing.
class TakenSpots {
public:
    void add(Vec3 position) { cells_[key_of(position, 0, 0)].push_back(position); }

    bool is_clear(Vec3 position, float spacing) const {
        for (int index = 0; index < 9; ++index) {
            const auto cell = cells_.find(key_of(position, index % 3 - 1, index / 3 - 1));
            if (cell != cells_.end() &&
                std::any_of(cell->second.begin(), cell->second.end(), [&](Vec3 other) {
                    return std::abs(other.y - position.y) < 1.5F &&
                           length(on_ground(other - position)) < spacing;
                })) {
                return false;
            }
        }
        return true;
    }

private:
    static std::int64_t key_of(Vec3 position, int columns_on, int rows_on) {
        return (std::llround(position.x / kWidestSpacing) + columns_on) * (std::int64_t{1} << 32) +
               std::llround(position.z / kWidestSpacing) + rows_on;
    }

    std::unordered_map<std::int64_t, std::vector<Vec3>> cells_;
};

/// How choosy the search for spots is. As tries fail it first settles for elbow room, then looks farther out,
/// and at last packs agents closer.
struct SpotSearch {
    float spacing_m = 0;
    float spill_m = 0;
    int failures = 0;  ///< In a row.
    int crowded = 0;   ///< Those of them that were only too near somebody.
    float fruitful_spill_m = 0;

    /// Counts a failure. False once there is no ground anywhere near.
    bool go_on(bool was_on_ground) {
        crowded += was_on_ground ? 1 : 0;
        if (++failures < (spacing_m > kElbowRoom ? kTriesAtOneSpacing : kTriesAtOneSpill)) {
            return true;
        }
        fruitful_spill_m = 8 * crowded > failures ? spill_m : fruitful_spill_m;
        failures = crowded = 0;
        if (spacing_m > kElbowRoom) {
            spacing_m = std::max(0.85F * spacing_m, kElbowRoom);
        } else if (spacing_m == kElbowRoom && spill_m < kMostSpill) {
            spill_m = 1.2F * spill_m + 0.5F;
        } else if (spacing_m > 0) {
            spacing_m = std::max(spacing_m - 0.05F, 0.0F);
            spill_m = fruitful_spill_m;
        } else {
            return false;
        }
        return true;
    }
};

}  // namespace

Ground::Ground(const NavMesh* mesh, const Footprint& area, std::span<const Dab> dabs)
    : mesh_(mesh), area_(area), dabs_(dabs.begin(), dabs.end()) {
    for (const Dab& dab : dabs) {
        area_through_.push_back((area_through_.empty() ? 0 : area_through_.back()) +
                                kPi * square(dab.radius));
    }
    walkable_m2_ = dabs.empty() ? area.size.x * area.size.z : area_through_.back();
    if (mesh == nullptr) {
        return;
    }
    struct Hits {
        int all = 0;
        int level = 0;  ///< At the height at which it was drawn.
    };
    std::map<int, Hits> hits;
    Random random(1);
    for (int sample = 0; sample < kSurveySamples; ++sample) {
        const Vec3 position = any_position(random, 0);
        if (const NavPoint spot = mesh->locate(position, kHeightRange); spot.on_mesh()) {
            Hits& island = hits[mesh->island_of(spot.polygon)];
            ++island.all;
            island.level += std::abs(spot.position.y - position.y) < kMostStep ? 1 : 0;
        }
    }
    const auto main = std::max_element(hits.begin(), hits.end(), [](const auto& a, const auto& b) {
        return std::pair(a.second.level, a.second.all) < std::pair(b.second.level, b.second.all);
    });
    int walkable = 0;
    for (const auto& [island, count] : hits) {
        if (island == main->first || static_cast<float>(count.level) > kLeastIslandShare * kSurveySamples) {
            islands_.push_back(island);
            walkable += count.all;
        }
    }
    walkable_m2_ *= static_cast<float>(walkable) / kSurveySamples;
}

Vec3 Ground::any_position(Random& random, float spill_m) const {
    const float across = random.uniform();
    const float along = random.uniform();
    if (dabs_.empty()) {
        const Vec2 local{(across - 0.5F) * (area_.size.x + 2 * spill_m),
                         (along - 0.5F) * (area_.size.z + 2 * spill_m)};
        return area_.position + at_height(rotate(local, area_.heading));
    }
    const auto picked = std::lower_bound(area_through_.begin(), area_through_.end() - 1,
                                         random.uniform() * area_through_.back());
    const Dab& dab = dabs_[picked - area_through_.begin()];
    return dab.position +
           at_height(heading_direction(2 * kPi * across) * (std::sqrt(along) * (dab.radius + spill_m)));
}

std::optional<NavPoint> Ground::try_spot(Random& random, float spill_m) const {
    const Vec3 position = any_position(random, spill_m);
    if (mesh_ == nullptr) {
        return NavPoint{position};
    }
    const NavPoint spot = mesh_->locate(position, kHeightRange + spill_m);
    const bool is_in = spot.on_mesh() && (islands_.empty() || std::count(islands_.begin(), islands_.end(),
                                                                         mesh_->island_of(spot.polygon)) > 0);
    return is_in ? std::optional(spot) : std::nullopt;
}

std::vector<NavPoint> spread_over(const Ground& ground, int count, Random& random, std::vector<Vec3>& taken) {
    TakenSpots spots;
    for (const Vec3 position : taken) {
        spots.add(position);
    }
    SpotSearch search{
        std::clamp(0.65F * std::sqrt(ground.walkable_m2() / static_cast<float>(std::max(count, 1))),
                   kElbowRoom, kWidestSpacing)};
    std::vector<NavPoint> found;
    while (std::ssize(found) < count) {
        const std::optional<NavPoint> spot = ground.try_spot(random, search.spill_m);
        if (spot && spots.is_clear(spot->position, search.spacing_m)) {
            spots.add(spot->position);
            taken.push_back(spot->position);
            found.push_back(*spot);
            search.failures = search.crowded = 0;
        } else if (!search.go_on(spot.has_value())) {
            break;
        }
    }
    return found;
}

std::vector<int> population_shares(const Scene& scene, int agents) {
    std::int64_t total = 0;
    for (const Population& population : scene.populations) {
        total += population.count;
    }
    const std::int64_t left = std::max<std::int64_t>(agents - std::ssize(scene.agents), 0);
    std::vector<int> shares;
    std::int64_t counted = 0;
    const auto given = [&] { return total > 0 ? (counted * left + total / 2) / total : 0; };
    for (const Population& population : scene.populations) {
        const std::int64_t before = given();
        counted += population.count;
        shares.push_back(static_cast<int>(given() - before));
    }
    return shares;
}

}  // namespace throng

// Where agents can start.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/crowd/scene/scene.h"
#include "engine/navigation/nav_mesh.h"

namespace throng {

inline constexpr float kElbowRoom = 0.62F;  ///< The least metres between those who start.

/// The walkable part of a rectangle, or of painted patches. The tops of furniture are no part of it.
class Ground {
public:
    /// With no mesh, all of it is walkable.
    Ground(const NavMesh* mesh, const Footprint& area, std::span<const Dab> dabs);

    bool is_walkable() const { return walkable_m2_ > 0; }
    float walkable_m2() const { return walkable_m2_; }
    /// One try at a spot, in it or at most `spill_m` outside it. It allocates nothing.
    std::optional<NavPoint> try_spot(Random& random, float spill_m = 0) const;

private:
    Vec3 any_position(Random& random, float spill_m) const;

    const NavMesh* mesh_;
    Footprint area_;
    std::vector<Dab> dabs_;
    std::vector<float> area_through_;  ///< Of the dabs up to and including each.
    std::vector<int> islands_;
    float walkable_m2_ = 0;
};

/// Spots for so many agents, apart from each other and from `taken`, to which they are added. Those for whom
/// the ground has no room stand round it, and only where there is none either do they stand closer.
std::vector<NavPoint> spread_over(const Ground& ground, int count, Random& random, std::vector<Vec3>& taken);

/// How many agents each population starts with in a crowd of this size.
std::vector<int> population_shares(const Scene& scene, int agents);

}  // namespace throng

#include "engine/analysis/level_of_detail.h"

#include "engine/analysis/level_of_detail/limb_solids.h"
#include "engine/analysis/level_of_detail/simplify.h"

namespace throng {
namespace {

using Level = std::vector<lod::Triangle>;

/// Finest first, each with at most about half the triangles of the one before.
std::vector<Level> coarser_levels(const Model& model) {
    const lod::Surface surface = lod::surface_of(model);
    std::vector<Level> levels;
    std::size_t last_count = surface.faces.size();
    const auto is_worthwhile = [&](std::size_t count) { return count > 0 && count * 5 <= last_count * 3; };
    const auto offer = [&](Level level) {
        if (is_worthwhile(level.size())) {
            last_count = level.size();
            levels.push_back(std::move(level));
        }
    };
    for (const std::size_t budget : {15000, 4500, 1400, 450, 140}) {
        if (is_worthwhile(budget)) {
            offer(lod::simplified(model, surface, budget));
        }
    }
    // Where simplifying stopped early, a level of many solids bridges the gap.
    if (last_count > 700) {
        offer(lod::limb_solids(model, surface, 24, 4));
    }
    offer(lod::limb_solids(model, surface, 11, 4));
    offer(lod::limb_solids(model, surface, 7, 3));
    return levels;
}

}  // namespace

void add_levels_of_detail(Model& model) {
    const std::vector<Level> levels = coarser_levels(model);
    std::size_t level_count = 1;
    for (Mesh& mesh : model.meshes) {
        if (mesh.levels.size() == 1) {
            mesh.levels.resize(1 + levels.size());
        }
        level_count = std::max(level_count, mesh.levels.size());
    }
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const lod::Triangle& triangle : levels[level]) {
            Mesh& mesh = model.meshes[triangle.mesh];
            for (const lod::Corner& corner : triangle.corners) {
                const bool is_new = corner.index == lod::Corner::kNew;
                mesh.levels[level + 1].push_back(is_new ? static_cast<std::uint32_t>(mesh.vertices.size())
                                                        : corner.index);
                if (is_new) {
                    mesh.vertices.push_back(corner.vertex);
                }
            }
        }
    }
    for (Mesh& mesh : model.meshes) {
        const std::vector<std::uint32_t> coarsest =
            mesh.levels.empty() ? std::vector<std::uint32_t>() : mesh.levels.back();
        mesh.levels.resize(level_count, coarsest);
    }
}

}  // namespace throng

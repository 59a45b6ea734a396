#include "engine/analysis/level_of_detail.h"

#include <meshoptimizer.h>

namespace throng {

void add_levels_of_detail(Model& model) {
    for (Mesh& mesh : model.meshes) {
        while (!mesh.vertices.empty() && mesh.levels.size() < 5) {
            const std::vector<std::uint32_t>& finer = mesh.levels.back();
            std::vector<std::uint32_t> coarser(finer.size());
            coarser.resize(meshopt_simplify(coarser.data(), finer.data(), finer.size(),
                                            &mesh.vertices.front().position.x, mesh.vertices.size(),
                                            sizeof(Vertex), finer.size() / 3, 0.05F, 0, nullptr));
            mesh.levels.push_back(std::move(coarser));
        }
    }
}

}  // namespace throng

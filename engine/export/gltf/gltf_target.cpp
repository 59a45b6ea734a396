#include "engine/export/gltf/glb.h"
#include "engine/export/names.h"
#include "engine/export/targets.h"

namespace throng {

Result<Export> export_gltf(const ExportJob& job) {
    Export made;
    const std::vector<std::string> stems = character_stems(job.bundle->cast);
    for (std::size_t member = 0; member < stems.size(); ++member) {
        made.files.push_back(
            {stems[member] + ".glb", character_glb(job.bundle->cast.members[member].character)});
    }
    return made;
}

}  // namespace throng

#include "engine/bake/project_resources.h"

#include "engine/document/styles/style_edits.h"

namespace throng {

Result<std::shared_ptr<const Motion>> ProjectResources::motion(const MotionCut& cut) {
    const ClipEntry* found = find_by_id(project_.clips, cut.clip);
    if (found == nullptr) {
        return fail(cut.clip ? "Its clip was deleted." : "It has no clip.", "Choose a clip for it.");
    }
    if (!can_play(rig(), take_of(project_, *found).rig)) {
        return fail("\"" + found->name + "\" was made for another kind of body.", "Choose another clip.");
    }
    ClipEntry clip = *found;
    if (cut.end_s > cut.start_s) {
        clip.corrections.trim = {cut.start_s, cut.end_s};
    }
    if (cut.loop) {
        clip.corrections.loop = cut.loop;
    }
    return motions_.bake_one(project_, clip, rig(), cut.mirrored);
}

Result<std::shared_ptr<const BlendSpace>> ProjectResources::blend_space(const Node& node) {
    BlendSpaceSettings settings = read_blend_space(node);
    std::vector<RowClip> rows;
    bool is_for_another_body = false;
    for (const SampleRow& row : settings.rows) {
        if (const ClipEntry* clip = find_by_id(project_.clips, row.key.clip)) {
            if (Result<std::shared_ptr<const Motion>> played = motion({clip->id, row.key.mirrored})) {
                rows.push_back({row, clip->name, std::move(*played)});
            } else {
                is_for_another_body = true;
            }
        }
    }
    // One graph serves a whole crowd, so a fox among people moves with its own clips.
    settings.automatic = settings.automatic || (rows.empty() && is_for_another_body);
    return blend_spaces_.bake(locomotion_, settings, rows, project_.clip_tolerance_m);
}

std::shared_ptr<const Style> ProjectResources::style(const std::string& name) {
    const StyleEntry* own = own_style(project_, name);
    return own != nullptr ? own->style : nullptr;
}

}  // namespace throng

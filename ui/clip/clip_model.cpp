#include "ui/clip/clip_model.h"

#include "engine/document/project.h"

namespace throng {

const ClipEntry* ClipModel::clip() const {
    return studio() != nullptr ? find_by_id(project().clips, studio()->selected()) : nullptr;
}

void ClipModel::correct(const QString& label, const std::function<void(ClipCorrections&)>& change,
                        const QString& gesture) {
    const auto change_clip = [&](Project& edited) {
        if (ClipEntry* entry = find_by_id(edited.clips, studio()->selected())) {
            change(entry->corrections);
        }
    };
    studio()->edit(label, change_clip, gesture);
}

}  // namespace throng

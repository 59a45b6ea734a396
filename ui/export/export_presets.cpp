#include "ui/export/export_presets.h"

#include "engine/export/presets.h"
#include "ui/studio/words.h"

namespace throng {

void ExportPresets::load(int index) {
    if (index < 0 || index >= std::ssize(project().export_presets)) {
        return;
    }
    const ExportPreset preset = project().export_presets[index];
    current_ = to_text(preset.name);
    reviewing_ = preset.target == ReviewExport::kPresetTarget;
    if (reviewing_) {
        review_->load(preset);
    } else {
        folder_->load(preset);
    }
    Q_EMIT changed();
}

void ExportPresets::save(const QString& name) {
    if (name.trimmed().isEmpty()) {
        return;
    }
    current_ = name.trimmed();
    const ExportPreset preset =
        reviewing_ ? review_->preset(current_.toStdString()) : folder_->preset(current_.toStdString());
    studio()->edit(tr("Save the export preset"), [&](Project& edited) { store_preset(edited, preset); });
    Q_EMIT changed();
}

void ExportPresets::removeCurrent() {
    studio()->edit(tr("Delete the export preset"), [name = current_.toStdString()](Project& edited) {
        std::erase_if(edited.export_presets, [&](const ExportPreset& preset) { return preset.name == name; });
    });
}

void ExportPresets::refresh() {
    names_.clear();
    for (const ExportPreset& preset : project().export_presets) {
        names_ << to_text(preset.name);
    }
    Q_EMIT changed();
}

}  // namespace throng

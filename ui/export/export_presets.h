#pragma once

#include "ui/export/folder_export.h"
#include "ui/export/review_export.h"

namespace throng {

/// The project's saved export settings. Saving and deleting are edits.
class ExportPresets : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::FolderExport* folderExport MEMBER folder_ NOTIFY changed)
    Q_PROPERTY(throng::ReviewExport* reviewExport MEMBER review_ NOTIFY changed)
    /// Which of the two is shown, and so is saved.
    Q_PROPERTY(bool reviewing MEMBER reviewing_ NOTIFY changed)
    Q_PROPERTY(QStringList names MEMBER names_ NOTIFY changed)
    /// The one that was last loaded or saved; -1 for none.
    Q_PROPERTY(int current READ current NOTIFY changed)

public:
    using ViewModel::ViewModel;

    int current() const { return static_cast<int>(names_.indexOf(current_)); }
    Q_INVOKABLE void load(int index);
    /// Replaces the one of the same name.
    Q_INVOKABLE void save(const QString& name);
    Q_INVOKABLE void removeCurrent();

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    FolderExport* folder_ = nullptr;
    ReviewExport* review_ = nullptr;
    bool reviewing_ = false;
    QStringList names_;
    QString current_;
};

}  // namespace throng

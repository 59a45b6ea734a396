#pragma once

#include "ui/studio/studio.h"

namespace throng {

/// The base of view models. QML makes one and gives it the studio; it then follows project and selection.
/// Until then `studio()` is null, so getters return what `refresh` stored.
/// Derive from `throng::ViewModel`, in full: qmllint does not find a base by its short name.
class ViewModel : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(throng::Studio* studio READ studio WRITE set_studio NOTIFY studioChanged)

public:
    using QObject::QObject;

    Studio* studio() const { return studio_; }
    /// Only the first studio is taken.
    void set_studio(Studio* studio);

Q_SIGNALS:
    void studioChanged();

protected:
    /// Called once, when the studio is given: the place for further connections.
    virtual void attach() {}
    /// Called after `attach`, and whenever the project or the selection changes.
    virtual void refresh() = 0;

    const Project& project() const { return studio_->project(); }

private:
    Studio* studio_ = nullptr;
};

}  // namespace throng

#pragma once

#include "ui/studio/view_model.h"

namespace throng {

struct ClipCorrections;
struct ClipEntry;

/// The base of the view models of the one selected clip.
class ClipModel : public throng::ViewModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using ViewModel::ViewModel;

protected:
    /// Null unless one clip is selected. An edit ends its life.
    const ClipEntry* clip() const;
    void correct(const QString& label, const std::function<void(ClipCorrections&)>& change,
                 const QString& gesture = {});
};

}  // namespace throng

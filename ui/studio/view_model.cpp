#include "ui/studio/view_model.h"

namespace throng {

void ViewModel::set_studio(Studio* studio) {
    if (studio_ != nullptr || studio == nullptr) {
        return;
    }
    studio_ = studio;
    connect(studio, &Studio::projectChanged, this, &ViewModel::refresh);
    connect(studio, &Studio::selectionChanged, this, &ViewModel::refresh);
    attach();
    refresh();
    Q_EMIT studioChanged();
}

}  // namespace throng

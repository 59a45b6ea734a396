#pragma once

#include "ui/studio/view_model.h"

namespace throng {

/// Sends the running crowd to other programs on this computer. It is off whenever the studio starts.
class Streaming : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// 0 while it is off.
    Q_PROPERTY(int port MEMBER port_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    /// Returns why it could not, or nothing.
    Q_INVOKABLE QString start(int port);
    Q_INVOKABLE void stop();

Q_SIGNALS:
    void changed();

protected:
    void refresh() override {}

private:
    int port_ = 0;
};

}  // namespace throng

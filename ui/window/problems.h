#pragma once

#include "engine/core/result.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The problems panel. Rows have `severity` ("note", "warning" or "error"), `message` and `fix`, a label.
class Problems : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    Q_PROPERTY(bool dismissible MEMBER dismissible_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    /// Selects what the problem is about.
    Q_INVOKABLE void show(int row);
    Q_INVOKABLE void fix(int row);
    Q_INVOKABLE void dismissImportErrors();

Q_SIGNALS:
    void changed();
    void errorAppeared();
    /// The fix needs the user to choose the source's file.
    void relinkRequested(int source);
    /// The problem is about this node, link or parameter of the graph.
    void revealRequested(int item);

protected:
    void refresh() override;

private:
    Rows* rows_ = new Rows({"severity", "message", "fix"}, this);
    std::vector<Diagnostic> problems_;
    bool dismissible_ = false;
};

}  // namespace throng

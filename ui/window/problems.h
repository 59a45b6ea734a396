#pragma once

#include "engine/core/cancellation.h"
#include "engine/core/result.h"
#include "ui/studio/background.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The problems panel. Rows have `severity` ("note", "warning" or "error"), `message`, and the labels `fix`
/// and `otherFix`. Source files that are gone share one row, and so do those that have changed.
class Problems : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    Q_PROPERTY(bool dismissible MEMBER dismissible_ NOTIFY changed)
    /// While `findIn` looks through a folder.
    Q_PROPERTY(bool searching MEMBER searching_ NOTIFY changed)

public:
    using ViewModel::ViewModel;
    ~Problems() override { closing_->request(); }

    /// Selects what the problem is about.
    Q_INVOKABLE void show(int row);
    Q_INVOKABLE void fix(int row);
    Q_INVOKABLE void fixOtherwise(int row);
    /// Relinks the missing files that are below a folder, as one undo step.
    Q_INVOKABLE void findIn(const QUrl& folder);
    Q_INVOKABLE void dismissImportErrors();

Q_SIGNALS:
    void changed();
    void errorAppeared();
    /// The fix needs the user to choose the source's file.
    void relinkRequested(int source);
    /// The fix needs the user to choose a folder for `findIn`.
    void folderRequested();
    void nothingFound(const QString& folder);
    /// The problem is about this node, link or parameter of the graph.
    void revealRequested(int item);

protected:
    void refresh() override;

private:
    struct Listed {
        Diagnostic problem;
        std::vector<Id> subjects;
    };

    static std::vector<Listed> gather(const std::vector<Diagnostic>& problems);
    QString message_of(const Listed& listed) const;
    void check_moved_sources();

    Rows* rows_ = new Rows({"severity", "message", "fix", "otherFix"}, this);
    std::vector<Diagnostic> problems_;
    std::vector<Listed> listed_;
    std::vector<std::string> followed_paths_;
    bool dismissible_ = false;
    bool searching_ = false;
    std::shared_ptr<Cancellation> closing_ = std::make_shared<Cancellation>();
    Background background_;
};

}  // namespace throng

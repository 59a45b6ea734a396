#pragma once

#include <QTimer>

#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

class Autosave;
struct LeftWork;

/// Keeps a copy of unsaved work in the background, and brings back the copies that crashes left.
class Recovery : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// What `look` found: `name`, `place` and `time`.
    Q_PROPERTY(throng::Rows* left MEMBER left_rows_ CONSTANT)
    /// Why there is no copy of the present work; empty while all is well.
    Q_PROPERTY(QString warning MEMBER warning_ NOTIFY warningChanged)

public:
    explicit Recovery(QObject* parent = nullptr);
    ~Recovery() override;

    /// All the user's studios share it.
    static QString folder();

    /// Until `putOff`, no other studio offers what it finds.
    Q_INVOKABLE void look();
    Q_INVOKABLE void putOff();
    /// Takes the place of the open project.
    Q_INVOKABLE void recover(int row);
    Q_INVOKABLE void discard(int row);
    /// For when the user leaves, having saved the work or given it up.
    Q_INVOKABLE void leave();

Q_SIGNALS:
    void warningChanged();
    void recovered();
    void failed(const QString& title, const QString& message);

protected:
    void attach() override;
    void refresh() override;

private:
    void keep();
    void report();
    void list();

    std::unique_ptr<Autosave> autosave_;
    std::unique_ptr<Project> kept_;  ///< What the copy holds, or is about to.
    std::vector<LeftWork> left_;
    QTimer due_;
    bool has_left_ = false;
    QString warning_;
    Rows* left_rows_ = new Rows({"name", "place", "time"}, this);
};

}  // namespace throng

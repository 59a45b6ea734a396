#pragma once

#include <QDir>
#include <QUrl>

#include <set>

#include "ui/studio/rows.h"

namespace throng {

/// What the studio's own file dialog shows and decides. All of them start where the last one ended.
class FolderListing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Mode mode MEMBER mode_ NOTIFY changed)
    /// As "Clips (*.bvh *.fbx)"; empty for all files.
    Q_PROPERTY(QString filter READ filter WRITE set_filter NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    /// The roles are name, isFolder, bytes, date and picked.
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    Q_PROPERTY(int current MEMBER current_ NOTIFY changed)
    /// Why the last step could not be taken.
    Q_PROPERTY(QString complaint MEMBER complaint_ NOTIFY changed)
    /// Each has a label and a path.
    Q_PROPERTY(QVariantList places READ places CONSTANT)
    Q_PROPERTY(bool desktopHasDialogs READ desktop_has_dialogs CONSTANT)

public:
    enum Mode { OneFile, ManyFiles, NewFile, Folder };
    Q_ENUM(Mode)

    explicit FolderListing(QObject* parent = nullptr);

    QString filter() const { return filter_; }
    void set_filter(const QString& filter);
    QString folder() const { return QDir::toNativeSeparators(folder_.path()); }
    static QVariantList places();
    static bool desktop_has_dialogs();

    Q_INVOKABLE static QUrl lastFolder();
    Q_INVOKABLE static void remember(const QUrl& chosen);
    /// Lists the folder of a suggested file and returns its name; with none, lists the last folder.
    Q_INVOKABLE QString begin(const QUrl& suggested);
    /// The path may be relative, or start with a tilde.
    Q_INVOKABLE bool enter(const QString& path);
    Q_INVOKABLE void makeFolder(const QString& name);
    /// As a click with these modifiers. Returns the name to show for all that is then picked.
    Q_INVOKABLE QString pick(int row, int modifiers);
    Q_INVOKABLE QString pickAll();
    Q_INVOKABLE void pickNothing();
    /// Chooses the picked rows, or else what was typed. A folder is entered instead, unless one is wanted
    /// and `takes_folder` is set. Returns whether a folder was entered.
    Q_INVOKABLE bool choose(const QString& typed, bool takes_folder);

Q_SIGNALS:
    void changed();
    void chosen(const QList<QUrl>& paths);

private:
    QFileInfo resolve(QString path) const;
    QString picked_names() const;
    void list();
    void show();
    void complain(const QString& complaint);
    void finish(const QList<QFileInfo>& paths);

    Mode mode_ = OneFile;
    QString filter_;
    QDir folder_;
    QList<QFileInfo> entries_;
    Rows* rows_;
    std::set<int> picked_;
    int current_ = -1;
    int anchor_ = -1;  ///< Where a range that is picked with Shift starts.
    QString complaint_;
};

}  // namespace throng

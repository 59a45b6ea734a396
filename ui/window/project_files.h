#pragma once

#include <QStringList>

#include "engine/workspace/file_version.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The File menu and the undo history. Asking about unsaved work is the window's job.
class ProjectFiles : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(bool modified MEMBER modified_ NOTIFY changed)
    Q_PROPERTY(QUrl file MEMBER file_ NOTIFY changed)
    /// What "Save as" starts from; empty for a project that came from no file.
    Q_PROPERTY(QUrl suggestedFile READ suggested_file NOTIFY changed)
    Q_PROPERTY(QString undoLabel MEMBER undo_label_ NOTIFY changed)
    Q_PROPERTY(QString redoLabel MEMBER redo_label_ NOTIFY changed)
    Q_PROPERTY(QStringList recent READ recent NOTIFY recentChanged)
    Q_PROPERTY(QStringList importFilters READ import_filters CONSTANT)
    Q_PROPERTY(QStringList templates READ templates CONSTANT)
    /// The one that the project was started from, or -1.
    Q_PROPERTY(int currentTemplate MEMBER current_template_ NOTIFY changed)
    /// From the start of a new project until its first change.
    Q_PROPERTY(bool offersTemplates MEMBER offers_templates_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    /// Paths, the latest first.
    static QStringList recent();
    static QStringList import_filters();

    static QStringList templates();
    Q_INVOKABLE QString templateHelp(int index) const;

    Q_INVOKABLE void startNew();
    /// An index into `templates`.
    Q_INVOKABLE void startFrom(int index);
    Q_INVOKABLE bool holdsProject(const QList<QUrl>& urls) const;
    /// Opens the first project among these, loads scenes, and imports the rest.
    Q_INVOKABLE void open(const QList<QUrl>& urls);
    /// The answers to `damaged`.
    Q_INVOKABLE void openSalvaged();
    Q_INVOKABLE void dropSalvaged() { salvaged_.reset(); }
    /// Brings the window to a project that the workspace has just been given.
    Q_INVOKABLE void takeUp();
    Q_INVOKABLE void openRecent(const QString& path);
    Q_INVOKABLE void clearRecent();
    /// The file with a project's ending, a graph's or a scene's.
    Q_INVOKABLE QUrl projectFile(const QUrl& chosen) const;
    Q_INVOKABLE QUrl graphFile(const QUrl& chosen) const;
    Q_INVOKABLE QUrl sceneFile(const QUrl& chosen) const;
    /// Whether saving there would overwrite a file that is not this project's.
    Q_INVOKABLE bool wouldOverwrite(const QUrl& url) const;
    /// Whether it is this project's, and another program has changed it.
    Q_INVOKABLE bool wouldOverwriteChanges(const QUrl& url);
    /// Marks the project as modified if its file has changed or gone, and may tell the user once of each
    /// change.
    Q_INVOKABLE void checkFile(bool tells);
    Q_INVOKABLE QString nameOf(const QUrl& url) const { return url.fileName(); }
    QUrl suggested_file() const { return file_.isEmpty() ? salvaged_as_ : file_; }
    Q_INVOKABLE bool save(const QUrl& url);
    Q_INVOKABLE void saveScene(const QUrl& url);
    Q_INVOKABLE void loadScene(const QUrl& url);

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    Q_INVOKABLE void checkSources();
    Q_INVOKABLE void reimport(int source);
    Q_INVOKABLE void relink(int source, const QUrl& url);

Q_SIGNALS:
    void changed();
    void recentChanged();
    /// Another project has taken the place of the last.
    void started();
    void failed(const QString& title, const QString& message);
    void saveFailed(const QString& message);
    /// Part of a file that would not open can be saved. `lost` is whole sentences.
    void damaged(const QString& name, const QStringList& lost);
    void changedOnDisk();

protected:
    void refresh() override;

private:
    void begin(int from_template);
    bool open_project(const QUrl& url);
    void remember(const QUrl& url);

    int current_template_ = -1;
    bool offers_templates_ = false;
    QString name_;
    bool modified_ = false;
    QUrl file_;
    std::optional<FileVersion> told_version_;  ///< The other program's, which the user knows of.
    std::shared_ptr<const Project> salvaged_;  ///< While the user is asked about it.
    QUrl damaged_file_;
    QUrl salvaged_as_;  ///< A name beside the damaged file, while what it gave up is open.
    QString undo_label_;
    QString redo_label_;
};

}  // namespace throng

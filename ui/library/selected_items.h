#pragma once

#include <QStringList>

#include "ui/studio/view_model.h"

namespace throng {

struct ClipEntry;

/// What can be said of, and done to, the whole selection. Each edit is one undo step.
class SelectedItems : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int clipCount MEMBER clip_count_ NOTIFY changed)
    /// A single clip's name, or "3 clips, 1 character".
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QStringList tags MEMBER tags_ NOTIFY changed)
    /// A `Use`, or -1 where the clips differ.
    Q_PROPERTY(int use MEMBER use_ NOTIFY changed)
    /// Where the clips are used, or why they are not, a line each.
    Q_PROPERTY(QString usage MEMBER usage_ NOTIFY changed)
    Q_PROPERTY(bool removable MEMBER removable_ NOTIFY changed)
    /// The imported source of a single item, and its path; 0 where there is none.
    Q_PROPERTY(int source MEMBER source_ NOTIFY changed)
    Q_PROPERTY(QString sourcePath MEMBER source_path_ NOTIFY changed)
    Q_PROPERTY(bool imported MEMBER imported_ NOTIFY changed)
    /// That of all the imported sources; empty where they differ.
    Q_PROPERTY(QString credit MEMBER credit_ NOTIFY changed)
    Q_PROPERTY(bool creditsDiffer MEMBER credits_differ_ NOTIFY changed)
    /// The names of the clips that can replace a single one.
    Q_PROPERTY(QStringList replacements MEMBER replacement_names_ NOTIFY changed)

public:
    enum Use { Automatic, Always, Never };
    Q_ENUM(Use)

    using ViewModel::ViewModel;

    /// Several clips get numbers after the name.
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void replaceInNames(const QString& found, const QString& replacement);
    Q_INVOKABLE void addTag(const QString& name);
    Q_INVOKABLE void removeTag(const QString& name);
    Q_INVOKABLE void setUse(int use);
    Q_INVOKABLE void setCredit(const QString& credit);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void reimport();
    /// By its index in `replacements`.
    Q_INVOKABLE void replaceWithClip(int index);
    /// Each source takes the file of its own name; a single source takes a single file of any name.
    Q_INVOKABLE void replaceWithFiles(const QList<QUrl>& urls);

Q_SIGNALS:
    void changed();
    void failed(const QString& title, const QString& message);

protected:
    void attach() override;
    void refresh() override;

private:
    std::vector<const ClipEntry*> clips() const;
    std::vector<Id> imported_sources() const;
    void edit_clips(const QString& label, const std::function<void(Project&, ClipEntry&)>& change);
    QString describe_selection() const;
    QString describe_usage() const;
    void list_replacements();

    int clip_count_ = 0;
    QString title_;
    QStringList tags_;
    int use_ = Automatic;
    QString usage_;
    bool removable_ = false;
    int source_ = 0;
    QString source_path_;
    bool imported_ = false;
    QString credit_;
    bool credits_differ_ = false;
    QStringList replacement_names_;
    std::vector<Id> replacements_;
};

}  // namespace throng

#pragma once

#include <QStringList>

#include "engine/document/graphs/behaviour_file.h"
#include "ui/graph/graph_editor.h"
#include "ui/studio/background.h"

namespace throng {

/// The behaviour library: the project's behaviours, the user's own, those of added folders, and the shipped.
class BehaviourShelf : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::GraphEditor* editor MEMBER editor_ NOTIFY foldersChanged)
    /// Each of its words must be in the name, the description or a tag.
    Q_PROPERTY(QString search READ search WRITE set_search NOTIFY searchChanged)
    /// `group`, `name`, `description`, `tags`, `item`, which is 0 outside the project, and `bad`: a file
    /// that cannot be used, whose description is the cause. `leads` is set on the first of a group.
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    /// The names of those that can be saved to: the user's own, then the added folders.
    Q_PROPERTY(QStringList libraries READ libraries NOTIFY foldersChanged)

public:
    using ViewModel::ViewModel;

    QString search() const { return search_; }
    void set_search(const QString& words);
    QStringList libraries() const;

    /// Reads the folders again, in the background.
    Q_INVOKABLE void rescan();
    Q_INVOKABLE void addFolder(const QUrl& folder);
    /// An index into `libraries`, from 1. Its files stay.
    Q_INVOKABLE void removeFolder(int library);

    /// These three add the row's behaviour if the project lacks it, in the same undo step.
    Q_INVOKABLE void open(int row);
    Q_INVOKABLE void giveToEveryone(int row);
    /// As a subtree of the open behaviour; with none open, it is opened.
    Q_INVOKABLE void insert(int row, QPointF place);

    /// Adds the behaviours among these files, and returns the rest.
    Q_INVOKABLE QList<QUrl> takeFiles(const QList<QUrl>& files);

    /// Of the open behaviour.
    Q_INVOKABLE bool wouldOverwrite(int library) const;
    Q_INVOKABLE void save(int library);

Q_SIGNALS:
    void searchChanged();
    void foldersChanged();
    void failed(const QString& title, const QString& message);

protected:
    void attach() override;
    void refresh() override;

private:
    struct Listed {
        QString group;
        BehaviourEntry entry;
        Id item;
        bool bad = false;
    };

    QStringList folders() const;
    void keep_folders();
    std::filesystem::path path_in(int library) const;
    /// None after a failure, which it tells of. `use` is called within the edit, after which `listed` is
    /// gone.
    Id bring(const Listed& listed, const QString& label, const std::function<void(Project&, Id)>& use);

    GraphEditor* editor_ = nullptr;
    QString search_;
    QStringList added_folders_;
    std::vector<Listed> scanned_;
    std::vector<Listed> shown_;
    Rows* rows_ = new Rows({"group", "name", "description", "tags", "item", "bad", "leads"}, this);
    Background background_;
};

}  // namespace throng

#pragma once

#include <QStringList>

#include "ui/studio/view_model.h"

namespace throng {

struct Style;

/// The project's styles as a whole: which one is open in the editor, and their files. Built-in styles have no
/// ids, so an open style is not part of the studio's selection. It closes when anything is selected.
class StyleShelf : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names MEMBER names_ NOTIFY namesChanged)
    /// Empty while none is open.
    Q_PROPERTY(QString openName READ open_name NOTIFY changed)
    /// The project has the open style itself, and it is not only built in.
    Q_PROPERTY(bool own READ own NOTIFY changed)
    Q_PROPERTY(bool builtIn READ built_in NOTIFY changed)
    /// The page that makes a style from two clips is open.
    Q_PROPERTY(bool making MEMBER making_ NOTIFY changed)

public:
    using ViewModel::ViewModel;

    QString open_name() const { return open_name_; }
    bool own() const { return static_cast<bool>(open_id_); }
    bool built_in() const;

    /// An empty name opens the page for a new style.
    Q_INVOKABLE void open(const QString& name);
    Q_INVOKABLE void close();

    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void duplicate();
    /// A built-in style that was edited goes back to how it was.
    Q_INVOKABLE void remove();

    /// Adds the style files among these, and returns the others.
    Q_INVOKABLE QList<QUrl> takeStyleFiles(const QList<QUrl>& urls);
    /// The file with a style's ending.
    Q_INVOKABLE QUrl styleFile(const QUrl& chosen) const;
    Q_INVOKABLE void save(const QUrl& url);

    /// Adds a style under a name that is free, as one undo step, and opens it.
    void add(const QString& label, const std::string& wanted, const Style& style);

Q_SIGNALS:
    void namesChanged();
    void changed();
    /// Whatever else is chosen should let go.
    void opening();
    void failed(const QString& title, const QString& message);

protected:
    void refresh() override;

private:
    QStringList names_;
    QString open_name_;
    Id open_id_;  ///< Follows the style through renaming, and through undoing that.
    bool making_ = false;
};

}  // namespace throng

#pragma once

#include <QPointer>

#include "ui/studio/rows.h"

namespace throng {

/// The entries of the menus, for the command palette and the list of shortcuts. They are read from the menu
/// bar itself, so an entry that is added there needs nothing more.
class MenuCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* menuBar MEMBER menu_bar_ NOTIFY menuBarChanged)
    /// What `search` found, the best first: `label`, `menu`, `keys`, `available` and `ticked`.
    Q_PROPERTY(throng::Rows* found MEMBER found_rows_ CONSTANT)

public:
    using QObject::QObject;

    /// With no words, all that can be run now, those that were run last coming first.
    Q_INVOKABLE void search(const QString& words);
    Q_INVOKABLE bool canRun(int row) const;
    Q_INVOKABLE void run(int row);
    /// For each menu that has shortcuts, `title`, and `entries` of `label` and `keys`.
    Q_INVOKABLE QVariantList shortcuts() const;

Q_SIGNALS:
    void menuBarChanged();

private:
    struct Command {
        QPointer<QObject> item;
        QStringList menus;  ///< From the bar down.
        QString label;
        bool available = true;

        QString whole_name() const { return menus.join(' ') + ' ' + label; }
    };

    static void gather(QObject& menu, const QStringList& menus, bool available,
                       std::vector<Command>& commands);
    std::vector<Command> all() const;

    QObject* menu_bar_ = nullptr;
    std::vector<Command> found_;
    QStringList recent_;  ///< Whole names, the latest last.
    Rows* found_rows_ = new Rows({"label", "menu", "keys", "available", "ticked"}, this);
};

}  // namespace throng

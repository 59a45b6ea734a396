#pragma once

#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

struct NodeType;

/// What the node registry says of each type of node, to be read in the window.
class NodeHelp : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// What `search` found: `label` and `category`.
    Q_PROPERTY(throng::Rows* types MEMBER type_rows_ CONSTANT)
    /// Of the type that shows. All are empty if none does.
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString help MEMBER help_ NOTIFY changed)
    Q_PROPERTY(QStringList places MEMBER places_ NOTIFY changed)
    /// Its ports, properties and columns: `heading`, which only the first of a kind has, `label`, `help` and
    /// `values`.
    Q_PROPERTY(throng::Rows* parts MEMBER parts_ CONSTANT)

public:
    using ViewModel::ViewModel;

    /// Looks in labels first, and then in the help.
    Q_INVOKABLE void search(const QString& words);
    /// The row of a node's, a transition's or a scene item's type, or else the first.
    Q_INVOKABLE int rowOf(int item) const;
    Q_INVOKABLE void show(int row);

Q_SIGNALS:
    void changed();

protected:
    void refresh() override {}

private:
    std::vector<const NodeType*> found_;
    QString title_;
    QString help_;
    QStringList places_;
    Rows* type_rows_ = new Rows({"label", "category"}, this);
    Rows* parts_ = new Rows({"heading", "label", "help", "values"}, this);
};

}  // namespace throng

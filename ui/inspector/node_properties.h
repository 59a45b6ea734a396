#pragma once

#include "engine/graph/node_registry.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

struct ShownProperty;

/// The properties of a node or a transition, or the cells of one row of its tables, as the node registry
/// describes them.
class NodeProperties : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// In `Project::graph`. Left at -1, it is the matching graph's node.
    Q_PROPERTY(int subject MEMBER subject_ NOTIFY aimed)
    /// With a table's key, this stands for that row of it.
    Q_PROPERTY(QString table MEMBER table_ NOTIFY aimed)
    Q_PROPERTY(int row MEMBER row_ NOTIFY aimed)
    /// The type's label; for a row, what its first cell names.
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString help MEMBER help_ NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    /// What the canvas calls a node; for a transition, its ends.
    Q_PROPERTY(QString shownName MEMBER shown_name_ NOTIFY changed)
    Q_PROPERTY(bool customised MEMBER customised_ NOTIFY changed)
    Q_PROPERTY(throng::Rows* basic MEMBER basic_ CONSTANT)
    Q_PROPERTY(throng::Rows* advanced MEMBER advanced_ CONSTANT)
    /// `key`, `label`, `help`, `size`, `picks`: whether a new row starts from something, and `choices`: from
    /// what.
    Q_PROPERTY(throng::Rows* tables MEMBER tables_ CONSTANT)

public:
    /// The control. A `Pick` is an index into `choices`, a `Vector` a list of two to four numbers, and a
    /// `Colour` is "#rrggbb". The first six are in the order of `Value`'s alternatives.
    enum Type { Switch, Whole, Real, Words, Pick, Vector, Colour };
    Q_ENUM(Type)

    using ViewModel::ViewModel;

    /// Part of a gesture.
    Q_INVOKABLE void set(const QString& key, const QVariant& value);
    Q_INVOKABLE void reset();
    Q_INVOKABLE void rename(const QString& name);
    /// `choice` is an index into the table's `choices`, if it has any.
    Q_INVOKABLE void addRow(const QString& table, int choice);
    Q_INVOKABLE void removeRow(const QString& table, int row);

Q_SIGNALS:
    void aimed();
    void changed();

protected:
    void attach() override;
    void refresh() override;

private:
    Rows* make_rows() {
        return new Rows({"key", "label", "help", "type", "value", "low", "high", "choices"}, this);
    }
    Graph Project::*graph() const;
    Id item() const;
    /// Null if the node, the link or the row is gone.
    const Properties* stored() const;
    std::span<const PropertyType> described() const;
    ShownProperty shown(const PropertyType& property) const;
    void list_tables();
    void name_subject();

    int subject_ = -1;
    QString table_;
    int row_ = 0;
    NodeType type_;
    QString title_;
    QString help_;
    QString name_;
    QString shown_name_;
    bool customised_ = false;
    Rows* basic_ = make_rows();
    Rows* advanced_ = make_rows();
    Rows* tables_ = new Rows({"key", "label", "help", "size", "picks", "choices"}, this);
};

}  // namespace throng

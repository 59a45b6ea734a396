#pragma once

#include <QtQml/qqmlregistration.h>

#include <QAbstractListModel>

#include <vector>

namespace throng {

/// A list model that is filled whole. Rows are updated in place, so a delegate lives through a drag.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model owns its rows.")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    /// Delegates read the roles as required properties.
    Rows(QList<QByteArray> roles, QObject* owner) : QAbstractListModel(owner), roles_(std::move(roles)) {}

    /// Each row has a value for each role, in their order.
    void set(std::vector<QVariantList> rows);
    int count() const { return static_cast<int>(rows_.size()); }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void countChanged();

private:
    QList<QByteArray> roles_;
    std::vector<QVariantList> rows_;
};

}  // namespace throng

#include "ui/studio/rows.h"

namespace throng {

void Rows::set(std::vector<QVariantList> rows) {
    const int before = count();
    const int after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        rows_.resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < std::min(before, after); ++row) {
        if (rows_[row] != rows[row]) {
            rows_[row] = rows[row];
            Q_EMIT dataChanged(index(row), index(row));
        }
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        rows_ = std::move(rows);
        endInsertRows();
    }
    if (after != before) {
        Q_EMIT countChanged();
    }
}

int Rows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant Rows::data(const QModelIndex& index, int role) const {
    return index.isValid() && index.row() < count() ? rows_[index.row()].value(role - Qt::UserRole)
                                                    : QVariant();
}

QHash<int, QByteArray> Rows::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < roles_.size(); ++role) {
        names.insert(Qt::UserRole + role, roles_[role]);
    }
    return names;
}

}  // namespace throng

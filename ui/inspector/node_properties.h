#pragma once

#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The properties of the matching graph's node, as the node registry describes them.
class NodeProperties : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString help MEMBER help_ NOTIFY changed)
    Q_PROPERTY(bool customised MEMBER customised_ NOTIFY changed)
    Q_PROPERTY(throng::Rows* basic MEMBER basic_ CONSTANT)
    Q_PROPERTY(throng::Rows* advanced MEMBER advanced_ CONSTANT)

public:
    /// In the order of `Value`'s alternatives.
    enum Type { Switch, Whole, Real, Words };
    Q_ENUM(Type)

    using ViewModel::ViewModel;

    /// Part of a gesture.
    Q_INVOKABLE void set(const QString& key, const QVariant& value);
    Q_INVOKABLE void reset();

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    Rows* make_rows() { return new Rows({"key", "label", "help", "type", "value", "low", "high"}, this); }

    QString title_;
    QString help_;
    bool customised_ = false;
    Rows* basic_ = make_rows();
    Rows* advanced_ = make_rows();
};

}  // namespace throng

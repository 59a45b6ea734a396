#pragma once

#include "ui/studio/rows.h"
#include "ui/style/style_page.h"

namespace throng {

/// The open style's settings and mask.
class StyleFields : public throng::StylePage {
    Q_OBJECT
    QML_ELEMENT
    /// For each `Field`.
    Q_PROPERTY(QList<qreal> values MEMBER values_ NOTIFY changed)
    /// Roles: role, label, masked. The middle of the body comes first, and then each left role and its twin.
    Q_PROPERTY(throng::Rows* mask MEMBER mask_ CONSTANT)
    Q_PROPERTY(bool movesLegs MEMBER moves_legs_ NOTIFY changed)

public:
    enum Field { Weight, Amplitude, Tempo, Pace };
    Q_ENUM(Field)

    using StylePage::StylePage;

    Q_INVOKABLE void setValue(int field, float value);
    Q_INVOKABLE void setMasked(int role, bool masked);

Q_SIGNALS:
    void changed();

protected:
    void refresh() override;

private:
    QList<qreal> values_{1, 0, 1, 1};
    Rows* mask_ = new Rows({"role", "label", "masked"}, this);
    bool moves_legs_ = false;
};

}  // namespace throng

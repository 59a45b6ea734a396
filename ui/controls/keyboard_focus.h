#pragma once

#include <QPointer>
#include <QQuickItem>

namespace throng {

/// Follows the keyboard through its window. While Tab or F6 moved the focus last, the control that has it
/// is named here, to be outlined, and is scrolled into view.
///
/// An item with a true `focusRegion` property is a panel.
class KeyboardFocus : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// Null while the mouse is in use.
    Q_PROPERTY(QQuickItem* control READ control NOTIFY controlChanged)

public:
    using QQuickItem::QQuickItem;

    QQuickItem* control() const { return control_; }
    /// To the first control of the next panel, or of the one before.
    Q_INVOKABLE void changePanel(bool forwards);

Q_SIGNALS:
    void controlChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    QPointer<QQuickWindow> window_;
    QPointer<QQuickItem> control_;
    QPointer<QQuickItem> last_control_;  ///< By the mouse too.
    bool by_keyboard_ = false;
};

}  // namespace throng

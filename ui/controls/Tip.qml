import QtQuick
import QtQuick.Templates as T
import Throng

// A tooltip under its parent. Bind `shown` to the hovering.
T.ToolTip {
    id: root

    property bool shown: false
    readonly property T.AbstractButton button: parent as T.AbstractButton
    readonly property bool pressed: button !== null && button.pressed
    // After a click it would cover what the click brought up, so it waits for the pointer to come anew.
    property bool spent: false

    onPressedChanged: spent = shown
    onShownChanged: spent = false
    visible: shown && !spent && text !== ""
    x: parent ? Math.round((parent.width - width) / 2) : 0
    y: parent ? parent.height + Theme.gapSmall : 0
    implicitWidth: Math.min(Math.ceil(implicitContentWidth), 280) + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    margins: Theme.gapSmall
    padding: Theme.gap
    delay: 600
    // Clicks go through to the control that it covers.
    enabled: false
    closePolicy: T.Popup.CloseOnPressOutsideParent | T.Popup.CloseOnReleaseOutsideParent

    contentItem: Label {
        text: root.text
        color: Theme.text
        wrapMode: Text.Wrap
        elide: Text.ElideNone
    }
    background: Card {}
}

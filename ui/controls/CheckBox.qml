import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// It shows `checked` and never changes it: `edited` asks the model to.
T.AbstractButton {
    id: root

    property string tip

    signal edited(bool value)

    Layout.fillWidth: true
    implicitWidth: implicitContentWidth + leftPadding
    implicitHeight: Theme.controlHeight
    leftPadding: 16 + Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Keys.onShortcutOverride: event => event.accepted = visualFocus && event.key === Qt.Key_Space
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checked: checked
    onClicked: edited(!checked)

    indicator: Rectangle {
        y: (root.height - height) / 2
        width: 16
        height: 16
        radius: Theme.radius
        opacity: root.enabled ? 1 : 0.4
        color: root.checked ? Theme.accent : Theme.field
        border.color: root.checked || root.hovered ? Theme.accent : Theme.textDisabled

        Icon {
            visible: root.checked
            name: "check"
            color: Theme.textOnAccent
        }
    }
    contentItem: Label {
        text: root.text
    }

    Tip {
        text: root.tip
        shown: root.hovered
    }
}

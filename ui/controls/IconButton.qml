import QtQuick
import QtQuick.Templates as T
import Throng

// `text` is the tooltip and the accessible name. Bind `checked` to light it.
T.ToolButton {
    id: root

    property string iconName: icon.name
    property string tip: text

    implicitWidth: Theme.controlHeight
    implicitHeight: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Keys.onShortcutOverride: event => event.accepted = visualFocus && event.key === Qt.Key_Space
    Accessible.name: text
    Keys.onReturnPressed: action ? action.trigger() : clicked()

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            name: root.iconName
            color: !root.enabled ? Theme.textDisabled : root.checked ? Theme.accent : root.hovered ? Theme.text : Theme.textMuted
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.checked || root.down ? Theme.accentSoft : root.enabled && root.hovered ? Theme.hover : "transparent"
    }

    Tip {
        text: root.tip
        shown: root.hovered || root.visualFocus
    }
}

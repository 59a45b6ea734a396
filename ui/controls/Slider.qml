import QtQuick
import QtQuick.Templates as T
import Throng

// `edited` comes with each move, and `finished` when the drag or the key press ends.
T.Slider {
    id: root

    property string label

    signal edited(real value)
    signal finished

    implicitWidth: 100
    implicitHeight: 20
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Keys.onShortcutOverride: event => event.accepted = visualFocus && (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
    Accessible.name: label
    onMoved: edited(value)
    onPressedChanged: if (!pressed) {
        finished();
    }

    background: Rectangle {
        y: (root.height - height) / 2
        width: root.width
        height: 4
        radius: 2
        color: Theme.control

        Rectangle {
            width: root.visualPosition * (root.width - 12) + 6
            height: parent.height
            radius: 2
            color: root.enabled ? Theme.accent : Theme.textDisabled
        }
    }
    handle: Rectangle {
        x: root.visualPosition * (root.width - width)
        y: (root.height - height) / 2
        implicitWidth: 12
        implicitHeight: 12
        radius: 6
        color: root.hovered || root.pressed || root.visualFocus ? Theme.accent : Theme.dark ? Theme.text : Theme.raised
        border.color: root.enabled ? Theme.accent : Theme.textDisabled
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

T.ScrollBar {
    id: root

    implicitWidth: 10
    implicitHeight: 10
    padding: 2
    minimumSize: 0.05
    visible: size < 0.999
    hoverEnabled: true
    Accessible.name: qsTr("Scroll")

    contentItem: Rectangle {
        radius: 3
        color: root.hovered || root.pressed ? Theme.textMuted : Theme.textDisabled
        opacity: 0.7
    }
}

import QtQuick
import Throng

// How a role stands, told by shape as well as by colour.
Rectangle {
    id: root

    property int finding: BodyMap.Found
    property bool needed: true
    readonly property bool missing: finding === BodyMap.Missing

    implicitWidth: needed ? 16 : 12
    implicitHeight: implicitWidth
    radius: finding === BodyMap.Corrected ? 3 : width / 2
    color: finding === BodyMap.Corrected ? Theme.accent : !missing ? Theme.good : needed ? Theme.error : Theme.panel
    border.color: missing && !needed ? Theme.textMuted : Theme.panel
    border.width: 1.5

    Label {
        anchors.centerIn: parent
        visible: root.missing && root.needed
        text: "!"
        heading: true
        color: Theme.panel
        font.pixelSize: Theme.fontSmall
    }
}

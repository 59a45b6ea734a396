import QtQuick
import QtQuick.Layouts
import Throng

Rectangle {
    id: root

    required property int index
    required property string name
    required property bool isFolder
    required property string bytes
    required property string date
    required property bool picked

    signal clicked(int modifiers)
    signal doubleClicked

    height: Theme.controlHeight
    radius: Theme.radius
    color: picked ? Theme.accentSoft : area.containsMouse ? Theme.hover : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: name
    Accessible.selected: picked
    Accessible.onPressAction: clicked(Qt.NoModifier)

    MouseArea {
        id: area
        anchors.fill: parent
        hoverEnabled: true
        onClicked: mouse => root.clicked(mouse.modifiers)
        onDoubleClicked: root.doubleClicked()
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gapLarge
        spacing: Theme.gap

        Icon {
            name: root.isFolder ? "folder" : "file"
            color: root.isFolder ? Theme.accent : Theme.textMuted
        }
        Label {
            Layout.fillWidth: true
            text: root.name
            elide: Text.ElideMiddle
        }
        Label {
            text: root.bytes
            muted: true
        }
        Label {
            Layout.preferredWidth: 130
            horizontalAlignment: Text.AlignRight
            text: root.date
            muted: true
        }
    }
}

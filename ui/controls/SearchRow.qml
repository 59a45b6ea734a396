import QtQuick
import QtQuick.Layouts
import Throng

// A row of a SearchList. Its children are laid out at its right end.
Rectangle {
    id: root

    default property alias tail: line.data
    required property SearchList owner
    required property int index
    required property string label
    property string aside
    property bool usable: true
    readonly property bool current: index === owner.currentIndex

    width: owner.rowWidth
    height: owner.rowHeight
    radius: Theme.radius
    color: current ? Theme.accentSoft : area.containsMouse && !owner.followsPointer ? Theme.hover : "transparent"
    Accessible.role: Accessible.MenuItem
    Accessible.name: label
    Accessible.selected: current
    Accessible.onPressAction: owner.taken(index)

    MouseArea {
        id: area
        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: if (root.owner.followsPointer) {
            root.owner.currentIndex = root.index;
        }
        onClicked: {
            root.owner.currentIndex = root.index;
            root.owner.taken(root.index);
        }
    }
    RowLayout {
        id: line
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gapLarge
        spacing: Theme.gap
        enabled: root.usable

        Label {
            Layout.fillWidth: true
            text: root.label
            elide: Text.ElideMiddle
        }
        Label {
            text: root.aside
            muted: true
            font.pixelSize: Theme.fontSmall
        }
    }
}

import QtQuick
import Throng

// A group's heading, or an item with its picture and whether the crowd uses it.
Item {
    id: root

    required property int index
    required property int kind
    required property string name
    required property string detail
    required property bool used
    required property string reason
    required property var picture
    required property bool selected
    required property DragGhost ghost
    readonly property bool isHeading: kind === Library.HeadingRow

    signal picked(int modifiers)
    signal lifted
    signal useToggled
    signal menuRequested

    height: isHeading ? 28 : 44
    Accessible.role: Accessible.ListItem
    Accessible.name: name
    Accessible.selected: selected
    Accessible.onPressAction: picked(Qt.NoModifier)

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: Theme.gapSmall
        anchors.rightMargin: Theme.gapSmall
        radius: Theme.radius
        color: root.selected ? Theme.accentSoft : area.containsMouse ? Theme.hover : "transparent"
    }
    CarryArea {
        id: area
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        ghost: root.ghost
        carries: root.kind === Library.ClipRow || root.kind === Library.PropRow
        onLifted: root.lifted()
        onTapped: (button, modifiers) => {
            if (button === Qt.LeftButton || !(root.selected || root.isHeading)) {
                root.picked(modifiers);
            }
            if (button === Qt.RightButton && !root.isHeading) {
                root.menuRequested();
            }
        }
    }

    Icon {
        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        visible: root.isHeading
        name: root.used ? "chevron-down" : "chevron-right"
        color: Theme.textMuted
    }
    Rectangle {
        x: Theme.gap
        y: 2
        width: 40
        height: 40
        visible: !root.isHeading
        radius: Theme.radius
        color: Theme.field

        Picture {
            anchors.fill: parent
            image: root.picture
        }
    }
    Label {
        id: title
        x: root.isHeading ? 26 : 56
        y: 6
        width: root.width - x - (root.isHeading ? 108 : 36)
        text: root.name
        heading: root.isHeading
        muted: root.kind === Library.ClipRow && !root.used
        elide: Text.ElideMiddle
    }
    Label {
        x: title.x
        y: root.isHeading ? 7 : 23
        width: root.isHeading ? root.width - x - Theme.gapLarge : title.width
        horizontalAlignment: root.isHeading ? Text.AlignRight : Text.AlignLeft
        text: root.detail
        muted: true
        font.pixelSize: Theme.fontSmall
    }
    IconButton {
        x: root.width - width - Theme.gapLarge
        anchors.verticalCenter: parent.verticalCenter
        visible: !root.isHeading && root.kind !== Library.PropRow
        focusPolicy: Qt.NoFocus
        iconName: root.used ? "crowd" : root.kind === Library.StyleRow ? "plus" : "exclude"
        checked: root.used
        background: null
        text: {
            if (root.kind === Library.StyleRow) {
                return root.used ? qsTr("The crowd has the style %1. Click to take it off.").arg(root.name) : qsTr("Put %1 on the whole crowd").arg(root.name);
            }
            if (root.kind === Library.CharacterRow) {
                return root.used ? qsTr("%1 is in the crowd. Click to take it out.").arg(root.name) : qsTr("%1 is not in the crowd. Click to put it in.").arg(root.name);
            }
            return root.used ? qsTr("The crowd moves with this clip. Click to take it out.") : qsTr("Not used: %1. Click to put it in.").arg(root.reason);
        }
        onClicked: root.useToggled()
    }
    Tip {
        text: root.name
        shown: area.containsMouse && title.truncated
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// A row of the timeline: a heading, and an area in which its children stand at `timeScale.xOf(time)`.
// Dragging on bare track scrubs; a double click, or the heading's button, adds a mark of `kind`.
Item {
    id: root

    default property alias content: area.data
    required property ClipCommands commands
    readonly property TimeScale timeScale: commands.models.timeScale
    property string label
    property string tip
    property color color: Theme.textMuted
    property int kind: -1
    property int lane: 0

    Layout.fillWidth: true
    implicitHeight: 20

    Label {
        x: Theme.gapLarge
        width: Theme.trackHeading - x - Theme.controlHeight
        height: root.height
        text: root.label
        color: root.color
        font.pixelSize: Theme.fontSmall
        wrapMode: Text.Wrap

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.tip
            shown: hover.hovered
        }
    }
    IconButton {
        x: Theme.trackHeading - width - 2
        anchors.verticalCenter: parent.verticalCenter
        width: 20
        height: 20
        visible: root.kind >= 0
        text: qsTr("%1: add at the playhead").arg(root.label)
        iconName: "plus"
        onClicked: root.commands.add(root.kind, root.lane)
    }
    Rectangle {
        id: area
        x: Theme.trackHeading
        width: root.timeScale.width
        height: root.height
        color: Theme.field
        clip: true
        Accessible.name: qsTr("%1 track").arg(root.label)

        MouseArea {
            anchors.fill: parent
            onPressed: mouse => {
                forceActiveFocus();
                root.commands.player.seek(root.timeScale.timeAt(mouse.x));
            }
            onPositionChanged: mouse => root.commands.player.seek(root.timeScale.timeAt(mouse.x))
            onDoubleClicked: if (root.kind >= 0) {
                root.commands.add(root.kind, root.lane);
            }
        }
    }
}

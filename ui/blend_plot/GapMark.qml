import QtQuick
import Throng

// Where a sample is missing. A click fills the gap if a mirror image can, and otherwise shows how it plays.
Rectangle {
    id: root

    required property PlotScale plotScale
    required property int index
    required property string message
    required property point place
    required property bool inPlane
    required property bool fillable
    // A mark outlives a plot that closes, for a moment.
    readonly property point at: plotScale ? plotScale.pixelOf(place) : place
    readonly property size room: plotScale ? plotScale.size : Qt.size(0, 0)

    x: Math.max(0, Math.min(at.x - width / 2, room.width - width))
    y: Math.max(0, Math.min(at.y - height / 2, room.height - height))
    width: 18
    height: 18
    visible: inPlane
    radius: Theme.radius
    color: grip.containsMouse ? Theme.control : Theme.overlay
    border.color: Theme.warning
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Gap: %1").arg(message)

    Label {
        anchors.centerIn: parent
        text: root.fillable ? "+" : "?"
        color: Theme.warning
        heading: true
    }
    MouseArea {
        id: grip
        anchors.fill: parent
        hoverEnabled: true
        onClicked: {
            root.plotScale.plot.goToGap(root.index);
            root.plotScale.plot.fillGap(root.index);
        }
    }
    Tip {
        text: root.fillable ? qsTr("%1. Click to fill it by mirroring.").arg(root.message) : root.message
        shown: grip.containsMouse
        delay: 100
    }
}

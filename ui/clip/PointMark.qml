import QtQuick
import Throng

// An event, or a key of the speed curve, which also moves up and down.
Item {
    id: root

    required property Track track
    required property int index
    required property real start
    required property string name
    required property real value
    required property bool picked
    // The value at the top of the track; 0 for a mark with no value.
    property real ceiling: 0
    readonly property bool dragging: area.pressed

    x: track.timeScale.xOf(start) - width / 2
    y: (ceiling > 0 ? 1 - Math.min(value / ceiling, 1) : 0.5) * track.height - height / 2
    width: 16
    height: 16
    Accessible.role: Accessible.Grip
    Accessible.name: qsTr("%1 marker %2").arg(track.label).arg(index + 1)

    Rectangle {
        anchors.centerIn: parent
        width: 9
        height: 9
        rotation: 45
        radius: 1
        antialiasing: true
        color: Theme.accent
        border.color: root.picked || area.containsMouse ? Theme.text : Theme.accent
    }
    Label {
        x: root.x + root.width + implicitWidth < root.track.timeScale.width ? root.width : -implicitWidth
        height: root.height
        text: root.ceiling > 0 && root.picked ? qsTr("%1 m/s").arg(root.value.toFixed(2)) : root.name
        font.pixelSize: Theme.fontSmall
    }
    MarkArea {
        id: area
        track: root.track
        index: root.index
        start: root.start
        end: root.start
        onDraggedTo: y => {
            if (root.ceiling > 0) {
                marks.setValue((1 - y / root.track.height) * root.ceiling);
            }
        }
    }
}

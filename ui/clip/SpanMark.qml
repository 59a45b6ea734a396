import QtQuick
import Throng

// A range of time on a track. Drag an end to resize it, or its middle to move it.
Rectangle {
    id: root

    required property Track track
    required property int index
    required property real start
    required property real end
    required property string name
    required property bool picked
    required property int level
    required property int levels
    property color tint
    readonly property real grip: Math.min(7, width / 3)

    x: track.timeScale.xOf(start)
    y: 1 + level * (height + 1)
    width: Math.max(track.timeScale.xOf(end) - x, 3)
    height: (track.height - 1) / levels - 1
    visible: x < track.timeScale.width && x + width > 0
    radius: 3
    color: Qt.rgba(tint.r, tint.g, tint.b, picked ? 0.5 : area.containsMouse ? 0.38 : 0.28)
    border.color: picked ? Theme.text : Qt.rgba(tint.r, tint.g, tint.b, 0.8)
    Accessible.role: Accessible.Grip
    Accessible.name: qsTr("%1 marker %2").arg(track.label).arg(index + 1)

    Label {
        x: Math.max(0, -root.x) + Theme.gapSmall + 2
        width: root.width - x
        height: root.height
        visible: root.name !== "" && root.height >= 12
        text: root.name
        font.pixelSize: Theme.fontSmall
    }
    MarkArea {
        id: area
        track: root.track
        index: root.index
        start: root.start
        end: root.end
        part: mouseX <= root.grip ? ClipMarks.Start : mouseX >= width - root.grip ? ClipMarks.End : ClipMarks.Whole
    }
}

import QtQuick
import Throng

// A cue or a key on the scene's timeline.
MouseArea {
    id: root

    required property SceneAxis timeline
    required property int lane
    required property int item
    required property int row
    required property real time
    required property real next
    required property string caption
    required property bool picked
    property real gripOffset: 0
    property real pressedAt: 0
    property bool dragging: false

    signal menuRequested

    x: timeline.xOf(time) - width / 2
    y: lane * timeline.laneHeight
    z: picked ? 1 : 0
    width: 16
    height: timeline.laneHeight
    hoverEnabled: true
    preventStealing: true
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    cursorShape: Qt.SizeHorCursor
    Accessible.role: Accessible.Grip
    Accessible.name: row < 0 ? qsTr("Cue: %1").arg(caption) : qsTr("Key %1 in lane %2").arg(row + 1).arg(lane)
    onPressed: mouse => {
        forceActiveFocus();
        pressedAt = x + mouse.x;
        gripOffset = mouse.x - width / 2;
        timeline.heldSpan = timeline.span;
        timeline.cues.pick(item, row);
    }
    onPositionChanged: mouse => {
        dragging = pressedButtons === Qt.LeftButton && (dragging || Math.abs(x + mouse.x - pressedAt) >= 3);
        if (dragging) {
            timeline.cues.move(item, row, timeline.timeAt(x + mouse.x - gripOffset));
        }
    }
    onPressedChanged: if (!pressed) {
        dragging = false;
        timeline.heldSpan = 0;
        timeline.cues.studio.endGesture();
    }
    onClicked: mouse => mouse.button === Qt.RightButton && menuRequested()

    Rectangle {
        anchors.centerIn: parent
        width: 9
        height: 9
        rotation: 45
        radius: 1
        antialiasing: true
        color: root.row < 0 ? Theme.accent : Theme.warning
        border.color: root.picked || root.containsMouse ? Theme.text : color
        border.width: root.picked ? 2 : 1
    }
    Label {
        x: root.width
        width: Math.max(Math.min(implicitWidth, root.timeline.xOf(root.next) - root.x - 24), 0)
        height: root.height
        visible: width > 12
        text: root.picked ? qsTr("%1 at %2 s").arg(root.caption).arg(Number(root.time.toFixed(1))).trim() : root.caption
        font.pixelSize: Theme.fontSmall
    }
}

import QtQuick
import Throng

// Picks and drags one mark, which is its parent. The clip shows the frame that is being dragged.
MouseArea {
    id: root

    required property Track track
    required property int index
    required property real start
    required property real end
    property int kind: track.kind
    // A `ClipMarks.Part`: what a press at the pointer would grip.
    property int part: ClipMarks.Whole
    readonly property ClipMarks marks: track.commands.marks

    property int gripped: ClipMarks.Whole
    property real gripOffset: 0
    property point pressedAt
    property bool dragging: false

    // Where the pointer is, down the track.
    signal draggedTo(real y)

    function timeOf(at: point): real {
        return track.timeScale.timeAt(at.x - Theme.trackHeading);
    }

    anchors.fill: parent
    hoverEnabled: true
    preventStealing: true
    cursorShape: (pressed ? gripped : part) === ClipMarks.Whole ? Qt.OpenHandCursor : Qt.SizeHorCursor
    onPressed: mouse => {
        forceActiveFocus();
        pressedAt = mapToItem(track, mouse.x, mouse.y);
        gripped = part;
        gripOffset = (gripped === ClipMarks.End ? end : start) - timeOf(pressedAt);
        marks.pick(kind, track.lane, index);
    }
    onPositionChanged: mouse => {
        const at = mapToItem(track, mouse.x, mouse.y);
        dragging = pressed && (dragging || Math.hypot(at.x - pressedAt.x, at.y - pressedAt.y) >= 3);
        if (dragging) {
            marks.move(gripped, timeOf(at) + gripOffset);
            draggedTo(at.y);
            track.commands.player.seek(gripped === ClipMarks.End ? end : start);
        }
    }
    onPressedChanged: if (!pressed) {
        dragging = false;
        marks.studio.endGesture();
    }
}

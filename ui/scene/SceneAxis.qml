import QtQuick
import Throng

// Where times and lanes lie on the scene's timeline.
QtObject {
    required property SceneCues cues
    required property real width
    readonly property int laneHeight: Theme.controlHeight
    readonly property real trackX: 156
    readonly property real trackWidth: Math.max(width - trackX - 20, 1)
    // Seconds that the user zoomed to, or 0 to fit all the marks. It holds still during a drag.
    property real chosenSpan: 0
    property real heldSpan: 0
    readonly property real span: heldSpan || chosenSpan || 30 * Math.ceil(Math.max(60, cues.repeatTime, cues.lastTime * 1.1) / 30)
    readonly property var steps: [0.5, 1, 2, 5, 10, 30, 60, 300, 600, 3600]
    readonly property real step: steps.find(each => each * trackWidth / span >= 48) || 14400

    function xOf(time: real): real {
        return trackX + Math.min(time / span, 1) * trackWidth;
    }
    function timeAt(x: real): real {
        return Math.max(0, Math.min((x - trackX) / trackWidth, 1)) * span;
    }
}

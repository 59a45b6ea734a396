import QtQuick
import Throng

// The stretch of the clip that the timeline shows, and where a time falls on it.
QtObject {
    id: root

    required property ClipPlayer player
    property real width: 1
    // The share of the clip that is shown, and where it starts.
    property real size: 1
    property real position: 0

    // Room to grip a mark at the very start or end.
    readonly property real margin: 10
    readonly property real duration: Math.max(player.duration, 1 / player.fps)
    readonly property real pixelsPerSecond: Math.max(width - 2 * margin, 1) / (duration * size)
    readonly property real from: position * duration - margin / pixelsPerSecond
    readonly property real to: from + width / pixelsPerSecond

    readonly property Connections following: Connections {
        target: root.player
        function onOpened(): void {
            root.showAll();
        }
        // A playhead that is stepped or dragged out of view takes the view along.
        function onTimeChanged(): void {
            const share = root.player.time / root.duration;
            if (!root.player.playing) {
                root.scrollTo(Math.min(share, Math.max(root.position, share - root.size)));
            }
        }
    }

    function xOf(time: real): real {
        return Math.round((time - from) * pixelsPerSecond);
    }
    function timeAt(x: real): real {
        return from + x / pixelsPerSecond;
    }
    function scrollTo(wanted: real): void {
        position = Math.max(0, Math.min(wanted, 1 - size));
    }
    // The time `around` stays where it is. At the most, ten frames fill the width.
    function zoom(factor: real, around: real): void {
        const before = size;
        size = Math.min(1, Math.max(size / factor, 10 / player.fps / duration));
        scrollTo(around / duration - (around / duration - position) * size / before);
    }
    function showAll(): void {
        size = 1;
        position = 0;
    }
}

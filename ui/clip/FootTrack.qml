pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// One foot's stances, over its height and speed.
Track {
    id: root

    Layout.fillHeight: true
    Layout.minimumHeight: 24
    implicitHeight: 48
    kind: ClipMarks.Stance
    color: Theme.footColor(lane)
    tip: qsTr("Boxes: the foot is on the ground. Filled curve: its height. Dotted curve: its speed. Red line: it slides in the clip as it came.")

    CurvePlot {
        anchors.fill: parent
        player: root.commands.player
        lane: root.lane
        from: root.timeScale.from
        to: root.timeScale.to
        color: root.color
        speedColor: Theme.textMuted
    }
    Repeater {
        model: root.commands.marks.rows(ClipMarks.Stance, root.lane)

        SpanMark {
            track: root
            tint: root.color
        }
    }
    Repeater {
        model: root.commands.player.slides

        Band {
            required property int lane

            y: 3
            height: 3
            radius: 1
            visible: lane === root.lane
            timeScale: root.timeScale
            color: Theme.error
            opacity: root.commands.settings.lockFeet ? 0.45 : 1
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The root's speed, with the keys that override it.
Track {
    id: root

    property bool keyHeld: false
    // It stands still during a drag, so that the key stays under the pointer.
    property real ceiling

    Layout.fillHeight: commands.settings.speedCurve
    Layout.minimumHeight: 20
    implicitHeight: commands.settings.speedCurve ? 48 : 24
    label: qsTr("Speed")
    tip: qsTr("The speed over the ground, from 0 to %1 m/s. Add keys to set it yourself.").arg(ceiling)
    kind: ClipMarks.SpeedKey

    Binding on ceiling {
        when: !root.keyHeld
        value: Math.max(Math.ceil(root.commands.player.topSpeed * 1.4), 2)
        restoreMode: Binding.RestoreNone
    }

    CurvePlot {
        anchors.fill: parent
        player: root.commands.player
        from: root.timeScale.from
        to: root.timeScale.to
        ceiling: root.ceiling
        color: root.commands.settings.speedCurve ? Theme.accent : Theme.textMuted
    }
    Repeater {
        model: root.commands.marks.rows(ClipMarks.SpeedKey, 0)

        PointMark {
            track: root
            ceiling: root.ceiling
            onDraggingChanged: root.keyHeld = dragging
        }
    }
}

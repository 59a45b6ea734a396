pragma ComponentBehavior: Bound
import QtQuick
import Throng

// Seconds, the stretch that loops, and the handles of the trim.
Track {
    id: root

    readonly property var steps: [0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 300]
    // The finest round step whose numbers do not touch.
    readonly property real step: steps.find(each => each * timeScale.pixelsPerSecond >= 56) || 1800
    readonly property int firstStep: Math.max(Math.floor(timeScale.from / step), 0)

    implicitHeight: 22
    label: qsTr("Seconds")
    tip: qsTr("Drag to scrub. Drag a handle to trim.")

    Repeater {
        model: Math.ceil(Math.max(0, root.timeScale.width) / 56) + 1

        Rectangle {
            id: tick

            required property int index
            readonly property real time: (root.firstStep + index) * root.step

            x: root.timeScale.xOf(time)
            y: root.height - height
            width: 1
            height: 8
            visible: time <= root.timeScale.duration
            color: Theme.textDisabled

            Label {
                x: Theme.gapSmall
                y: -10
                text: Number(tick.time.toFixed(2))
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
    }
    Band {
        y: root.height - height
        height: 3
        visible: root.commands.settings.loop
        timeScale: root.timeScale
        start: root.commands.player.playedStart
        end: root.commands.player.playedEnd
        color: Theme.accent
    }
    Repeater {
        model: 2

        Rectangle {
            id: handle

            required property int index
            readonly property ClipMarks marks: root.commands.marks

            x: index === 0 ? root.timeScale.xOf(marks.trimStart) - width : root.timeScale.xOf(marks.trimEnd)
            width: 9
            height: root.height
            radius: 2
            color: area.containsMouse || marks.pickedKind === ClipMarks.Trim ? Theme.text : Theme.textMuted
            Accessible.role: Accessible.Grip
            Accessible.name: index === 0 ? qsTr("Trim start") : qsTr("Trim end")

            Rectangle {
                anchors.centerIn: parent
                width: 1
                height: 10
                color: Theme.field
            }
            MarkArea {
                id: area
                track: root
                kind: ClipMarks.Trim
                index: 0
                start: handle.marks.trimStart
                end: handle.marks.trimEnd
                part: handle.index === 0 ? ClipMarks.Start : ClipMarks.End
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Scrubs the whole crowd through the last part of its run. The selected agent's transitions are marked on it.
RowLayout {
    id: root

    required property BehaviourCommands commands
    readonly property Rewind rewind: commands.rewind.span
    readonly property real behind: rewind.latest - rewind.now

    function clock(seconds: real): string {
        const tenths = Math.floor(seconds * 10);
        return Math.floor(tenths / 600) + ":" + (tenths % 600 / 10).toFixed(1).padStart(4, "0");
    }

    spacing: Theme.gapSmall

    IconButton {
        Layout.leftMargin: Theme.gapSmall
        action: root.commands.rewind.stepBack
    }
    Slider {
        id: slider
        Layout.fillWidth: true
        label: qsTr("Rewind the crowd")
        stepSize: 0.001
        onEdited: value => root.rewind.seek(root.rewind.earliest + value * (root.rewind.latest - root.rewind.earliest))

        Repeater {
            model: root.commands.rewind.jumps.marks

            Rectangle {
                required property real time
                required property real gap
                required property bool current
                // The gap, in metres, of the tallest and reddest mark.
                readonly property real roughness: Math.min(gap / 0.6, 1)

                x: 5 + Math.round((slider.width - 12) * (time - root.rewind.earliest) / Math.max(root.rewind.latest - root.rewind.earliest, 0.001))
                y: (slider.height - height) / 2
                z: -0.5
                width: 2
                height: 8 + 2 * Math.round(7 * roughness)
                color: roughness >= 1 ? Theme.error : roughness > 0.5 ? Theme.warning : current ? Theme.text : Theme.textMuted
            }
        }
        Binding {
            target: slider
            property: "value"
            value: 1 - root.behind / Math.max(root.rewind.latest - root.rewind.earliest, 0.001)
            when: !slider.pressed
            restoreMode: Binding.RestoreNone
        }
        Tip {
            text: root.commands.rewind.jumps.marks.count > 0 ? qsTr("Drag back to rewind. Each mark is a transition of the selected agent: the taller, the rougher.") : qsTr("Drag back to rewind. Play goes on from there.")
            shown: slider.hovered && !slider.pressed
        }
    }
    Label {
        Layout.preferredWidth: 52
        Layout.rightMargin: root.commands.streaming.port === 0 ? Theme.gap : 0
        text: root.behind > 0 ? qsTr("−%1 s").arg(root.behind.toFixed(2)) : root.clock(root.rewind.now)
        color: root.behind > 0 ? Theme.accent : Theme.textMuted
        horizontalAlignment: Text.AlignRight
    }
    Label {
        Layout.rightMargin: Theme.gap
        visible: root.commands.streaming.port !== 0
        text: qsTr("Streaming on %1").arg(root.commands.streaming.port)
        color: Theme.good
    }
}

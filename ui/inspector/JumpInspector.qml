pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The selected agent's transitions, and while the crowd is paused, why it made the last one.
Section {
    id: root

    required property RewindCommands commands
    readonly property AgentJumps jumps: commands.jumps
    readonly property bool explains: commands.excludeJump.enabled

    title: qsTr("Transitions (%1)").arg(jumps.marks.count)

    component Cost: Label {
        property real cost

        Layout.preferredWidth: 60
        horizontalAlignment: Text.AlignRight
        text: cost.toLocaleString(Qt.locale(), "f", 3)
    }

    RowLayout {
        spacing: Theme.gapSmall

        IconButton {
            action: root.commands.previousJump
        }
        Button {
            Layout.fillWidth: true
            action: root.commands.roughestJump
            tip: qsTr("Go to the transition with the widest gap between its two poses.")
        }
        IconButton {
            action: root.commands.nextJump
        }
    }
    Note {
        objectName: "jumpOutcome"
        text: root.commands.outcome
        color: Theme.good
    }
    Repeater {
        model: root.explains ? root.jumps.facts : null

        Fact {
            required property string name
            required property string words

            label: name
            value: words
        }
    }
    Note {
        objectName: "jumpReason"
        text: root.explains ? root.jumps.reason : ""
        muted: false
    }
    Flow {
        Layout.fillWidth: true
        visible: root.explains
        spacing: Theme.gapSmall

        Button {
            action: root.commands.excludeJump
            tip: qsTr("Keep motion matching out of the part of the clip that this transition led into.")
        }
        Button {
            action: root.commands.openJump
        }
    }
    RowLayout {
        visible: root.explains

        Label {
            Layout.fillWidth: true
            text: qsTr("Cost")
            muted: true
        }
        Cost {
            text: qsTr("Playing on")
            muted: true
        }
        Cost {
            text: qsTr("Chosen")
            muted: true
        }
    }
    Repeater {
        model: root.explains ? root.jumps.costs : null

        RowLayout {
            id: row

            required property string term
            required property real before
            required property real after

            Label {
                Layout.fillWidth: true
                text: row.term
            }
            Cost {
                cost: row.before
                heading: row.before > row.after
            }
            Cost {
                cost: row.after
                heading: row.after > row.before
            }
        }
    }
}

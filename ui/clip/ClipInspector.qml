pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// A clip's measures and its corrections.
ColumnLayout {
    id: root

    required property ClipCommands commands
    readonly property ClipSettings settings: commands.settings

    Layout.fillWidth: true
    spacing: Theme.gapSmall

    Section {
        title: qsTr("Measured")

        Repeater {
            model: root.commands.player.facts

            Fact {
                required property string name
                required property string words

                label: name
                value: words
            }
        }
    }
    Section {
        title: qsTr("Corrections")

        GridLayout {
            columns: 2
            rowSpacing: 0
            columnSpacing: Theme.gap

            CheckBox {
                action: root.commands.mirror
                tip: qsTr("Exchange left and right.")
            }
            CheckBox {
                action: root.commands.lockFeet
                tip: qsTr("Hold each foot still while it is on the ground.")
            }
            CheckBox {
                action: root.commands.clean
                tip: qsTr("Remove capture glitches and jitter.")
            }
            CheckBox {
                action: root.commands.straighten
                tip: qsTr("Remove unwanted turning, sideways drift and tilt.")
            }
            CheckBox {
                action: root.commands.loop
                tip: qsTr("Close the trimmed part, or else the best loop that was found, so that it repeats.")
            }
            CheckBox {
                action: root.commands.speedCurve
                tip: qsTr("Set the speed over the ground yourself, with keys on the timeline.")
            }
        }
        Note {
            text: qsTr("How well the loop's ends meet:")
        }
        RowLayout {
            spacing: Theme.gapSmall

            Repeater {
                model: root.commands.player.loopLights

                LoopLight {}
            }
        }
        Flow {
            Layout.fillWidth: true
            Layout.topMargin: 2
            spacing: Theme.gapSmall

            Button {
                action: root.commands.useBestLoop
                visible: enabled
            }
            Button {
                action: root.commands.splitIntoSegments
                visible: enabled
            }
            Button {
                action: root.commands.resetContacts
                visible: enabled
            }
            Button {
                action: root.commands.resetAll
                visible: enabled
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The part of the crowd's inspector that says how it carries itself.
ColumnLayout {
    id: root

    required property CrowdManner manner

    Layout.fillWidth: true
    spacing: Theme.gap

    Section {
        title: qsTr("Styles on the crowd")

        Repeater {
            model: root.manner.worn

            ColumnLayout {
                id: row

                required property string name
                required property real weight

                spacing: Theme.gapSmall

                RowLayout {
                    spacing: Theme.gapSmall

                    ShareField {
                        label: qsTr("Share that is %1, %").arg(row.name)
                        manner: root.manner
                        styleName: row.name
                    }
                    IconButton {
                        Layout.alignment: Qt.AlignTop
                        text: qsTr("Take %1 off the crowd").arg(row.name)
                        iconName: "close"
                        onClicked: root.manner.setWorn(row.name, false)
                    }
                }
                SliderField {
                    Layout.rightMargin: Theme.controlHeight + Theme.gapSmall
                    label: qsTr("Weight of %1").arg(row.name)
                    to: 2
                    value: row.weight
                    onEdited: value => root.manner.setWeight(row.name, value)
                    onFinished: root.manner.studio.endGesture()
                }
            }
        }
        NamePickButton {
            text: qsTr("Put a style on the crowd")
            choices: root.manner.unwornNames
            onPicked: name => root.manner.setWorn(name, true)
        }
    }
    Section {
        title: qsTr("Variation and mood")

        SliderField {
            objectName: "variation"
            label: qsTr("Variation")
            tip: qsTr("How much the agents differ in height, build, colour, pace, posture and small movements. The random seed decides who gets what.")
            value: root.manner.variation
            onEdited: value => root.manner.variation = value
            onFinished: root.manner.studio.endGesture()
        }
        Setting {
            label: qsTr("Emotion")

            Label {
                text: root.manner.emotionText
                muted: true
            }
        }
        EmotionWheel {
            Layout.fillWidth: true
            manner: root.manner
        }
        SliderField {
            objectName: "energy"
            label: qsTr("Energy")
            tip: qsTr("Below 0 movements are smaller and slower; above it, larger and quicker.")
            from: -1
            value: root.manner.energy
            onEdited: value => root.manner.energy = value
            onFinished: root.manner.studio.endGesture()
        }
    }
    Section {
        title: qsTr("Moods of single agents")

        Note {
            text: root.manner.moods.length > 0 ? qsTr("Each agent's own value of these properties styles it: %1. Set them in a behaviour, or give them a range in a population.").arg(Array.from(root.manner.moods).join(", ")) : qsTr("A property named after a style, such as Sad, is that style's weight for each agent. A behaviour or a population can then set it.")
        }
        NamePickButton {
            text: qsTr("Add a mood property")
            choices: root.manner.missingMoods
            onPicked: name => root.manner.addMood(name)
        }
    }
}

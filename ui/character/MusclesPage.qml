pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Sliders that move the character through its ranges, and the limits of those.
ScrollView {
    id: root

    required property MuscleSettings page
    readonly property bool usable: page.humanoid && page.isCharacter

    Note {
        visible: !root.usable
        text: root.page.humanoid ? qsTr("Limits belong to a character. Select one in the library.") : qsTr("Only a humanoid has muscles. A generic rig plays its own clips as they are.")
    }
    Section {
        title: qsTr("Preview the ranges")
        visible: root.usable

        Repeater {
            model: root.page.groups

            RowLayout {
                id: group

                required property int index
                required property string name
                required property real share

                Label {
                    Layout.preferredWidth: 120
                    text: group.name
                }
                CentredSlider {
                    objectName: "group " + group.name
                    Layout.fillWidth: true
                    label: group.name
                    value: group.share
                    onEdited: value => root.page.previewGroup(group.index, value)
                }
            }
        }
        Button {
            text: qsTr("Back to the T-pose")
            onClicked: root.page.resetPreview()
        }
    }
    Section {
        title: qsTr("Limits, degrees from the T-pose")
        visible: root.usable

        Note {
            text: qsTr("A limit that you change holds in every clip that this character plays.")
        }
        RowLayout {
            spacing: Theme.gapLarge

            ComboBox {
                objectName: "muscleRegion"
                Layout.fillWidth: true
                label: qsTr("Part of the body")
                model: root.page.regions
                value: root.page.region
                onActivated: index => root.page.chooseRegion(index)
            }
            CheckBox {
                text: qsTr("Both sides")
                tip: qsTr("Make each change to the left and the right")
                checked: root.page.bothSides
                onEdited: value => root.page.bothSides = value
            }
        }
        Repeater {
            model: root.page.muscles

            MuscleRow {
                page: root.page
            }
        }
        Button {
            objectName: "resetLimits"
            text: qsTr("Remove all limits")
            enabled: root.page.anyLimited
            onClicked: root.page.resetLimits()
        }
    }
}

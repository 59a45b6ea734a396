pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The clip that is compared, the arm spacing and the rest pose.
ScrollView {
    id: root

    required property Retargeting page
    readonly property list<string> armTurns: [qsTr("Roll, degrees"), qsTr("Swing, degrees"), qsTr("Raise or lower, degrees")]
    readonly property list<string> bodyTurns: [qsTr("Tip forward, degrees"), qsTr("Turn left, degrees"), qsTr("Lean sideways, degrees")]

    Note {
        visible: !root.page.humanoid
        text: qsTr("A generic rig plays its own clips, so nothing is retargeted. If it is a person, complete its body map.")
    }
    Section {
        title: qsTr("Clip")

        Note {
            visible: root.page.clipIndex < 0
            text: qsTr("There is no clip for it to play. Drop some on the window.")
        }
        ComboBox {
            objectName: "comparedClip"
            Layout.fillWidth: true
            visible: root.page.clipIndex >= 0
            label: qsTr("Clip to compare")
            model: root.page.clips
            value: root.page.clipIndex
            onActivated: index => root.page.chooseClip(index)
        }
        RowLayout {
            visible: root.page.clipIndex >= 0
            spacing: Theme.gap

            IconButton {
                readonly property bool running: root.page.playing && !root.page.restPoseShown

                objectName: "playComparison"
                iconName: running ? "pause" : "play"
                text: running ? qsTr("Pause") : qsTr("Play")
                onClicked: root.page.play(!running)
            }
            Slider {
                Layout.fillWidth: true
                label: qsTr("Time in the clip")
                value: root.page.progress
                onEdited: value => root.page.seek(value)
            }
        }
    }
    Section {
        title: qsTr("Arms")
        visible: root.page.humanoid && root.page.isCharacter

        SliderField {
            objectName: "armSpacing"
            label: qsTr("Spacing, degrees")
            tip: qsTr("Moves hanging arms away from the body, so that they clear wide hips or armour")
            from: -20
            to: 45
            decimals: 0
            value: root.page.armSpacing
            onEdited: value => root.page.setArmSpacing(value)
            onFinished: root.page.studio.endGesture()
        }
    }
    Section {
        title: qsTr("Rest pose")
        visible: root.page.humanoid && root.page.correctable

        Note {
            text: qsTr("Motion is carried from T-pose to T-pose. If a limb is always off by the same angle, turn it here until the two T-poses agree.")
        }
        CheckBox {
            objectName: "showRestPose"
            text: qsTr("Show the T-poses")
            checked: root.page.restPoseShown
            onEdited: value => root.page.showRestPose(value)
        }
        ComboBox {
            Layout.fillWidth: true
            label: qsTr("Role to turn")
            model: root.page.roles
            value: root.page.roleIndex
            onActivated: index => root.page.chooseRole(index)
        }
        Repeater {
            model: 3

            SliderField {
                required property int index

                objectName: "restTurn" + index
                label: (root.page.roleIsArm ? root.armTurns : root.bodyTurns)[index]
                from: -90
                to: 90
                decimals: 0
                value: root.page.turn[index]
                onEdited: value => root.page.setTurn(index, value)
                onFinished: root.page.finishTurn()
            }
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.gapSmall

            Button {
                objectName: "mirrorTurn"
                text: qsTr("Mirror to other side")
                enabled: root.page.roleHasTwin
                onClicked: root.page.mirrorTurn()
            }
            Button {
                text: qsTr("Reset")
                enabled: root.page.turn[0] !== 0 || root.page.turn[1] !== 0 || root.page.turn[2] !== 0
                onClicked: root.page.resetTurn()
            }
            Button {
                objectName: "resetRestPose"
                text: qsTr("Reset all")
                enabled: root.page.restPoseAdjusted
                onClicked: root.page.resetRestPose()
            }
        }
    }
}

import QtQuick
import Throng

// How to use the push tool or the joint tool, and its settings.
ViewOverlay {
    id: root

    required property PhysicsCommands commands
    property real room: 400
    readonly property PushTool pusher: commands.pusher
    readonly property JointTool joiner: commands.joiner
    readonly property bool lasts: pusher.kind !== PushTool.ByImpulse

    objectName: "physicsOptions"
    visible: pusher.active || joiner.active
    padding: Theme.gapSmall

    component Caption: Label {
        height: Theme.controlHeight
        leftPadding: Theme.gapSmall
        rightPadding: Theme.gapSmall
    }

    // A click between its controls is not meant for what is behind.
    TapHandler {
        gesturePolicy: TapHandler.WithinBounds
    }
    Flow {
        width: Math.min(root.room - 2 * root.padding, Math.max(hint.implicitWidth, root.pusher.active && root.lasts ? 460 : 280))
        spacing: Theme.gapSmall

        Caption {
            id: hint
            width: parent.width
            text: !root.pusher.active ? root.joiner.hint : root.pusher.kind === PushTool.ByTorque ? qsTr("Click an agent or a prop to spin it, or drag to tip it over.") : qsTr("Click an agent or a prop, or drag to aim. Shift aims up.")
        }
        ComboBox {
            implicitWidth: 170
            visible: root.joiner.active
            label: qsTr("What to add")
            model: root.joiner.choices
            value: root.joiner.choice
            onActivated: index => root.joiner.choice = index
        }
        ComboBox {
            implicitWidth: 96
            visible: root.pusher.active
            label: qsTr("Kind of push")
            model: [qsTr("Impulse"), qsTr("Force"), qsTr("Torque")]
            value: root.pusher.kind
            onActivated: index => root.pusher.kind = index
        }
        NumberField {
            implicitWidth: 56
            visible: root.pusher.active
            label: qsTr("Strength of the push")
            from: 1
            to: 20000
            decimals: 0
            value: root.pusher.strength
            onEdited: value => root.pusher.strength = value
        }
        Caption {
            visible: root.pusher.active
            text: root.lasts ? qsTr("%1 for").arg(root.pusher.unit) : root.pusher.unit
            muted: true
        }
        NumberField {
            id: seconds
            implicitWidth: 44
            visible: root.pusher.active && root.lasts
            label: qsTr("Seconds that the push lasts")
            from: 0.1
            to: 30
            decimals: 1
            value: root.pusher.seconds
            onEdited: value => root.pusher.seconds = value
        }
        Caption {
            visible: seconds.visible
            text: qsTr("s")
            muted: true
        }
        CheckBox {
            visible: seconds.visible
            text: qsTr("Relative")
            tip: qsTr("The push turns with the body, as a thruster does")
            checked: root.pusher.relative
            onEdited: value => root.pusher.relative = value
        }
        Button {
            text: qsTr("Done")
            tip: qsTr("Put the tool down (Esc)")
            onClicked: root.commands.view.putToolDown()
        }
    }
}

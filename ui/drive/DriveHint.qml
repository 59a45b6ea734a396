pragma ComponentBehavior: Bound
import QtQuick
import Throng

// The keys that drive, over the crowd's view.
ViewOverlay {
    id: root

    required property Driver driver

    objectName: "driveHint"
    visible: driver.driving
    padding: Theme.gap

    component Key: Row {
        id: key

        property string keys
        property string effect

        spacing: Theme.gap

        Label {
            width: 44
            text: key.keys
            heading: true
            font.pixelSize: Theme.fontSmall
        }
        Label {
            width: Math.min(implicitWidth, 120)
            text: key.effect
            muted: true
            font.pixelSize: Theme.fontSmall
        }
    }

    Key {
        keys: "WASD"
        effect: qsTr("Walk (or arrows)")
    }
    Key {
        keys: "Shift"
        effect: qsTr("Run")
    }
    Key {
        keys: "Q, E"
        effect: qsTr("Sidestep")
    }
    Repeater {
        model: root.driver.triggers

        Key {
            required property int index
            required property string modelData

            keys: index + 1
            effect: modelData
        }
    }
    Key {
        keys: "Esc"
        effect: qsTr("Give it back")
    }
}

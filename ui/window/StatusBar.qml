import QtQuick
import QtQuick.Layouts
import Throng

RowLayout {
    id: root

    required property Status status
    property bool buildingMesh: false
    property real framesPerSecond: 0
    property string autosaveWarning
    readonly property string warning: autosaveWarning || status.deviceNotice

    spacing: 16

    Label {
        text: root.status.agents
        muted: true
    }
    Label {
        Layout.preferredWidth: 40
        visible: root.framesPerSecond > 0
        text: qsTr("%1 fps").arg(Math.round(root.framesPerSecond))
        muted: true
    }
    Label {
        Layout.preferredWidth: 76
        text: root.status.tick
        muted: true
    }
    Label {
        Layout.maximumWidth: root.width / 3
        text: root.status.device
        muted: true
    }
    Label {
        Layout.fillWidth: true
        text: root.warning
        color: Theme.warning

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.warning
            shown: hover.hovered
        }
    }
    Label {
        visible: root.buildingMesh || root.status.updating
        text: root.buildingMesh ? qsTr("Building the navigation mesh…") : qsTr("Updating the crowd…")
    }
    RowLayout {
        visible: root.status.activity !== ""
        spacing: Theme.gap

        Label {
            text: root.status.activity
        }
        Rectangle {
            implicitWidth: 120
            implicitHeight: 4
            radius: 2
            color: Theme.control
            Accessible.role: Accessible.ProgressBar
            Accessible.name: root.status.activity

            Rectangle {
                width: Math.max(parent.width * root.status.progress, 4)
                height: parent.height
                radius: 2
                color: Theme.accent
            }
        }
        IconButton {
            text: qsTr("Cancel the import")
            iconName: "close"
            onClicked: root.status.cancel()
        }
    }
}

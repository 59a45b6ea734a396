import QtQuick
import QtQuick.Layouts
import Throng

RowLayout {
    id: root

    required property Studio studio
    property real framesPerSecond: 0

    spacing: 16

    Status {
        id: status
        studio: root.studio
    }

    Label {
        text: status.agents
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
        text: status.tick
        muted: true
    }
    Label {
        Layout.maximumWidth: root.width / 3
        text: status.device
        muted: true
    }
    Label {
        Layout.fillWidth: true
        text: status.deviceNotice
        color: Theme.warning

        HoverHandler {
            id: hover
        }
        Tip {
            text: status.deviceNotice
            shown: hover.hovered
        }
    }
    RowLayout {
        visible: status.activity !== ""
        spacing: Theme.gap

        Label {
            text: status.activity
        }
        Rectangle {
            implicitWidth: 120
            implicitHeight: 4
            radius: 2
            color: Theme.control
            Accessible.role: Accessible.ProgressBar
            Accessible.name: status.activity

            Rectangle {
                width: Math.max(parent.width * status.progress, 4)
                height: parent.height
                radius: 2
                color: Theme.accent
            }
        }
        IconButton {
            text: qsTr("Cancel the import")
            iconName: "close"
            onClicked: status.cancel()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Throng

// The running crowd, with buttons for the camera and a legend for the selected agent.
CrowdView {
    id: root

    property Menu overlayMenu

    function zoomIn(): void {
        zoom(0.7);
    }
    function zoomOut(): void {
        zoom(1 / 0.7);
    }
    function toggleFollow(): void {
        following = !following;
    }

    objectName: "crowdViewport"
    selectionColor: Theme.accent
    desiredColor: Theme.good
    matchedColor: Theme.text
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("The crowd")

    component Key: Row {
        property alias color: swatch.color
        property alias text: caption.text

        spacing: Theme.gap

        Rectangle {
            id: swatch
            anchors.verticalCenter: parent.verticalCenter
            width: 16
            height: 4
            radius: 2
        }
        Label {
            id: caption
            font.pixelSize: Theme.fontSmall
        }
    }

    Stage {
        anchors.fill: parent
        view: root
    }
    AimTargets {
        studio: root.studio
        view: root
    }
    Repeater {
        model: root.labels

        Rectangle {
            id: tag

            required property string caption
            required property int across
            required property int down
            required property bool selected

            x: across - Math.round(width / 2)
            y: down - height
            width: words.width + 10
            height: 18
            radius: Theme.radius
            color: selected ? Theme.accent : Theme.overlay

            Label {
                id: words
                anchors.centerIn: parent
                width: Math.min(implicitWidth, 158)
                text: tag.caption
                color: tag.selected ? Theme.textOnAccent : Theme.text
                font.pixelSize: Theme.fontSmall
            }
        }
    }
    ViewOverlay {
        anchors.right: parent.right
        anchors.top: parent.top
        solid: true

        IconButton {
            objectName: "followAgent"
            iconName: "follow"
            text: qsTr("Follow an agent")
            checked: root.following
            onClicked: root.toggleFollow()
        }
        IconButton {
            objectName: "frameAll"
            iconName: "frame"
            text: qsTr("Show the whole crowd")
            onClicked: root.frameAll()
        }
        IconButton {
            objectName: "resetCamera"
            iconName: "camera"
            text: qsTr("Reset the camera")
            onClicked: root.resetCamera()
        }
        IconButton {
            iconName: "zoom-in"
            text: qsTr("Zoom in")
            onClicked: root.zoomIn()
        }
        IconButton {
            iconName: "zoom-out"
            text: qsTr("Zoom out")
            onClicked: root.zoomOut()
        }
        IconButton {
            id: overlays
            iconName: "layers"
            text: qsTr("Choose the overlays")
            visible: root.overlayMenu !== null
            onClicked: root.overlayMenu.popup(overlays, -root.overlayMenu.width - Theme.gapSmall, 0)
        }
    }
    ViewOverlay {
        objectName: "trajectoryLegend"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        padding: Theme.gap
        visible: root.studio !== null && root.studio.selectedAgent >= 0

        Key {
            color: root.desiredColor
            text: qsTr("Where it wants to go")
        }
        Key {
            color: root.matchedColor
            text: qsTr("Where its clip takes it")
        }
    }
}

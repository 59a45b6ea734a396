pragma ComponentBehavior: Bound
import QtQuick
import Throng

// Shows a PreviewScene.
PreviewView {
    id: root

    leftColor: Theme.leftFoot
    rightColor: Theme.rightFoot
    lineColor: Theme.text
    highlightColor: Theme.accent
    warningColor: Theme.error
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Preview")

    Stage {
        anchors.fill: parent
        view: root
    }
    Repeater {
        model: root.labels

        ViewOverlay {
            id: tag

            required property string caption
            required property real across
            required property real down

            x: Math.round(across - width / 2)
            y: Math.round(down)
            visible: x >= 0 && y >= 0 && x + width <= root.width && y + height <= root.height
            padding: Theme.gapSmall

            Label {
                width: Math.min(implicitWidth, 160)
                text: tag.caption
                font.pixelSize: Theme.fontSmall
            }
        }
    }
    ViewOverlay {
        anchors.right: parent.right
        anchors.top: parent.top

        IconButton {
            iconName: "camera"
            text: qsTr("Reset the camera")
            onClicked: root.resetCamera()
        }
    }
}

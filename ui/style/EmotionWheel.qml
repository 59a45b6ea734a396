pragma ComponentBehavior: Bound
import QtQuick
import Throng

// Pleasure to the right and arousal upwards. Drag the knob, or move it with the arrow keys.
Item {
    id: root

    required property CrowdManner manner
    readonly property real radius: 58

    function nudge(right: real, up: real): void {
        manner.emotion = Qt.point(manner.emotion.x + right, manner.emotion.y + up);
        manner.studio.endGesture();
    }

    implicitHeight: 2 * radius + 40

    Rectangle {
        id: disc
        anchors.centerIn: parent
        width: 2 * root.radius
        height: width
        radius: root.radius
        color: Theme.field
        border.color: activeFocus || area.containsMouse ? Theme.accent : Theme.border
        activeFocusOnTab: true
        Accessible.role: Accessible.Dial
        Accessible.name: qsTr("Emotion wheel")
        Accessible.description: root.manner.emotionText
        Keys.onShortcutOverride: event => event.accepted = event.key >= Qt.Key_Left && event.key <= Qt.Key_Down
        Keys.onLeftPressed: root.nudge(-0.1, 0)
        Keys.onRightPressed: root.nudge(0.1, 0)
        Keys.onUpPressed: root.nudge(0, 0.1)
        Keys.onDownPressed: root.nudge(0, -0.1)

        Repeater {
            model: root.manner.wheel

            Item {
                id: spoke

                required property var modelData

                x: root.radius
                y: root.radius

                Rectangle {
                    width: root.radius
                    height: 1
                    antialiasing: true
                    transformOrigin: Item.Left
                    rotation: -180 / Math.PI * Math.atan2(spoke.modelData.y, spoke.modelData.x)
                    color: Theme.border
                }
                Label {
                    x: Math.round(spoke.modelData.x * (root.radius + 6 + width / 2) - width / 2)
                    y: Math.round(-spoke.modelData.y * (root.radius + 11) - height / 2)
                    text: spoke.modelData.name
                    muted: !nameHover.hovered
                    font.pixelSize: Theme.fontSmall

                    HoverHandler {
                        id: nameHover
                        cursorShape: Qt.PointingHandCursor
                    }
                    TapHandler {
                        onTapped: root.nudge(spoke.modelData.x - root.manner.emotion.x, spoke.modelData.y - root.manner.emotion.y)
                    }
                }
            }
        }
        Rectangle {
            x: root.radius * (1 + root.manner.emotion.x) - width / 2
            y: root.radius * (1 - root.manner.emotion.y) - height / 2
            width: 14
            height: 14
            radius: 7
            color: Theme.accent
            border.color: Theme.text
        }
        MouseArea {
            id: area

            function follow(): void {
                root.manner.emotion = Qt.point((mouseX - width / 2) / root.radius, (height / 2 - mouseY) / root.radius);
            }

            anchors.fill: parent
            hoverEnabled: true
            preventStealing: true
            onPressed: follow()
            onPositionChanged: pressed && follow()
            onReleased: root.manner.studio.endGesture()
        }
    }
}

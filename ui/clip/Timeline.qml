import QtQuick
import QtQuick.Layouts
import Throng

Panel {
    id: root

    required property Models models
    required property ClipCommands commands
    readonly property ClipPlayer player: models.player
    readonly property TimeScale timeScale: models.timeScale
    readonly property int leastHeight: 188 + 25 * models.marks.lanes.length

    title: qsTr("Timeline")

    tools: [
        IconButton {
            action: root.commands.previousFrame
        },
        IconButton {
            action: root.commands.play
        },
        IconButton {
            action: root.commands.nextFrame
        },
        SpeedBox {
            label: qsTr("Speed of the clip")
            speed: root.player.speed
            onEdited: speed => root.player.speed = speed
        },
        Label {
            Layout.preferredWidth: 124
            Layout.leftMargin: Theme.gapSmall
            visible: root.width > 560
            text: qsTr("%1 s · frame %2").arg(root.player.time.toFixed(2)).arg(Math.round(root.player.time * root.player.fps))
            muted: true
        },
        Item {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        },
        IconButton {
            action: root.commands.trimStart
        },
        IconButton {
            action: root.commands.trimEnd
        },
        IconButton {
            action: root.commands.split
        },
        Divider {},
        IconButton {
            action: root.commands.zoomOut
        },
        IconButton {
            action: root.commands.zoomIn
        },
        IconButton {
            action: root.commands.zoomAll
        }
    ]

    Binding {
        target: root.timeScale
        property: "width"
        value: Math.max(overlay.width, 1)
    }
    TimelineTracks {
        anchors.fill: parent
        anchors.bottomMargin: scroller.height
        commands: root.commands
    }
    Item {
        id: overlay
        anchors.fill: parent
        anchors.leftMargin: Theme.trackHeading
        anchors.rightMargin: Theme.gap
        anchors.bottomMargin: scroller.height
        clip: true

        // What the trim leaves out, below the ruler.
        Rectangle {
            y: Theme.controlHeight - 1
            width: root.timeScale.xOf(root.models.marks.trimStart)
            height: overlay.height
            color: Theme.shade
        }
        Rectangle {
            x: root.timeScale.xOf(root.models.marks.trimEnd)
            y: Theme.controlHeight - 1
            width: overlay.width - x
            height: overlay.height
            color: Theme.shade
        }
        Rectangle {
            x: root.timeScale.xOf(root.player.time)
            width: 1
            height: overlay.height
            color: Theme.text

            Rectangle {
                x: -4
                y: -5
                width: 9
                height: 12
                radius: 4
                color: Theme.text
            }
        }
        // The wheel zooms about the pointer; sideways, or with Shift, it scrolls.
        WheelHandler {
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            onWheel: event => {
                const scale = root.timeScale;
                if (event.modifiers & Qt.ShiftModifier) {
                    scale.scrollTo(scale.position - event.angleDelta.y / 1200 * scale.size);
                } else {
                    scale.zoom(Math.pow(1.25, event.angleDelta.y / 120), scale.timeAt(event.x));
                }
            }
        }
        WheelHandler {
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            orientation: Qt.Horizontal
            onWheel: event => root.timeScale.scrollTo(root.timeScale.position - event.angleDelta.x / 1200 * root.timeScale.size)
        }
    }
    ScrollBar {
        id: scroller
        anchors.left: overlay.left
        anchors.right: overlay.right
        anchors.bottom: parent.bottom
        orientation: Qt.Horizontal
        size: root.timeScale.size
        position: root.timeScale.position
        onPositionChanged: if (pressed) {
            root.timeScale.scrollTo(position);
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// A titled part of the window. `tools` are laid out at the right of its header.
Item {
    id: root

    default property alias content: body.data
    property alias tools: toolRow.data
    property string title
    // False for a panel that holds a 3D view, or whose picture is always changing.
    property bool still: true
    // F6 goes from one to the next.
    readonly property bool focusRegion: true

    clip: true
    Accessible.role: Accessible.Pane
    Accessible.name: title

    // Without a GPU, a still panel is quicker to copy from a picture than to draw. At a fractional scale
    // the copy would be blurred.
    Rectangle {
        anchors.fill: parent
        color: layer.enabled ? Theme.window : "transparent"
        layer.enabled: root.still && Graphics.software && Number.isInteger(Screen.devicePixelRatio)
        layer.effect: ShaderEffect {
            blending: false
        }

        Rectangle {
            anchors.fill: parent
            color: Theme.panel
            radius: Theme.radius
            antialiasing: false  // It would have the whole panel blended.
        }
        // A click on bare panel ends typing.
        MouseArea {
            anchors.fill: parent
            onPressed: root.forceActiveFocus()
        }
        RowLayout {
            id: toolRow
            x: Theme.gapLarge
            width: root.width - Theme.gapLarge - Theme.gapSmall
            height: Theme.headerHeight
            spacing: Theme.gapSmall

            Label {
                Layout.fillWidth: true
                text: root.title
                heading: true
            }
        }
        Rectangle {
            y: Theme.headerHeight
            width: root.width
            height: 1
            color: Theme.window
        }
        Item {
            id: body
            anchors.fill: parent
            anchors.topMargin: Theme.headerHeight + 1
        }
    }
}

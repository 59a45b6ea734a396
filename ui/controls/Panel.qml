import QtQuick
import QtQuick.Layouts
import Throng

// A titled part of the window. `tools` are laid out at the right of its header.
Rectangle {
    id: root

    default property alias content: body.data
    property alias tools: toolRow.data
    property string title

    color: Theme.panel
    radius: Theme.radius
    clip: true
    Accessible.role: Accessible.Pane
    Accessible.name: title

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

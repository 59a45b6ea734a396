import QtQuick
import Throng

// A column of things that floats in a corner of a 3D view.
Rectangle {
    id: root

    default property alias content: column.data
    property alias padding: column.padding
    // Whether a click between its controls is kept from the view behind.
    property bool solid: false

    anchors.margins: Theme.gap
    implicitWidth: column.implicitWidth
    implicitHeight: column.implicitHeight
    radius: Theme.radius + 2
    color: Theme.overlay

    MouseArea {
        anchors.fill: parent
        visible: root.solid
        hoverEnabled: true
    }
    Column {
        id: column
        padding: 2
        spacing: 2
    }
}

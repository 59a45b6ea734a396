import QtQuick
import Throng

// A column of things that floats in a corner of a 3D view.
Rectangle {
    default property alias content: column.data
    property alias padding: column.padding

    anchors.margins: Theme.gap
    implicitWidth: column.implicitWidth
    implicitHeight: column.implicitHeight
    radius: Theme.radius + 2
    color: Theme.overlay

    Column {
        id: column
        padding: 2
        spacing: 2
    }
}

import QtQuick
import Throng

// The ground of a noise plot, shaded from where the fitted time ends.
Rectangle {
    id: root

    required property real fittedShare
    readonly property real fittedWidth: Math.round(width * fittedShare)

    color: Theme.field
    clip: true

    Rectangle {
        x: root.fittedWidth
        width: root.width - x
        height: root.height
        color: Theme.hover
    }
}

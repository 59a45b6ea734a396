pragma ComponentBehavior: Bound
import QtQuick
import Throng

// A state on a transition's timeline, with a notch after each lap. It is strong where it plays. Sizes are
// in pixels.
Rectangle {
    id: root

    property string name
    property color tint
    property real lap: 1
    property real playsFrom: 0
    property real playsTo: 0

    radius: 3
    color: Qt.rgba(tint.r, tint.g, tint.b, 0.12)
    border.color: Qt.rgba(tint.r, tint.g, tint.b, 0.6)

    Rectangle {
        x: root.playsFrom
        width: Math.min(root.playsTo, root.width) - x
        height: root.height
        radius: 3
        color: root.tint
        opacity: 0.35
    }
    Repeater {
        model: root.lap >= 4 ? Math.max(0, Math.ceil(root.width / root.lap) - 1) : 0

        Rectangle {
            required property int index

            x: Math.round((index + 1) * root.lap)
            width: 1
            height: root.height
            color: root.border.color
        }
    }
    Label {
        x: root.playsFrom + Theme.gap
        height: root.height
        text: root.name
    }
}

import QtQuick
import Throng

// A slider whose track is filled from zero, wherever that is.
Slider {
    id: root

    property bool lit: true

    from: -1
    to: 1

    background: Rectangle {
        y: (root.height - height) / 2
        width: root.width
        height: 4
        color: Theme.control

        Rectangle {
            readonly property real zero: root.width * root.from / (root.from - root.to)
            readonly property real knob: root.handle.x + root.handle.width / 2

            x: Math.min(zero, knob)
            width: Math.abs(knob - zero)
            height: parent.height
            color: root.lit ? Theme.accent : Theme.textDisabled
        }
    }
}

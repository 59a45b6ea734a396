import QtQuick
import Throng

// A choice of playing speed.
ComboBox {
    property real speed: 1
    readonly property var speeds: [0.1, 0.25, 0.5, 1, 2, 4]

    signal edited(real speed)

    implicitWidth: 68
    model: speeds.map(each => each + "×")
    value: speeds.indexOf(speed)
    onActivated: index => edited(speeds[index])
}

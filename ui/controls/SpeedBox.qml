import QtQuick
import Throng

// A choice of playing speed.
ComboBox {
    property real speed: 1
    readonly property var speeds: [0.125, 0.25, 0.5, 1, 2, 4]

    signal edited(real speed)

    implicitWidth: 60
    model: ["⅛×", "¼×", "½×", "1×", "2×", "4×"]
    value: speeds.indexOf(speed)
    onActivated: index => edited(speeds[index])
}

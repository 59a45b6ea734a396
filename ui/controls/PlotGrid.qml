pragma ComponentBehavior: Bound
import QtQuick
import Throng

// Lines and round numbers along one axis of the area that it fills. The numbers lie outside.
Item {
    id: root

    property real low: 0
    property real high: 1
    property bool upright: false
    property bool inDegrees: false
    property string suffix
    readonly property real pixels: upright ? height : width
    readonly property real step: roundStep((high - low) * (upright ? 36 : 52) / Math.max(pixels, 1))
    readonly property int first: Math.ceil(low / step)

    function roundStep(least: real): real {
        const power = Math.pow(10, Math.floor(Math.log10(least)));
        const steps = inDegrees && least > 10 && least <= 180 ? [15, 30, 45, 90, 180] : [1, 2, 5, 10].map(times => times * power);
        return steps.find(size => size >= least) || 1;
    }

    Repeater {
        model: Math.max(0, Math.floor(root.high / root.step) - root.first + 1)

        Rectangle {
            id: line

            required property int index
            readonly property real amount: (root.first + index) * root.step
            readonly property real along: Math.round((amount - root.low) / (root.high - root.low) * root.pixels)

            x: root.upright ? 0 : along
            y: root.upright ? root.height - along : 0
            width: root.upright ? root.width : 1
            height: root.upright ? 1 : root.height
            color: amount === 0 ? Theme.border : Theme.hover

            Label {
                x: root.upright ? -width - Theme.gapSmall : -Math.round(width / 2)
                y: root.upright ? -Math.round(height / 2) : line.height + 2
                text: Number(line.amount.toPrecision(6)) + root.suffix
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// A label and a number field over a slider. Edit with a gesture on `edited`, and end it on `finished`.
ColumnLayout {
    id: root

    property string label
    property string tip
    property real value: 0
    property real from: 0
    property real to: 1
    property int decimals: 2

    signal edited(real value)
    signal finished

    Layout.fillWidth: true
    spacing: 0

    RowLayout {
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: root.label
            wrapMode: Text.Wrap

            HoverHandler {
                id: hover
            }
            Tip {
                text: root.tip
                shown: hover.hovered
            }
        }
        NumberField {
            id: number
            label: root.label
            value: root.value
            from: root.from
            to: root.to
            decimals: root.decimals
            onEdited: value => {
                root.edited(value);
                root.finished();
            }
        }
    }
    Slider {
        Layout.fillWidth: true
        label: root.label
        from: root.from
        to: root.to
        // Through its own bounds, for a slider clips a value that comes before them.
        value: Math.min(to, Math.max(from, root.value))
        stepSize: number.step
        onEdited: value => number.value !== value && root.edited(Number(value.toFixed(root.decimals)))
        onFinished: root.finished()
    }
}

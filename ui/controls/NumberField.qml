import QtQuick
import Throng

// It shows `value`, and sends `edited` with a number within bounds. The up and down keys step it.
Item {
    id: root

    property string label
    property real value: 0
    property real from: 0
    property real to: 1
    property int decimals: 2
    readonly property real step: Math.pow(10, -decimals)

    signal edited(real value)

    function offer(number: real): void {
        if (Number.isFinite(number)) {
            edited(Math.min(to, Math.max(from, Number(number.toFixed(decimals)))));
        }
    }

    implicitWidth: 56
    implicitHeight: Theme.controlHeight

    TextField {
        anchors.fill: parent
        label: root.label
        value: root.value.toFixed(root.decimals)
        horizontalAlignment: TextInput.AlignRight
        // A comma is a decimal mark, or groups the thousands of a whole number.
        onEdited: text => root.offer(parseFloat(text.replace(/,/g, root.decimals > 0 ? "." : "")))
        onActiveFocusChanged: if (activeFocus) {
            selectAll();
        }
        onReleased: if (selectedText === "" && text === value) {
            selectAll();
        }
        Keys.onUpPressed: root.offer(root.value + root.step)
        Keys.onDownPressed: root.offer(root.value - root.step)
    }
}

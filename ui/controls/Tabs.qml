pragma ComponentBehavior: Bound
import QtQuick
import Throng

// A row of tabs. It shows `current`; `picked` asks for another.
Row {
    id: root

    property var labels: []
    // For screen readers, where a label alone would not tell two tabs of the window apart.
    property var names: labels
    property int current: 0

    signal picked(int index)

    spacing: 2

    Repeater {
        model: root.labels

        Button {
            required property int index
            required property string modelData

            text: modelData
            flat: true
            checked: index === root.current
            Accessible.role: Accessible.PageTab
            Accessible.name: root.names[index] || modelData
            onClicked: root.picked(index)
        }
    }
}

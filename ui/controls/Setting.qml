import QtQuick
import QtQuick.Layouts
import Throng

// A label, with the control that is its child at the right.
RowLayout {
    id: root

    property string label

    Layout.fillWidth: true
    spacing: Theme.gap

    Label {
        Layout.fillWidth: true
        text: root.label
    }
}

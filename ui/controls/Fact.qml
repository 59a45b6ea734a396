import QtQuick
import QtQuick.Layouts
import Throng

// A read-only line of an inspector.
RowLayout {
    id: root

    property string label
    property string value

    Layout.fillWidth: true
    spacing: Theme.gap

    Label {
        Layout.alignment: Qt.AlignTop
        text: root.label
        muted: true
    }
    Label {
        Layout.fillWidth: true
        text: root.value
        horizontalAlignment: Text.AlignRight
        wrapMode: Text.Wrap
    }
}

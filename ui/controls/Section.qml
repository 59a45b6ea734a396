import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A titled group that folds. Its children are laid out as in a ColumnLayout.
ColumnLayout {
    id: root

    default property alias content: body.data
    property string title
    property bool expanded: true

    Layout.fillWidth: true
    spacing: Theme.gapSmall

    T.AbstractButton {
        id: header
        Layout.fillWidth: true
        implicitHeight: Theme.controlHeight
        leftPadding: 16
        focusPolicy: Qt.StrongFocus
        Keys.onShortcutOverride: event => event.accepted = visualFocus && event.key === Qt.Key_Space
        Accessible.role: Accessible.Button
        Accessible.name: root.title
        onClicked: root.expanded = !root.expanded

        indicator: Icon {
            x: -Theme.gapSmall
            y: (header.height - height) / 2
            name: root.expanded ? "chevron-down" : "chevron-right"
            color: Theme.textMuted
        }
        contentItem: Label {
            text: root.title
            heading: true
        }
    }
    ColumnLayout {
        id: body
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.gapSmall
        visible: root.expanded
        spacing: Theme.gapSmall + 2
    }
}

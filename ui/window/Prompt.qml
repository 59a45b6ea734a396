import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A modal message. Its children are its buttons, and any of them should close it.
T.Popup {
    id: root

    default property alias buttons: buttonRow.data
    property string title
    property string message

    anchors.centerIn: T.Overlay.overlay
    width: 420
    height: column.implicitHeight + 2 * padding
    padding: 20
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape

    ColumnLayout {
        id: column
        width: parent.width
        spacing: Theme.gapLarge
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        Note {
            text: root.title
            muted: false
            heading: true
            font.pixelSize: Theme.fontLarge
        }
        Note {
            text: root.message
            maximumLineCount: 20
        }
        RowLayout {
            id: buttonRow
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.gapSmall
            spacing: Theme.gap
        }
    }
    background: Card {}
    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A modal message. Its children are its buttons, and any of them should `answer` or `close` it.
T.Popup {
    id: root

    default property alias buttons: buttonRow.data
    property string title
    property string message
    // Laid out under the message, as in a ColumnLayout.
    property alias details: detailColumn.data
    property bool answered: false

    // It was closed with no answer, as by Escape.
    signal dismissed

    function answer(carryOn: var): void {
        answered = true;
        close();
        carryOn();
    }

    anchors.centerIn: T.Overlay.overlay
    width: Math.max(420, buttonRow.implicitWidth + 2 * padding)
    height: column.implicitHeight + 2 * padding
    padding: 20
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    onAboutToShow: answered = false
    onClosed: answered || dismissed()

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
        ColumnLayout {
            id: detailColumn
            visible: children.length > 0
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

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A large page to read, over the window. `tools` are laid out at the right of its header.
T.Popup {
    id: root

    default property alias content: body.data
    property alias tools: toolRow.data
    property string title

    anchors.centerIn: T.Overlay.overlay
    width: Math.min(implicitWidth, parent.Window.width - 48)
    height: Math.min(implicitHeight, parent.Window.height - 48)
    padding: 1
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    background: Card {}
    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        RowLayout {
            Layout.margins: Theme.gapLarge
            Layout.leftMargin: 20
            spacing: Theme.gap

            Label {
                Layout.fillWidth: true
                text: root.title
                heading: true
                font.pixelSize: Theme.fontLarge
            }
            RowLayout {
                id: toolRow
                Layout.fillWidth: false
            }
            IconButton {
                text: qsTr("Close")
                iconName: "close"
                onClicked: root.close()
            }
        }
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 1
            color: Theme.border
        }
        Item {
            id: body
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
}

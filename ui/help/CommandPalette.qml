pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// Finds any entry of the menus by a few of its letters, and runs it.
T.Popup {
    id: root

    required property MenuCommands commands

    function take(row: int): void {
        if (commands.canRun(row)) {
            // First, so that a command can take the focus or open something.
            close();
            commands.run(row);
        }
    }

    parent: T.Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round(parent.height / 8)
    width: 560
    height: column.implicitHeight + 2 * padding
    padding: Theme.gap
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    background: Card {}
    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
    onOpened: list.begin()

    ColumnLayout {
        id: column
        width: parent.width
        spacing: 0
        Accessible.role: Accessible.Dialog
        Accessible.name: qsTr("Command palette")

        SearchList {
            id: list
            label: qsTr("Type a command")
            rowHeight: 28
            mostRows: 13
            model: root.commands.found
            onSearched: words => root.commands.search(words)
            onTaken: row => root.take(row)

            delegate: SearchRow {
                id: row

                required property string menu
                required property string keys
                required property bool available
                required property bool ticked

                owner: list
                aside: menu
                usable: available

                Icon {
                    visible: row.ticked
                    name: "check"
                    color: Theme.accent
                }
                KeyCaps {
                    keys: row.keys
                }
            }
        }
        Note {
            Layout.margins: Theme.gap
            text: list.count > 0 ? "" : qsTr("No command has that name.")
        }
    }
}

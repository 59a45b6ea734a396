pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// The library's page of behaviours.
ColumnLayout {
    id: root

    required property BehaviourCommands commands
    required property DragGhost ghost
    readonly property BehaviourShelf shelf: commands.shelf

    function startSearching(): void {
        search.forceActiveFocus();
        search.selectAll();
    }

    spacing: 0
    onVisibleChanged: if (visible) {
        shelf.rescan();
    }

    TextField {
        id: search
        Layout.fillWidth: true
        Layout.margins: Theme.gap
        Layout.bottomMargin: Theme.gapSmall
        label: qsTr("Search behaviours")
        placeholderText: label
        iconName: "search"
        keepsText: true
        onTextChanged: root.shelf.search = text
        Keys.onDownPressed: {
            list.currentIndex = 0;
            list.forceActiveFocus();
        }
    }
    Note {
        Layout.margins: Theme.gapLarge
        text: list.count === 0 ? qsTr("No name, description or tag has those words.") : ""
    }
    ListView {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        // Qt warns when a list shrinks while it is making rows ahead.
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        model: root.shelf.rows
        activeFocusOnTab: true
        highlightMoveDuration: 0
        Keys.onReturnPressed: root.shelf.open(currentIndex)
        Keys.onMenuPressed: {
            rowMenu.row = currentIndex;
            rowMenu.popup(list, Theme.gapLarge, Theme.gapLarge);
        }
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Behaviour library")
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Column {
            id: row

            required property int index
            required property string group
            required property bool leads
            required property string name
            required property string description
            required property string tags
            required property int item
            required property bool bad

            x: Theme.gapSmall
            width: list.width - 2 * Theme.gapSmall

            Label {
                x: Theme.gap
                width: row.width - 2 * x
                height: 28
                visible: row.leads
                text: row.group
                heading: true
                muted: true
                font.pixelSize: Theme.fontSmall
            }
            Rectangle {
                width: row.width
                height: words.height + 2 * words.y
                radius: Theme.radius
                color: row.item !== 0 && root.commands.isOpen && row.item === root.commands.editor.openTree ? Theme.accentSoft : area.containsMouse || (list.activeFocus && list.currentIndex === row.index) ? Theme.hover : "transparent"

                CarryArea {
                    id: area
                    anchors.fill: parent
                    hoverEnabled: true
                    acceptedButtons: Qt.LeftButton | Qt.RightButton
                    ghost: root.ghost
                    carries: !row.bad
                    Accessible.role: Accessible.ListItem
                    Accessible.name: qsTr("%1, %2").arg(row.name).arg(row.group)
                    onLifted: ghost.lift("behaviour", [row.index], row.name)
                    onTapped: button => {
                        if (button === Qt.RightButton && !row.bad) {
                            rowMenu.row = row.index;
                            rowMenu.popup();
                        } else if (row.item !== 0) {
                            root.shelf.open(row.index);
                        }
                    }
                    onDoubleClicked: root.shelf.open(row.index)

                    Tip {
                        text: row.bad ? "" : (row.description + "\n" + qsTr("Drag it onto the crowd to give it to everyone, or into a tree.")).trim()
                        shown: area.containsMouse && !area.pressed
                    }
                }
                Icon {
                    x: Theme.gap
                    y: words.y
                    name: row.bad ? "error" : "behaviour"
                    color: row.bad ? Theme.error : row.item !== 0 ? Theme.accent : Theme.textMuted
                }
                Column {
                    id: words
                    x: 32
                    y: 5
                    width: row.width - x - Theme.gap
                    spacing: 1

                    Label {
                        width: words.width
                        text: row.name
                    }
                    Label {
                        width: words.width
                        visible: text !== ""
                        text: row.description
                        muted: true
                        font.pixelSize: Theme.fontSmall
                        wrapMode: Text.Wrap
                        maximumLineCount: row.bad ? 8 : 2
                    }
                    Label {
                        width: words.width
                        visible: text !== "" && row.item === 0
                        text: row.tags
                        color: Theme.accent
                        font.pixelSize: Theme.fontSmall
                    }
                }
            }
        }
    }

    Menu {
        id: rowMenu

        property int row: -1

        implicitWidth: 200

        T.Action {
            text: qsTr("Open in the project")
            onTriggered: root.shelf.open(rowMenu.row)
        }
        T.Action {
            text: qsTr("Give to everyone")
            onTriggered: root.shelf.giveToEveryone(rowMenu.row)
        }
    }
}

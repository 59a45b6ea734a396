pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// The inside of our own file dialog. The name's field keeps the keyboard, and hands the arrows to the list.
FocusScope {
    id: root

    required property FolderListing folder
    required property var nameFilters
    required property string acceptLabel
    required property url suggested
    readonly property bool namesNewFile: folder.mode === FolderListing.NewFile
    // What a new file is to be called, while folders are gone through.
    property string newName

    signal cancelled

    function showName(text: string): void {
        name.text = text;
        name.forceActiveFocus();
        name.selectAll();
    }
    function enter(path: string): void {
        folder.enter(path);
        showName(newName);
    }
    function pick(row: int, modifiers: int): void {
        showName(folder.pick(row, modifiers));
        list.positionViewAtIndex(folder.current, ListView.Contain);
    }
    function choose(takesFolder: bool): void {
        if (folder.choose(name.text, takesFolder)) {
            showName(newName);
        }
    }

    focus: true
    Component.onCompleted: {
        folder.filter = nameFilters.length > 0 ? nameFilters[0] : "";
        newName = folder.begin(suggested);
        showName(newName);
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.gapLarge
        columns: 2
        columnSpacing: Theme.gapLarge
        rowSpacing: Theme.gap

        ColumnLayout {
            Layout.rowSpan: 2
            Layout.fillWidth: false
            Layout.preferredWidth: 128
            Layout.alignment: Qt.AlignTop
            spacing: 2

            Repeater {
                model: root.folder.places

                Button {
                    required property var modelData
                    text: modelData.label
                    iconName: "folder"
                    flat: true
                    checked: root.folder.folder === modelData.path
                    onClicked: root.enter(modelData.path)
                }
            }
        }
        RowLayout {
            spacing: Theme.gapSmall

            IconButton {
                text: qsTr("Go up one folder")
                iconName: "up"
                onClicked: root.enter("..")
            }
            TextField {
                Layout.fillWidth: true
                label: qsTr("Folder that is shown")
                maximumLength: 4096
                keepsText: true
                value: root.folder.folder
                onAccepted: {
                    root.enter(text);
                    text = Qt.binding(() => root.folder.folder);
                }
            }
            Button {
                visible: root.namesNewFile || root.folder.mode === FolderListing.Folder
                text: qsTr("New folder")
                tip: qsTr("Make a folder with the name that is typed below")
                onClicked: {
                    root.folder.makeFolder(name.text === "" || name.text === root.newName ? qsTr("New folder") : name.text);
                    root.showName(root.newName);
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: Theme.radius
            color: Theme.field

            ListView {
                id: list
                anchors.fill: parent
                anchors.margins: Theme.gapSmall
                cacheBuffer: 0 // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                model: root.folder.rows
                Accessible.role: Accessible.List
                Accessible.name: qsTr("Files and folders")
                T.ScrollBar.vertical: ScrollBar {}

                delegate: FolderRow {
                    width: list.width
                    enabled: isFolder || root.folder.mode !== FolderListing.Folder
                    onClicked: modifiers => root.pick(index, modifiers)
                    onDoubleClicked: root.choose(false)
                }
            }
            Label {
                anchors.centerIn: parent
                visible: list.count === 0
                text: qsTr("There is nothing of that kind here.")
                muted: true
            }
        }
        RowLayout {
            Layout.columnSpan: 2
            spacing: Theme.gap

            TextField {
                id: name
                Layout.fillWidth: true
                label: qsTr("Name or path")
                placeholderText: label
                maximumLength: 4096
                keepsText: true
                onTextEdited: root.folder.pickNothing()
                onAccepted: root.choose(false)
                Keys.onUpPressed: event => event.modifiers & Qt.AltModifier ? root.enter("..") : root.pick(root.folder.current - 1, event.modifiers)
                Keys.onDownPressed: event => root.pick(root.folder.current + 1, event.modifiers)
                Keys.onPressed: event => {
                    if (event.matches(StandardKey.SelectAll) && selectedText === text && root.folder.mode === FolderListing.ManyFiles) {
                        root.showName(root.folder.pickAll());
                    }
                }
            }
            ComboBox {
                Layout.preferredWidth: 220
                visible: root.nameFilters.length > 1
                label: qsTr("Kind of file")
                model: root.nameFilters
                onActivated: index => {
                    value = index;
                    root.folder.filter = root.nameFilters[index];
                }
            }
            Button {
                text: qsTr("Cancel")
                onClicked: root.cancelled()
            }
            Button {
                text: root.acceptLabel
                primary: true
                enabled: name.text !== "" || root.folder.mode === FolderListing.Folder
                onClicked: root.choose(true)
            }
        }
        Note {
            Layout.columnSpan: 2
            visible: text !== ""
            text: root.folder.complaint
            color: Theme.error
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

Panel {
    id: root

    required property Problems problems
    required property PanelLayout layout
    readonly property bool unfolded: layout.problemsShown && problems.rows.count > 0
    readonly property real neededHeight: Theme.headerHeight + 1 + Math.ceil(list.contentHeight)

    title: problems.rows.count > 0 ? qsTr("Problems (%1)").arg(problems.rows.count) : qsTr("Problems")

    tools: [
        Label {
            Layout.rightMargin: Theme.gap
            visible: root.problems.rows.count === 0 || root.problems.searching
            text: root.problems.searching ? qsTr("Looking…") : qsTr("None")
            muted: true
        },
        Button {
            visible: root.problems.dismissible
            text: qsTr("Dismiss errors")
            tip: qsTr("Forget the files that could not be imported")
            flat: true
            onClicked: root.problems.dismissImportErrors()
        },
        IconButton {
            visible: root.problems.rows.count > 0
            text: root.unfolded ? qsTr("Fold the problems") : qsTr("Unfold the problems")
            iconName: root.unfolded ? "chevron-down" : "chevron-right"
            onClicked: root.layout.problemsShown = !root.layout.problemsShown
        }
    ]

    ListView {
        id: list
        anchors.fill: parent
        // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
        cacheBuffer: 0
        clip: true
        activeFocusOnTab: count > 0 || activeFocus
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        model: root.problems.rows
        Accessible.role: Accessible.List
        Accessible.name: qsTr("List of problems")
        T.ScrollBar.vertical: ScrollBar {}
        Keys.onReturnPressed: count > 0 && root.problems.show(Math.max(currentIndex, 0))

        delegate: Rectangle {
            id: row

            required property int index
            required property string severity
            required property string message
            required property string fix
            required property string otherFix

            objectName: "problem " + index
            width: list.width
            height: column.implicitHeight + 2 * Theme.gap
            color: area.containsMouse || (list.activeFocus && ListView.isCurrentItem) ? Theme.hover : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: message
            Accessible.onPressAction: root.problems.show(index)

            MouseArea {
                id: area
                anchors.fill: parent
                hoverEnabled: true
                onPressed: {
                    list.currentIndex = row.index;
                    list.forceActiveFocus();
                }
                onClicked: root.problems.show(row.index)
            }
            Icon {
                x: Theme.gapLarge
                y: Theme.gap
                name: row.severity
                color: row.severity === "error" ? Theme.error : row.severity === "warning" ? Theme.warning : Theme.textMuted
                Accessible.name: row.severity === "error" ? qsTr("Error") : row.severity === "warning" ? qsTr("Warning") : qsTr("Note")
            }
            ColumnLayout {
                id: column
                x: 36
                y: Theme.gap
                width: row.width - x - Theme.gap
                spacing: Theme.gapSmall

                Note {
                    text: row.message
                    muted: false
                }
                Flow {
                    Layout.fillWidth: true
                    visible: row.fix !== "" || row.otherFix !== ""
                    enabled: !root.problems.searching
                    spacing: Theme.gapSmall

                    Button {
                        visible: row.fix !== ""
                        text: row.fix
                        onClicked: root.problems.fix(row.index)
                    }
                    Button {
                        visible: row.otherFix !== ""
                        text: row.otherFix
                        tip: qsTr("Leave the project as it is, and take this off the list.")
                        onClicked: root.problems.fixOtherwise(row.index)
                    }
                }
            }
        }
    }
    Connections {
        target: root.problems
        function onFolderRequested(): void {
            folderDialog.ask();
        }
        function onNothingFound(folder: string): void {
            notFound.message = qsTr("No file in %1, or in a folder inside it, has the name or the contents of a missing one. Choose another folder, or keep the project's copies.").arg(folder);
            notFound.open();
        }
    }
    FileChooser {
        id: folderDialog
        title: qsTr("Choose the folder that the files are in now")
        mode: FolderListing.Folder
        onChosen: path => root.problems.findIn(path)
    }
    Prompt {
        id: notFound
        title: qsTr("The files are not there")

        Button {
            text: qsTr("OK")
            primary: true
            focus: true
            onClicked: notFound.close()
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import Throng

// Asks for files or a folder: in the desktop's dialog, or else in our own. It never asks about overwriting.
Sheet {
    id: root

    property int mode: FolderListing.OneFile
    property var nameFilters: []
    property string acceptLabel: mode === FolderListing.NewFile ? qsTr("Save") : mode === FolderListing.Folder ? qsTr("Choose this folder") : qsTr("Open")
    // Set it before asking, to suggest a new file.
    property url suggested
    property bool answered: false

    signal chosen(url path, var paths)
    signal rejected

    function lastFolder(): url {
        return listing.lastFolder();
    }
    function ask(): void {
        answered = false;
        if (!listing.desktopHasDialogs) {
            open();
        } else if (mode === FolderListing.Folder) {
            (desktopFolder.createObject(root.parent) as FolderDialog).open();
        } else {
            (desktopFile.createObject(root.parent) as FileDialog).open();
        }
    }
    function answer(paths: var): void {
        answered = true;
        close();
        listing.remember(paths[0]);
        chosen(paths[0], paths);
    }

    implicitWidth: 760
    implicitHeight: 520
    onClosed: answered || rejected()

    FolderListing {
        id: listing
        mode: root.mode
        onChosen: paths => root.answer(Array.from(paths))
    }
    // Qt 6.4's Loader cannot make a bound component.
    Repeater {
        model: root.visible ? 1 : 0

        FolderPage {
            anchors.fill: parent
            folder: listing
            nameFilters: root.nameFilters
            acceptLabel: root.acceptLabel
            suggested: root.suggested
            onCancelled: root.close()
        }
    }
    Component {
        id: desktopFile
        FileDialog {
            title: root.title
            nameFilters: root.nameFilters
            currentFolder: listing.lastFolder()
            fileMode: root.mode === FolderListing.NewFile ? FileDialog.SaveFile : root.mode === FolderListing.ManyFiles ? FileDialog.OpenFiles : FileDialog.OpenFile
            // Qt does not describe these options to the linter.
            options: FileDialog.DontConfirmOverwrite // qmllint disable
            onAccepted: {
                root.answer(Array.from(selectedFiles));
                destroy();
            }
            onRejected: {
                root.rejected();
                destroy();
            }
            Component.onCompleted: if (String(root.suggested) !== "") {
                selectedFile = root.suggested;
            }
        }
    }
    Component {
        id: desktopFolder
        FolderDialog {
            title: root.title
            currentFolder: listing.lastFolder()
            onAccepted: {
                root.answer([selectedFolder]);
                destroy();
            }
            onRejected: {
                root.rejected();
                destroy();
            }
        }
    }
}

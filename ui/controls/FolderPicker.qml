import QtQuick
import QtQuick.Dialogs

// Where the desktop has no dialog, Qt draws one that picks a folder's first child as it enters it, and whose
// Open button does nothing in a folder with no child. This has it pick the folder that it shows.
FolderDialog {
    id: root

    function holdsQtDialog(item: Item): bool {
        return item.visible && (item.objectName === "fileDialogListView" || Array.from(item.children).some(holdsQtDialog));
    }
    function pickShownFolder(): void {
        const content = parentWindow?.contentItem;
        if (content && holdsQtDialog(content.parent ?? content)) {
            selectedFolder = currentFolder;
        }
    }

    onCurrentFolderChanged: Qt.callLater(root.pickShownFolder)
    onVisibleChanged: Qt.callLater(root.pickShownFolder)
}

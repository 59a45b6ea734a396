import QtQuick
import Throng

// The dialogs on the way to importing and saving a style.
Item {
    id: root

    required property Models models
    property url target

    signal failed(string title, string message)

    function askImport(): void {
        openDialog.ask();
    }
    function askSave(): void {
        saveDialog.suggested = models.styles.styleFile(saveDialog.lastFolder() + "/" + models.styles.openName.replace(/[\\/:*?"<>|#%]/g, "_"));
        saveDialog.ask();
    }
    function saveAs(chosen: url): void {
        target = models.styles.styleFile(chosen);
        if (models.files.wouldOverwrite(target)) {
            overwritePrompt.open();
        } else {
            models.styles.save(target);
        }
    }

    objectName: "styleFlow"
    Component.onCompleted: {
        models.styles.failed.connect(failed);
        models.manner.failed.connect(failed);
    }

    FileChooser {
        id: openDialog
        title: qsTr("Import styles")
        mode: FolderListing.ManyFiles
        nameFilters: [qsTr("Throng styles (*.throng-style.json)")]
        onChosen: (path, paths) => root.models.styles.takeStyleFiles(paths)
    }
    FileChooser {
        id: saveDialog
        title: qsTr("Save the style")
        mode: FolderListing.NewFile
        nameFilters: openDialog.nameFilters
        onChosen: path => root.saveAs(path)
    }
    Prompt {
        id: overwritePrompt
        title: qsTr("Replace the file?")
        message: qsTr("There is already a file named %1.").arg(String(root.target).split("/").pop())

        Button {
            text: qsTr("Cancel")
            focus: true
            onClicked: overwritePrompt.close()
        }
        Button {
            text: qsTr("Replace")
            primary: true
            onClicked: {
                root.models.styles.save(root.target);
                overwritePrompt.close();
            }
        }
    }
}

import QtQuick
import QtQuick.Dialogs
import Throng

// The dialogs on the way to importing and saving a style.
Item {
    id: root

    required property Models models
    property url target

    signal failed(string title, string message)

    function askImport(): void {
        openDialog.open();
    }
    function askSave(): void {
        saveDialog.selectedFile = models.styles.styleFile(saveDialog.currentFolder + "/" + models.styles.openName.replace(/[\\/:*?"<>|#%]/g, "_"));
        saveDialog.open();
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

    FileDialog {
        id: openDialog
        title: qsTr("Import styles")
        fileMode: FileDialog.OpenFiles
        nameFilters: [qsTr("Throng styles (*.throng-style.json)")]
        onAccepted: root.models.styles.takeStyleFiles(selectedFiles)
    }
    FileDialog {
        id: saveDialog
        title: qsTr("Save the style")
        fileMode: FileDialog.SaveFile
        acceptLabel: qsTr("Save")
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        nameFilters: openDialog.nameFilters
        onAccepted: root.saveAs(selectedFile)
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

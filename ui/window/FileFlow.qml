import QtQuick
import QtQuick.Dialogs
import Throng

// The dialogs and questions on the way to opening, importing and saving.
Item {
    id: root

    required property Models models
    required property BehaviourCommands behaviours
    readonly property ProjectFiles files: models.files
    readonly property StyleFlow styles: styleFlow
    // What waits for the unsaved work to be saved or discarded: a function, or null.
    property var pending: null
    property url saveTarget
    // "project", "graph" or "scene".
    property string saving: "project"
    property int relinkedSource: 0

    function afterSaving(proceed: var): void {
        pending = proceed;
        if (files.modified) {
            unsavedPrompt.open();
        } else {
            resume();
        }
    }
    function resume(): void {
        const proceed = pending;
        pending = null;
        if (proceed) {
            proceed();
        }
    }

    function startNew(): void {
        afterSaving(() => files.startNew());
    }
    function startFrom(index: int): void {
        afterSaving(() => files.startFrom(index));
    }
    function open(urls: var): void {
        // A drop's own list does not outlive the drop.
        const kept = Array.from(urls);
        if (files.holdsProject(kept)) {
            afterSaving(() => files.open(kept));
        } else {
            files.open(behaviours.shelf.takeFiles(models.styles.takeStyleFiles(kept)));
        }
    }
    function openRecent(path: string): void {
        afterSaving(() => files.openRecent(path));
    }
    function save(): void {
        if (String(files.file) === "") {
            askSaveAs();
        } else {
            write(files.file);
        }
    }
    function saveAs(chosen: url): void {
        saveTarget = saving === "graph" ? files.graphFile(chosen) : saving === "scene" ? files.sceneFile(chosen) : files.projectFile(chosen);
        if (files.wouldOverwrite(saveTarget)) {
            overwritePrompt.open();
        } else {
            writeTarget();
        }
    }
    function writeTarget(): void {
        if (saving === "graph") {
            models.graph.save(saveTarget);
        } else if (saving === "scene") {
            files.saveScene(saveTarget);
        } else {
            write(saveTarget);
        }
    }
    function write(file: url): void {
        if (!files.save(file)) {
            pending = null;
        }
        resume();
    }
    function report(title: string, message: string): void {
        failurePrompt.title = title;
        failurePrompt.message = message;
        failurePrompt.open();
    }

    function askProject(): void {
        openDialog.open();
    }
    function askSaveAs(): void {
        saving = "project";
        saveDialog.selectedFile = String(files.file) || saveDialog.currentFolder + "/" + files.name + ".throng";
        saveDialog.open();
    }
    function askSaveGraph(): void {
        saving = "graph";
        saveDialog.selectedFile = files.graphFile(saveDialog.currentFolder + "/" + files.name);
        saveDialog.open();
    }
    function askSaveScene(): void {
        saving = "scene";
        saveDialog.selectedFile = files.sceneFile(saveDialog.currentFolder + "/" + files.name);
        saveDialog.open();
    }
    function askScene(): void {
        sceneDialog.open();
    }
    function askGraph(): void {
        graphDialog.open();
    }
    function askFiles(): void {
        importDialog.open();
    }
    function askFolder(): void {
        folderDialog.open();
    }
    function askReplacements(): void {
        replaceDialog.open();
    }
    function askRelink(source: int): void {
        relinkedSource = source;
        relinkDialog.open();
    }

    Connections {
        target: root.models.studio
        function onOpenRequested(urls: var): void {
            root.open(urls);
        }
    }
    Connections {
        target: root.files
        function onFailed(title: string, message: string): void {
            root.report(title, message);
        }
    }
    Connections {
        target: root.models.items
        function onFailed(title: string, message: string): void {
            root.report(title, message);
        }
    }
    Connections {
        target: root.models.graph
        function onFailed(title: string, message: string): void {
            root.report(title, message);
        }
    }
    Connections {
        target: root.models.problems
        function onRelinkRequested(source: int): void {
            root.askRelink(source);
        }
    }

    StyleFlow {
        id: styleFlow
        models: root.models
        onFailed: (title, message) => root.report(title, message)
    }
    FileDialog {
        id: openDialog
        title: qsTr("Open a project")
        nameFilters: [qsTr("Throng projects (*.throng)")]
        onAccepted: root.open([selectedFile])
    }
    FileDialog {
        id: saveDialog
        title: root.saving === "graph" ? qsTr("Save the graph") : root.saving === "scene" ? qsTr("Save the scene") : qsTr("Save the project")
        fileMode: FileDialog.SaveFile
        acceptLabel: qsTr("Save")
        // The question is ours, for the ending may be added after the dialog. Qt does not describe these options to the linter.
        options: FileDialog.DontConfirmOverwrite // qmllint disable
        nameFilters: root.saving === "graph" ? graphDialog.nameFilters : root.saving === "scene" ? sceneDialog.nameFilters : openDialog.nameFilters
        onAccepted: root.saveAs(selectedFile)
        onRejected: root.pending = null
    }
    FileDialog {
        id: graphDialog
        title: qsTr("Load a graph")
        nameFilters: [qsTr("Throng graphs (*.json)")]
        onAccepted: root.models.graph.load(selectedFile)
    }
    FileDialog {
        id: sceneDialog
        title: qsTr("Load a scene")
        nameFilters: [qsTr("Throng scenes (*.json)")]
        onAccepted: root.files.loadScene(selectedFile)
    }
    FileDialog {
        id: importDialog
        title: qsTr("Import files")
        fileMode: FileDialog.OpenFiles
        nameFilters: root.files.importFilters
        onAccepted: root.open(selectedFiles)
    }
    FolderDialog {
        id: folderDialog
        title: qsTr("Import a folder")
        onAccepted: root.open([selectedFolder])
    }
    FileDialog {
        id: replaceDialog
        title: qsTr("Choose the new files")
        fileMode: FileDialog.OpenFiles
        nameFilters: root.files.importFilters
        onAccepted: root.models.items.replaceWithFiles(selectedFiles)
    }
    FileDialog {
        id: relinkDialog
        title: qsTr("Find the file")
        nameFilters: root.files.importFilters
        onAccepted: root.files.relink(root.relinkedSource, selectedFile)
    }

    Prompt {
        id: unsavedPrompt

        // A function waits here while the prompt is open, so that Escape drops it.
        property var waiting: null

        function answer(carryOn: var): void {
            root.pending = waiting;
            close();
            carryOn();
        }

        title: qsTr("Save the changes to “%1”?").arg(root.files.name)
        message: qsTr("They will be lost if you do not.")
        onAboutToShow: {
            waiting = root.pending;
            root.pending = null;
        }

        Button {
            text: qsTr("Don't save")
            onClicked: unsavedPrompt.answer(root.resume)
        }
        Button {
            text: qsTr("Cancel")
            onClicked: unsavedPrompt.close()
        }
        Button {
            text: qsTr("Save")
            primary: true
            focus: true
            onClicked: unsavedPrompt.answer(root.save)
        }
    }
    Prompt {
        id: overwritePrompt
        title: qsTr("Replace the file?")
        message: qsTr("There is already a file named %1.").arg(String(root.saveTarget).split("/").pop())
        onClosed: root.pending = null

        Button {
            text: qsTr("Cancel")
            focus: true
            onClicked: overwritePrompt.close()
        }
        Button {
            text: qsTr("Replace")
            primary: true
            onClicked: {
                root.writeTarget();
                overwritePrompt.close();
            }
        }
    }
    Prompt {
        id: failurePrompt

        Button {
            text: qsTr("OK")
            primary: true
            focus: true
            onClicked: failurePrompt.close()
        }
    }
}

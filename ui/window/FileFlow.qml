import QtQuick
import Throng

// The dialogs and questions on the way to opening and importing.
Item {
    id: root

    required property Models models
    required property BehaviourCommands behaviours
    readonly property ProjectFiles files: models.files
    readonly property StyleFlow styles: styleFlow
    readonly property SaveFlow saving: saveFlow
    property int relinkedSource: 0

    function startNew(): void {
        saving.afterSaving(() => files.startNew());
    }
    function startFrom(index: int): void {
        saving.afterSaving(() => files.startFrom(index));
    }
    function open(urls: var): void {
        // A drop's own list does not outlive the drop.
        const kept = Array.from(urls);
        if (files.holdsProject(kept)) {
            saving.afterSaving(() => files.open(kept));
        } else {
            files.open(behaviours.shelf.takeFiles(models.styles.takeStyleFiles(kept)));
        }
    }
    function openRecent(path: string): void {
        saving.afterSaving(() => files.openRecent(path));
    }
    function offerRecovery(asked: bool): void {
        models.recovery.look();
        if (recoveryPrompt.count > 0) {
            recoveryPrompt.open();
        } else if (asked) {
            report(qsTr("There is nothing to recover"), qsTr("While you work, Throng keeps a copy of what you have not saved. After a crash it is offered here."));
        }
    }
    function report(title: string, message: string): void {
        failurePrompt.title = title;
        failurePrompt.message = message;
        failurePrompt.open();
    }

    function askProject(): void {
        openDialog.ask();
    }
    function askSaveGraph(): void {
        saving.askName("graph");
    }
    function askSaveScene(): void {
        saving.askName("scene");
    }
    function askScene(): void {
        sceneDialog.ask();
    }
    function askGraph(): void {
        graphDialog.ask();
    }
    function askFiles(): void {
        importDialog.ask();
    }
    function askFolder(): void {
        folderDialog.ask();
    }
    function askReplacements(): void {
        replaceDialog.ask();
    }
    function askRelink(source: int): void {
        relinkedSource = source;
        relinkDialog.ask();
    }

    Connections {
        target: root.models.studio
        function onOpenRequested(urls: var): void {
            root.open(urls);
        }
    }
    Connections {
        target: root.models.recovery
        function onFailed(title: string, message: string): void {
            root.report(title, message);
        }
    }
    Connections {
        target: root.files
        function onDamaged(name: string, lost: var): void {
            damagePrompt.offer(name, lost);
        }
        function onChangedOnDisk(): void {
            changePrompt.open();
        }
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

    SaveFlow {
        id: saveFlow
        models: root.models
    }
    StyleFlow {
        id: styleFlow
        models: root.models
        onFailed: (title, message) => root.report(title, message)
    }
    FileChooser {
        id: openDialog
        title: qsTr("Open a project")
        nameFilters: [qsTr("Throng projects (*.throng)")]
        onChosen: path => root.open([path])
    }
    FileChooser {
        id: graphDialog
        title: qsTr("Load a graph")
        nameFilters: [qsTr("Throng graphs (*.json)")]
        onChosen: path => root.models.graph.load(path)
    }
    FileChooser {
        id: sceneDialog
        title: qsTr("Load a scene")
        nameFilters: [qsTr("Throng scenes (*.json)")]
        onChosen: path => root.files.loadScene(path)
    }
    FileChooser {
        id: importDialog
        title: qsTr("Import files")
        mode: FolderListing.ManyFiles
        nameFilters: root.files.importFilters
        onChosen: (path, paths) => root.open(paths)
    }
    FileChooser {
        id: folderDialog
        title: qsTr("Import a folder")
        mode: FolderListing.Folder
        onChosen: path => root.open([path])
    }
    FileChooser {
        id: replaceDialog
        title: qsTr("Choose the new files")
        mode: FolderListing.ManyFiles
        nameFilters: root.files.importFilters
        onChosen: (path, paths) => root.models.items.replaceWithFiles(paths)
    }
    FileChooser {
        id: relinkDialog
        title: qsTr("Find the file")
        nameFilters: root.files.importFilters
        onChosen: path => root.files.relink(root.relinkedSource, path)
    }

    RecoveryPrompt {
        id: recoveryPrompt
        recovery: root.models.recovery
        onPicked: row => root.saving.afterSaving(() => root.models.recovery.recover(row))
    }
    DamagePrompt {
        id: damagePrompt
        files: root.files
    }
    Prompt {
        id: changePrompt
        title: qsTr("Another program changed “%1”").arg(root.files.name)
        message: qsTr("The studio still has your version. Loading the file gives that up; keeping yours changes no file until you save.")

        Button {
            text: qsTr("Load the file")
            onClicked: changePrompt.answer(() => root.files.open([root.files.file]))
        }
        Button {
            text: qsTr("Keep mine")
            primary: true
            focus: true
            onClicked: changePrompt.close()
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

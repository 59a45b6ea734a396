import QtQuick
import Throng

// Saving, with the questions that keep work from being lost on the way.
Item {
    id: root

    required property Models models
    readonly property ProjectFiles files: models.files
    // What waits for the unsaved work to be saved or discarded: a function, or null.
    property var pending: null
    property url target
    // "project", "graph" or "scene".
    property string kind: "project"

    // What is being typed in a field is work too.
    function endTyping(): void {
        const field = Window.activeFocusItem as TextInput;
        if (field) {
            field.focus = false;
        }
    }
    function afterSaving(proceed: var): void {
        endTyping();
        files.checkFile(false);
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
    function giveUp(): void {
        pending = null;
    }

    function save(): void {
        endTyping();
        if (String(files.file) === "") {
            askName("project");
        } else {
            kind = "project";
            saveAs(files.file);
        }
    }
    function askName(what: string): void {
        endTyping();
        kind = what;
        dialog.suggested = withEnding(what === "project" && String(files.suggestedFile) !== "" ? files.suggestedFile : dialog.lastFolder() + "/" + files.name);
        dialog.ask();
    }
    function withEnding(chosen: url): url {
        return kind === "graph" ? files.graphFile(chosen) : kind === "scene" ? files.sceneFile(chosen) : files.projectFile(chosen);
    }
    function saveAs(file: url): void {
        target = file;
        if (files.wouldOverwrite(file)) {
            overwritePrompt.open();
        } else if (files.wouldOverwriteChanges(file)) {
            conflictPrompt.open();
        } else {
            write();
        }
    }
    function write(): void {
        if (kind === "graph") {
            models.graph.save(target);
        } else if (kind === "scene") {
            files.saveScene(target);
        } else if (files.save(target)) {
            resume();
        }
    }

    Connections {
        target: root.files
        function onSaveFailed(message: string): void {
            failurePrompt.message = qsTr("%1\n\nYour work is still open, and the file is as it was.").arg(message);
            failurePrompt.open();
        }
    }
    FileChooser {
        id: dialog
        title: root.kind === "graph" ? qsTr("Save the graph") : root.kind === "scene" ? qsTr("Save the scene") : qsTr("Save the project")
        mode: FolderListing.NewFile
        nameFilters: [root.kind === "graph" ? qsTr("Throng graphs (*.json)") : root.kind === "scene" ? qsTr("Throng scenes (*.json)") : qsTr("Throng projects (*.throng)")]
        onChosen: path => root.saveAs(root.withEnding(path))
        onRejected: root.giveUp()
    }

    Prompt {
        id: unsavedPrompt
        title: qsTr("Save the changes to “%1”?").arg(root.files.name)
        message: qsTr("They will be lost if you do not.")
        onDismissed: root.giveUp()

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
        message: qsTr("There is already a file named %1.").arg(root.files.nameOf(root.target))
        onDismissed: root.giveUp()

        Button {
            text: qsTr("Cancel")
            focus: true
            onClicked: overwritePrompt.close()
        }
        Button {
            text: qsTr("Replace")
            primary: true
            onClicked: overwritePrompt.answer(root.write)
        }
    }
    Prompt {
        id: conflictPrompt
        title: qsTr("Replace the other program's changes?")
        message: qsTr("Another program has changed %1 since you opened or saved it. Save under another name to keep both versions.").arg(root.files.nameOf(root.target))
        onDismissed: root.giveUp()

        Button {
            text: qsTr("Replace")
            onClicked: conflictPrompt.answer(root.write)
        }
        Button {
            text: qsTr("Cancel")
            onClicked: conflictPrompt.close()
        }
        Button {
            text: qsTr("Save as…")
            primary: true
            focus: true
            onClicked: conflictPrompt.answer(() => root.askName("project"))
        }
    }
    Prompt {
        id: failurePrompt
        title: qsTr("The project could not be saved")
        onDismissed: root.giveUp()

        Button {
            text: qsTr("Cancel")
            onClicked: failurePrompt.close()
        }
        Button {
            text: qsTr("Try again")
            onClicked: failurePrompt.answer(() => root.saveAs(root.target))
        }
        Button {
            text: qsTr("Save as…")
            primary: true
            focus: true
            onClicked: failurePrompt.answer(() => root.askName("project"))
        }
    }
}

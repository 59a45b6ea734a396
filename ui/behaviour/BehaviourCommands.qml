import QtQuick
import QtQuick.Templates as T
import Throng

// The view models of behaviours, and what the menus, the buttons and the keys do with them.
Item {
    id: root

    required property Models models
    readonly property GraphEditor editor: models.graph
    readonly property bool isOpen: models.graphOpen && editor.inBehaviours && list.current >= 0
    readonly property alias list: list
    readonly property alias inspection: inspection
    readonly property alias shelf: shelf
    readonly property RewindCommands rewind: RewindCommands {
        models: root.models
    }
    readonly property alias streaming: streaming

    signal renameRequested
    signal failed(string title, string message)

    function saveTo(library: int): void {
        overwritePrompt.library = library;
        if (shelf.wouldOverwrite(library)) {
            overwritePrompt.open();
        } else {
            shelf.save(library);
        }
    }

    readonly property T.Action show: T.Action {
        text: qsTr("Show the behaviours")
        shortcut: "Ctrl+B"
        onTriggered: root.editor.openBehaviour(0)
    }
    readonly property T.Action add: T.Action {
        text: qsTr("New behaviour")
        onTriggered: list.add()
    }
    readonly property T.Action addFile: T.Action {
        text: qsTr("Add a behaviour file…")
        onTriggered: fileDialog.ask()
    }
    readonly property T.Action describe: T.Action {
        text: qsTr("Name, description and tags")
        enabled: root.isOpen
        onTriggered: {
            list.inspect();
            root.renameRequested();
        }
    }
    readonly property T.Action duplicate: T.Action {
        text: qsTr("Duplicate the behaviour")
        enabled: root.isOpen
        onTriggered: list.duplicate()
    }
    readonly property T.Action remove: T.Action {
        text: qsTr("Delete the behaviour")
        enabled: root.isOpen
        onTriggered: list.remove()
    }
    readonly property T.Action giveToEveryone: T.Action {
        text: qsTr("Give to everyone")
        enabled: root.isOpen
        onTriggered: list.giveToEveryone()
    }
    readonly property T.Action nextAgent: T.Action {
        text: qsTr("Show the next agent that has it")
        enabled: root.isOpen && list.agents > 0
        onTriggered: list.showNextAgent()
    }
    readonly property T.Action toggleBreakpoint: T.Action {
        text: inspection.breaks ? qsTr("Remove the breakpoint") : qsTr("Set a breakpoint")
        shortcut: "F9"
        enabled: inspection.canBreak
        onTriggered: inspection.toggleBreakpoint()
    }
    readonly property T.Action clearBreakpoints: T.Action {
        text: qsTr("Remove all breakpoints")
        enabled: inspection.hasBreakpoints
        onTriggered: inspection.clearBreakpoints()
    }
    readonly property T.Action addFolder: T.Action {
        text: qsTr("Add a library folder…")
        icon.name: "import"
        onTriggered: folderDialog.ask()
    }
    readonly property T.Action stream: T.Action {
        text: streaming.port === 0 ? qsTr("Stream to other programs…") : qsTr("Stop streaming on port %1").arg(streaming.port)
        onTriggered: streaming.port === 0 ? streamPrompt.open() : streaming.stop()
    }

    Window.onActiveChanged: if (Window.active) {
        shelf.rescan();
    }

    Connections {
        target: root.models.files
        function onStarted(): void {
            inspection.clearBreakpoints();
        }
    }
    BehaviourList {
        id: list
        studio: root.models.studio
        editor: root.editor
    }
    BehaviourDebugger {
        id: inspection
        studio: root.models.studio
        editor: root.editor
        opensTrees: !root.models.driver.driving
        onStopped: root.models.crowd.playing = false
    }
    BehaviourShelf {
        id: shelf
        objectName: "behaviourShelf"
        studio: root.models.studio
        editor: root.editor
        onFailed: (title, message) => root.failed(title, message)
    }
    Streaming {
        id: streaming
        studio: root.models.studio
    }

    FileChooser {
        id: fileDialog
        title: qsTr("Add behaviours")
        mode: FolderListing.ManyFiles
        nameFilters: [qsTr("Throng behaviours (*.json)")]
        onChosen: (path, paths) => {
            if (shelf.takeFiles(paths).length > 0) {
                root.failed(qsTr("That is not a behaviour"), qsTr("Choose a file that was saved from the Behaviours tab."));
            }
        }
    }
    FileChooser {
        id: folderDialog
        title: qsTr("Choose a folder of behaviours")
        mode: FolderListing.Folder
        onChosen: path => shelf.addFolder(path)
    }
    Prompt {
        id: overwritePrompt

        property int library: 0

        title: qsTr("Replace the behaviour?")
        message: qsTr("%1 already has a file of this name.").arg(shelf.libraries[library] || "")

        Button {
            text: qsTr("Cancel")
            focus: true
            onClicked: overwritePrompt.close()
        }
        Button {
            text: qsTr("Replace")
            primary: true
            onClicked: {
                overwritePrompt.close();
                shelf.save(overwritePrompt.library);
            }
        }
    }
    Prompt {
        id: streamPrompt

        property string fault

        title: qsTr("Stream the crowd")
        message: fault || qsTr("Programs on this computer can then connect to the port, and read every agent's place and pose as lines of JSON.")
        onClosed: fault = ""

        Label {
            text: qsTr("Port")
        }
        NumberField {
            implicitWidth: 72
            label: qsTr("Port to stream on")
            from: 1024
            to: 65535
            decimals: 0
            value: root.models.layout.streamPort
            onEdited: value => root.models.layout.streamPort = value
        }
        Button {
            text: qsTr("Cancel")
            onClicked: streamPrompt.close()
        }
        Button {
            text: qsTr("Start streaming")
            primary: true
            focus: true
            onClicked: {
                streamPrompt.fault = streaming.start(root.models.layout.streamPort);
                if (streamPrompt.fault === "") {
                    streamPrompt.close();
                }
            }
        }
    }
}

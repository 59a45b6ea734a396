import QtQuick
import Throng

// What the Help menu opens over the window.
Item {
    id: root

    required property Models models
    required property MenuBar menus
    readonly property string paletteKeys: "Ctrl+Shift+P"
    readonly property GraphEditor graph: models.graph
    readonly property bool graphChosen: models.graphOpen && (graph.subjectKind === GraphEditor.NodeSubject || graph.subjectKind === GraphEditor.TransitionSubject)
    readonly property int subject: graphChosen ? graph.subject : models.scene.selected

    signal guideRequested

    function showPalette(): void {
        commandPalette.open();
    }
    function showShortcuts(): void {
        shortcuts.open();
    }
    function showNodes(): void {
        nodes.openOn(subject);
    }
    function explain(): void {
        if (subject !== 0 || models.graphOpen) {
            showNodes();
        } else {
            guideRequested();
        }
    }

    Connections {
        target: root.graph
        function onHelpRequested(): void {
            root.showNodes();
        }
    }
    // As in Blender.
    Shortcut {
        sequence: "F3"
        onActivated: root.showPalette()
    }
    MenuCommands {
        id: commands
        menuBar: root.menus
    }
    CommandPalette {
        id: commandPalette
        commands: commands
    }
    ShortcutSheet {
        id: shortcuts
        commands: commands
    }
    NodeHelpSheet {
        id: nodes
        studio: root.models.studio
    }
}

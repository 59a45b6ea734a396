import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property Models models
    readonly property bool hasClips: models.items.clipCount > 0
    readonly property bool markPicked: models.marks.pickedKind >= 0
    readonly property GraphEditor graph: models.graph
    readonly property SceneEditor scene: models.scene

    signal renameRequested
    signal tagRequested
    signal searchRequested

    title: qsTr("&Edit")
    implicitWidth: 300

    T.Action {
        text: enabled ? qsTr("Undo: %1").arg(root.models.files.undoLabel) : qsTr("Undo")
        shortcut: "Ctrl+Z"
        enabled: root.models.files.undoLabel !== ""
        onTriggered: root.models.files.undo()
    }
    T.Action {
        text: enabled ? qsTr("Redo: %1").arg(root.models.files.redoLabel) : qsTr("Redo")
        shortcut: "Ctrl+Shift+Z"
        enabled: root.models.files.redoLabel !== ""
        onTriggered: root.models.files.redo()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Rename")
        shortcut: "F2"
        enabled: root.models.styles.own || root.hasClips || (root.scene.hasItems && root.scene.selected !== 0) || root.graph.subjectKind === GraphEditor.NodeSubject || root.graph.subjectKind === GraphEditor.ParameterSubject
        onTriggered: root.renameRequested()
    }
    T.Action {
        text: qsTr("Add a tag")
        shortcut: "Ctrl+T"
        enabled: root.hasClips
        onTriggered: root.tagRequested()
    }
    ChoiceMenu {
        title: qsTr("Use in locomotion")
        enabled: root.hasClips
        implicitWidth: 160
        choices: [qsTr("Automatic"), qsTr("Always"), qsTr("Never")]
        current: root.models.items.use
        onPicked: index => root.models.items.setUse(index)
    }
    T.Action {
        text: qsTr("Put in or take out of the crowd")
        enabled: root.models.studio.subject === Studio.OneCharacter && root.models.library.currentRow >= 0
        onTriggered: root.models.library.toggleUse(root.models.library.currentRow)
    }
    T.Action {
        text: qsTr("Edit the skeleton")
        enabled: root.models.items.source !== 0 && root.models.clipOpen
        onTriggered: root.models.studio.selectItem(root.models.items.source)
    }
    T.Action {
        text: root.markPicked ? qsTr("Delete the marker") : qsTr("Delete")
        shortcut: "Del"
        enabled: root.models.styles.own || root.scene.hasItems || root.markPicked || root.models.items.removable || root.graph.selectedCount > 0
        onTriggered: root.models.styleOpen ? root.models.styles.remove() : root.scene.hasItems ? root.scene.remove() : root.markPicked ? root.models.marks.remove() : root.graph.selectedCount > 0 ? root.graph.remove() : root.models.items.remove()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Search the library")
        shortcut: "Ctrl+F"
        onTriggered: root.searchRequested()
    }
    T.Action {
        text: qsTr("Select all clips")
        shortcut: "Ctrl+A"
        onTriggered: root.models.library.selectAllClips()
    }
    T.Action {
        text: qsTr("Deselect")
        shortcut: "Esc"
        onTriggered: {
            if (root.scene.view.toolInHand) {
                root.scene.view.putToolDown();
            } else if (root.scene.selectedCount > 0) {
                root.scene.selectItem(0, Qt.NoModifier);
            } else if (root.markPicked) {
                root.models.marks.pickNothing();
            } else if (root.graph.selectedCount > 0) {
                root.graph.selectItem(0);
            } else if (root.models.studio.selectedAgent >= 0) {
                root.models.studio.selectedAgent = -1;
            } else {
                root.models.studio.selectItem(0);
                root.models.styles.close();
            }
        }
    }
}

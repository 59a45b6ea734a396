import QtQuick
import QtQuick.Templates as T
import Throng

// What the menus, the buttons and the keys do to the open graph.
QtObject {
    id: root

    required property GraphEditor editor
    required property GraphCanvas canvas
    readonly property bool live: canvas.visible && (!editor.inBehaviours || editor.openTree !== 0)
    readonly property bool holds: live && editor.selectedCount > 0

    function workPlace(): point {
        return canvas.toScene(canvas.workPoint());
    }

    readonly property T.Action addNode: T.Action {
        text: qsTr("Add a node…")
        icon.name: "plus"
        shortcut: "Ctrl+Shift+A"
        enabled: root.live
        onTriggered: root.canvas.paletteRequested(root.canvas.workPoint())
    }
    readonly property T.Action addComment: T.Action {
        text: qsTr("Add a comment")
        shortcut: "Ctrl+Shift+C"
        enabled: root.live
        onTriggered: root.editor.addComment(root.workPlace())
    }
    readonly property T.Action link: T.Action {
        text: qsTr("Link from the node")
        shortcut: "Ctrl+Shift+L"
        enabled: root.live && root.editor.subjectKind === GraphEditor.NodeSubject
        onTriggered: root.canvas.linkFromSelected()
    }
    readonly property T.Action cut: T.Action {
        text: qsTr("Cut")
        shortcut: "Ctrl+X"
        enabled: root.holds
        onTriggered: root.editor.cut()
    }
    readonly property T.Action copy: T.Action {
        text: qsTr("Copy")
        shortcut: "Ctrl+C"
        enabled: root.holds
        onTriggered: root.editor.copy()
    }
    readonly property T.Action paste: T.Action {
        text: qsTr("Paste")
        shortcut: "Ctrl+V"
        enabled: root.live
        onTriggered: root.editor.paste(root.workPlace())
    }
    readonly property T.Action duplicate: T.Action {
        text: qsTr("Duplicate")
        shortcut: "Ctrl+D"
        enabled: root.holds
        onTriggered: root.editor.duplicate()
    }
    readonly property T.Action remove: T.Action {
        text: qsTr("Delete")
        enabled: root.editor.selectedCount > 0
        onTriggered: root.editor.remove()
    }
    readonly property T.Action selectAll: T.Action {
        text: qsTr("Select all nodes")
        enabled: root.live
        onTriggered: root.editor.selectAll()
    }
    readonly property T.Action makeDefault: T.Action {
        text: qsTr("Make it the default state")
        enabled: root.live && root.editor.canBeDefault
        onTriggered: root.editor.makeDefault()
    }
    readonly property T.Action open: T.Action {
        text: qsTr("Open the node")
        shortcut: "Ctrl+Down"
        enabled: root.live && root.editor.canOpen
        onTriggered: root.editor.open(root.editor.subject)
    }
    readonly property T.Action goUp: T.Action {
        text: qsTr("Go up")
        shortcut: "Ctrl+Up"
        enabled: root.editor.shown && root.editor.nested
        onTriggered: root.editor.goUp()
    }
    readonly property T.Action layOut: T.Action {
        text: qsTr("Lay out the nodes")
        icon.name: "layout"
        shortcut: "Ctrl+L"
        enabled: root.live
        onTriggered: root.editor.layOut()
    }
    readonly property T.Action frameAll: T.Action {
        text: qsTr("Show the whole graph")
        icon.name: "frame"
        enabled: root.live
        onTriggered: root.canvas.frameAll()
    }
    readonly property T.Action zoomIn: T.Action {
        text: qsTr("Zoom the graph in")
        enabled: root.live
        onTriggered: root.canvas.zoomBy(1.25)
    }
    readonly property T.Action zoomOut: T.Action {
        text: qsTr("Zoom the graph out")
        enabled: root.live
        onTriggered: root.canvas.zoomBy(0.8)
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property PanelLayout layout
    required property Library library
    required property GraphEditor graph
    required property bool graphOpen
    required property CrowdViewport crowdView
    required property KeyboardFocus keyboard

    title: qsTr("&View")

    T.Action {
        text: qsTr("Library")
        shortcut: "Ctrl+1"
        checked: root.layout.libraryShown
        onTriggered: root.layout.libraryShown = !root.layout.libraryShown
    }
    T.Action {
        text: qsTr("Timeline")
        shortcut: "Ctrl+2"
        checked: root.layout.timelineShown
        onTriggered: root.layout.timelineShown = !root.layout.timelineShown
    }
    T.Action {
        text: qsTr("Inspector")
        shortcut: "Ctrl+3"
        checked: root.layout.inspectorShown
        onTriggered: root.layout.inspectorShown = !root.layout.inspectorShown
    }
    T.Action {
        text: qsTr("Scene outline")
        checked: root.layout.outlineShown
        onTriggered: root.layout.outlineShown = !root.layout.outlineShown
    }
    T.Action {
        text: qsTr("Problems")
        shortcut: "Ctrl+4"
        checked: root.layout.problemsShown
        onTriggered: root.layout.problemsShown = !root.layout.problemsShown
    }
    T.Action {
        text: qsTr("Crowd beside the editor")
        shortcut: "Ctrl+5"
        checked: root.layout.crowdBesideEditor
        onTriggered: root.layout.crowdBesideEditor = !root.layout.crowdBesideEditor
    }
    T.Action {
        text: qsTr("Graph editor")
        shortcut: "Ctrl+6"
        checked: root.graphOpen
        onTriggered: root.graph.shown = !root.graphOpen
    }
    T.Action {
        text: qsTr("Profiler")
        shortcut: "Ctrl+7"
        checked: root.layout.profilerShown
        onTriggered: root.layout.profilerShown = !root.layout.profilerShown
    }
    T.Action {
        text: qsTr("Reset the panels")
        onTriggered: root.layout.reset()
    }
    T.Action {
        text: qsTr("Go to the next panel")
        shortcut: "F6"
        onTriggered: root.keyboard.changePanel(true)
    }
    T.Action {
        text: qsTr("Go to the previous panel")
        shortcut: "Shift+F6"
        onTriggered: root.keyboard.changePanel(false)
    }
    ChoiceMenu {
        title: qsTr("Sort the clips")
        implicitWidth: 160
        choices: root.library.orders
        current: root.library.order
        onPicked: index => root.library.order = index
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Follow the selected agent")
        shortcut: "F"
        checked: root.crowdView.following
        onTriggered: root.crowdView.toggleFollow()
    }
    T.Action {
        text: qsTr("Show the whole crowd")
        shortcut: "Home"
        onTriggered: root.crowdView.frameAll()
    }
    T.Action {
        text: qsTr("Zoom in")
        shortcut: "Ctrl+="
        onTriggered: root.crowdView.zoomIn()
    }
    T.Action {
        text: qsTr("Zoom out")
        shortcut: "Ctrl+-"
        onTriggered: root.crowdView.zoomOut()
    }
    T.Action {
        text: qsTr("Reset the camera")
        shortcut: "Ctrl+0"
        onTriggered: root.crowdView.resetCamera()
    }
    MenuSeparator {}
    ChoiceMenu {
        title: qsTr("Drawing quality")
        implicitWidth: 160
        choices: [qsTr("Automatic"), qsTr("Low"), qsTr("High")]
        current: root.layout.quality
        onPicked: index => root.layout.quality = index
    }
    T.Action {
        text: qsTr("Light theme")
        checked: !root.layout.dark
        onTriggered: root.layout.dark = !root.layout.dark
    }
}

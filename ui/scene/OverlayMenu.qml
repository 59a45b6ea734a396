import QtQuick
import QtQuick.Templates as T
import Throng

// What is drawn over the crowd.
Menu {
    id: root

    required property SceneCommands commands
    readonly property SceneEditor editor: commands.editor
    readonly property SceneOverlays overlays: commands.overlays

    title: qsTr("Overlays")
    implicitWidth: 200

    T.Action {
        text: qsTr("Navigation mesh")
        enabled: root.editor.inScene
        checked: root.overlays.mesh
        onTriggered: root.overlays.mesh = !root.overlays.mesh
    }
    T.Action {
        text: qsTr("Agents' paths")
        enabled: root.editor.inScene
        checked: root.overlays.paths
        onTriggered: root.overlays.paths = !root.overlays.paths
    }
    T.Action {
        text: qsTr("Density")
        checked: root.overlays.density
        onTriggered: root.overlays.density = !root.overlays.density
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Items' markers")
        checked: root.editor.markersShown
        onTriggered: root.editor.markersShown = !root.editor.markersShown
    }
    T.Action {
        text: qsTr("Items' labels")
        enabled: root.editor.markersShown
        checked: root.editor.labelsShown
        onTriggered: root.editor.labelsShown = !root.editor.labelsShown
    }
    T.Action {
        text: qsTr("Agents' labels")
        checked: root.overlays.agentLabels
        onTriggered: root.overlays.agentLabels = !root.overlays.agentLabels
    }
}

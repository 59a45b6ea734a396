import QtQuick
import QtQuick.Layouts
import Throng

RowLayout {
    id: root

    required property Models models
    readonly property PanelLayout layout: models.layout

    spacing: 2

    IconButton {
        text: enabled ? qsTr("Undo: %1").arg(root.models.files.undoLabel) : qsTr("Nothing to undo")
        iconName: "undo"
        enabled: root.models.files.undoLabel !== ""
        onClicked: root.models.files.undo()
    }
    IconButton {
        text: enabled ? qsTr("Redo: %1").arg(root.models.files.redoLabel) : qsTr("Nothing to redo")
        iconName: "redo"
        enabled: root.models.files.redoLabel !== ""
        onClicked: root.models.files.redo()
    }
    Divider {}
    IconButton {
        text: qsTr("Show the library")
        iconName: "panel-left"
        checked: root.layout.libraryShown
        onClicked: root.layout.libraryShown = !root.layout.libraryShown
    }
    IconButton {
        text: qsTr("Show the timeline")
        iconName: "panel-bottom"
        enabled: root.models.clipOpen || root.models.sceneOpen
        checked: root.layout.timelineShown && enabled
        onClicked: root.layout.timelineShown = !root.layout.timelineShown
    }
    IconButton {
        text: qsTr("Show the inspector")
        iconName: "panel-right"
        checked: root.layout.inspectorShown
        onClicked: root.layout.inspectorShown = !root.layout.inspectorShown
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property SceneCommands commands
    required property FileFlow flow

    title: qsTr("&Scene")
    Component.onCompleted: {
        for (let index = 0; index < commands.gizmos.length; ++index) {
            insertAction(index, commands.gizmos[index]);
        }
        for (let tool = 0; tool < commands.tools.length; ++tool) {
            adding.addAction(commands.tools[tool]);
        }
    }

    Menu {
        id: adding
        title: qsTr("Add to the scene")
    }
    PhysicsMenu {
        commands: root.commands.physics
    }
    MenuItem {
        action: root.commands.duplicate
    }
    MenuItem {
        action: root.commands.remove
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.addCue
    }
    MenuItem {
        action: root.commands.addKey
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.saveCamera
    }
    ChoiceMenu {
        title: qsTr("Look through")
        enabled: choices.length > 0
        implicitWidth: 200
        choices: root.commands.editor.cameras
        onPicked: index => root.commands.editor.lookThrough(index)
    }
    T.Action {
        text: qsTr("Give the camera this view")
        enabled: root.commands.editor.selectedType === "camera"
        onTriggered: root.commands.editor.aimCamera()
    }
    OverlayMenu {
        commands: root.commands
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Floor and time…")
        enabled: root.commands.editor.hasScene
        onTriggered: root.commands.editor.selectScene()
    }
    T.Action {
        text: qsTr("Save the scene…")
        enabled: root.commands.editor.hasScene
        onTriggered: root.flow.askSaveScene()
    }
    T.Action {
        text: qsTr("Load a scene…")
        onTriggered: root.flow.askScene()
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property GraphCommands commands
    required property GraphParameters parameters
    required property FileFlow flow
    readonly property GraphEditor editor: commands.editor

    title: qsTr("&Graph")
    implicitWidth: 280

    MenuItem {
        action: root.commands.addNode
    }
    MenuItem {
        action: root.commands.addComment
    }
    MenuItem {
        action: root.commands.link
    }
    ChoiceMenu {
        title: qsTr("Add a parameter")
        implicitWidth: 160
        enabled: root.editor.shown
        choices: root.parameters.types
        onPicked: index => root.parameters.add(index + 1)
    }
    MenuItem {
        action: root.commands.makeDefault
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.cut
    }
    MenuItem {
        action: root.commands.copy
    }
    MenuItem {
        action: root.commands.paste
    }
    MenuItem {
        action: root.commands.duplicate
    }
    MenuItem {
        action: root.commands.selectAll
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.open
    }
    MenuItem {
        action: root.commands.goUp
    }
    T.Action {
        text: qsTr("Show the blend space")
        enabled: root.editor.hasSpace
        onTriggered: root.editor.openBlendSpace()
    }
    MenuItem {
        action: root.commands.layOut
    }
    MenuItem {
        action: root.commands.frameAll
    }
    MenuItem {
        action: root.commands.zoomIn
    }
    MenuItem {
        action: root.commands.zoomOut
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Save the graph as…")
        onTriggered: root.flow.askSaveGraph()
    }
    T.Action {
        text: qsTr("Load a graph…")
        onTriggered: root.flow.askGraph()
    }
    T.Action {
        text: qsTr("Make afresh from the clips")
        onTriggered: root.editor.makeAfresh()
    }
}

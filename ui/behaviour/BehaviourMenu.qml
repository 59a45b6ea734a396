import QtQuick
import Throng

Menu {
    id: root

    required property BehaviourCommands commands

    title: qsTr("&Behaviour")
    implicitWidth: 280

    MenuItem {
        action: root.commands.show
    }
    MenuItem {
        action: root.commands.add
    }
    MenuItem {
        action: root.commands.describe
    }
    MenuItem {
        action: root.commands.duplicate
    }
    MenuItem {
        action: root.commands.remove
    }
    MenuSeparator {}
    MenuItem {
        action: root.commands.giveToEveryone
    }
    ChoiceMenu {
        title: qsTr("Give to")
        enabled: root.commands.isOpen && choices.length > 0
        choices: Array.from(root.commands.list.groupNames).slice(0, 24)
        onPicked: index => root.commands.list.give(index, true)
    }
    MenuItem {
        action: root.commands.nextAgent
    }
    MenuItem {
        action: root.commands.toggleBreakpoint
    }
    MenuItem {
        action: root.commands.clearBreakpoints
    }
    MenuSeparator {}
    ChoiceMenu {
        title: qsTr("Save to a library")
        enabled: root.commands.isOpen
        choices: root.commands.shelf.libraries
        onPicked: index => root.commands.saveTo(index)
    }
    MenuItem {
        action: root.commands.addFile
    }
    MenuItem {
        action: root.commands.addFolder
    }
    ChoiceMenu {
        title: qsTr("Forget a library folder")
        enabled: choices.length > 0
        choices: Array.from(root.commands.shelf.libraries).slice(1)
        onPicked: index => root.commands.shelf.removeFolder(index + 1)
    }
}

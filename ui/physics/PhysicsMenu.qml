import QtQuick
import Throng

Menu {
    id: root

    required property PhysicsCommands commands

    title: qsTr("Physics")

    MenuItem {
        action: root.commands.push
    }
    MenuItem {
        action: root.commands.join
    }
    ChoiceMenu {
        title: qsTr("Add")
        implicitWidth: 200
        choices: root.commands.joiner.choices
        onPicked: index => {
            root.commands.joiner.choice = index;
            root.commands.take(root.commands.joiner, true);
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// Above a behaviour tree: which one is open, the way into its subtrees, and who has it.
RowLayout {
    id: root

    required property BehaviourCommands commands
    readonly property BehaviourList list: commands.list

    spacing: Theme.gapSmall

    ComboBox {
        Layout.leftMargin: Theme.gap
        Layout.topMargin: Theme.gapSmall
        Layout.bottomMargin: Theme.gapSmall
        implicitWidth: 168
        enabled: root.list.names.length > 0
        label: qsTr("The behaviour to edit")
        model: root.list.names
        value: root.list.current
        displayText: root.list.names[value] || qsTr("No behaviours yet")
        onActivated: index => root.list.open(index)
    }
    Button {
        text: qsTr("New")
        iconName: "plus"
        flat: true
        Accessible.name: qsTr("Add a behaviour")
        onClicked: root.list.add()
    }
    IconButton {
        text: qsTr("More for this behaviour")
        iconName: "more"
        onClicked: more.popup(0, height)

        BehaviourMenu {
            id: more
            commands: root.commands
        }
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: crumbs.implicitHeight

        Breadcrumb {
            id: crumbs
            width: parent.width
            visible: editor.nested
            editor: root.commands.editor
        }
    }
    Button {
        visible: root.commands.isOpen
        enabled: root.list.agents > 0
        text: root.list.agents === 0 ? qsTr("Nobody has it") : root.list.agents === 1 ? qsTr("1 agent") : qsTr("%1 agents").arg(root.list.agents)
        tip: root.commands.nextAgent.text
        iconName: "person"
        flat: true
        onClicked: root.list.showNextAgent()
    }
    Button {
        Layout.rightMargin: Theme.gap
        visible: root.commands.isOpen
        text: root.commands.giveToEveryone.text
        primary: root.list.agents === 0
        onClicked: root.list.giveToEveryone()
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Below a node's properties: its breakpoint, or for the root, who has the behaviour.
ColumnLayout {
    id: root

    required property BehaviourCommands commands
    readonly property bool isRoot: commands.editor.subject === commands.editor.openTree

    Layout.fillWidth: true
    spacing: Theme.gap

    CheckBox {
        visible: root.commands.inspection.canBreak && !root.isRoot
        text: qsTr("Pause when an agent gets here")
        tip: qsTr("A breakpoint. While an agent is selected, only that one pauses the crowd.")
        checked: root.commands.inspection.breaks
        onEdited: root.commands.inspection.toggleBreakpoint()
    }
    Section {
        title: qsTr("Who has it")
        visible: root.isRoot

        Note {
            text: root.commands.list.groups.count === 0 ? qsTr("The scene has no population yet. “Give to everyone” makes one.") : ""
        }
        Repeater {
            model: root.isRoot ? root.commands.list.groups : null

            CheckBox {
                required property int index
                required property string name
                required property bool given

                text: name
                checked: given
                Accessible.name: qsTr("Give it to %1").arg(name)
                onEdited: value => root.commands.list.give(index, value)
            }
        }
    }
    Button {
        visible: root.isRoot
        text: qsTr("Save to my library")
        onClicked: root.commands.saveTo(0)
    }
}

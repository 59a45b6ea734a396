import QtQuick
import QtQuick.Layouts
import Throng

Section {
    id: root

    required property GraphParameters parameters

    function startRenaming(): void {
        name.forceActiveFocus();
        name.selectAll();
    }

    title: parameters.asProperties ? qsTr("Property") : qsTr("Parameter")

    TextField {
        id: name
        Layout.fillWidth: true
        label: qsTr("Name of the parameter")
        value: root.parameters.name
        onEdited: text => root.parameters.rename(text)
    }
    Setting {
        label: qsTr("Type")

        ComboBox {
            implicitWidth: 152
            label: qsTr("Type of the parameter")
            model: root.parameters.types
            value: root.parameters.type - 1
            onActivated: index => root.parameters.retype(index + 1)
        }
    }
    Setting {
        label: qsTr("Belongs to")

        ComboBox {
            implicitWidth: 152
            label: qsTr("Whose it is")
            model: [qsTr("Each agent"), qsTr("The scene")]
            value: root.parameters.ofScene ? 1 : 0
            onActivated: index => root.parameters.setOfScene(index === 1)
        }
    }
    Setting {
        label: qsTr("Set by")
        visible: root.parameters.type === GraphParameters.Real && !root.parameters.ofScene

        ComboBox {
            implicitWidth: 152
            label: qsTr("What sets the parameter")
            model: [qsTr("You, or actions"), qsTr("Wanted speed, m/s"), qsTr("Wanted turn, °/s"), qsTr("Wanted direction, °")]
            value: root.parameters.source
            onActivated: index => root.parameters.setSource(index)
        }
    }
    Setting {
        label: qsTr("Starts at")
        visible: root.parameters.type !== GraphParameters.Trigger && root.parameters.type !== GraphParameters.Place && root.parameters.source === 0

        ValueField {
            Layout.fillWidth: false
            label: qsTr("Initial value")
            type: root.parameters.type
            value: root.parameters.initial
            onEdited: value => root.parameters.setInitial(value)
        }
    }
    Note {
        text: (root.parameters.users === 0 ? qsTr("Nothing uses it yet.") : root.parameters.users === 1 ? qsTr("Used in one place.") : qsTr("Used in %1 places.").arg(root.parameters.users)) + " " + (root.parameters.asProperties ? qsTr("Drag it into a behaviour, or onto a condition.") : qsTr("Drag it onto a transition to test it there, or into a blend tree."))
    }
    Button {
        text: root.parameters.asProperties ? qsTr("Delete the property") : qsTr("Delete the parameter")
        iconName: "trash"
        onClicked: root.parameters.editor.remove()
    }
}

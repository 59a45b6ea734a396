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

    title: qsTr("Parameter")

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
        label: qsTr("Set by")
        visible: root.parameters.type === GraphParameters.Real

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
        visible: root.parameters.type !== GraphParameters.Trigger && root.parameters.source === 0

        ValueField {
            Layout.fillWidth: false
            label: qsTr("Initial value")
            type: root.parameters.type
            value: root.parameters.initial
            onEdited: value => root.parameters.setInitial(value)
        }
    }
    Note {
        text: (root.parameters.users === 0 ? qsTr("Nothing uses it yet.") : root.parameters.users === 1 ? qsTr("Used in one place.") : qsTr("Used in %1 places.").arg(root.parameters.users)) + " " + qsTr("Drag it onto a transition to test it there, or into a blend tree.")
    }
    Button {
        text: qsTr("Delete the parameter")
        iconName: "trash"
        onClicked: root.parameters.editor.remove()
    }
}

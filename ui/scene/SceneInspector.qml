import QtQuick
import QtQuick.Layouts
import Throng

// The selected item of the scene, or the scene itself.
ColumnLayout {
    id: root

    required property SceneCommands commands
    readonly property SceneEditor editor: commands.editor
    readonly property bool single: editor.selected !== 0

    function startRenaming(): void {
        name.forceActiveFocus();
        name.selectAll();
    }

    Layout.fillWidth: true
    spacing: Theme.gap

    NodeProperties {
        id: node
        subject: root.editor.selected
        studio: root.editor.studio
    }

    Label {
        Layout.fillWidth: true
        text: root.single ? node.title : qsTr("%1 items").arg(root.editor.selectedCount)
        heading: true
        font.pixelSize: Theme.fontLarge
    }
    Note {
        text: root.single ? node.help : qsTr("They move, turn, and are duplicated and deleted together.")
    }
    TextField {
        id: name
        Layout.fillWidth: true
        visible: root.single && root.editor.hasItems
        label: qsTr("Name of the item")
        placeholderText: node.shownName
        value: node.name
        onEdited: text => node.rename(text)
    }
    RowLayout {
        visible: root.editor.selectedType === "camera"

        Button {
            text: qsTr("Look through it")
            onClicked: root.editor.reveal(root.editor.selected)
        }
        Button {
            text: qsTr("Give it this view")
            onClicked: root.editor.aimCamera()
        }
    }
    Button {
        visible: root.editor.carried !== 0
        text: qsTr("Edit its interest point")
        iconName: "pin"
        onClicked: root.editor.selectItem(root.editor.carried, Qt.NoModifier)
    }
    NodeFields {
        visible: root.single
        owner: node
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// Where the selection came from, and how to replace or remove it.
Section {
    id: root

    required property Models models
    required property FileFlow flow
    readonly property SelectedItems items: models.items

    title: qsTr("Source")
    visible: items.imported || items.removable

    Note {
        text: root.items.sourcePath || (root.items.imported ? "" : qsTr("Built in."))
        wrapMode: Text.WrapAnywhere
    }
    TextField {
        Layout.fillWidth: true
        visible: root.items.imported
        label: qsTr("Credit, which every export repeats")
        placeholderText: root.items.creditsDiffer ? qsTr("Several credits; type one for all") : qsTr("Credit: who made it, on what terms")
        maximumLength: 2000
        value: root.items.credit
        onEdited: text => root.items.setCredit(text)
    }
    ComboBox {
        Layout.fillWidth: true
        visible: root.items.replacements.length > 0
        label: qsTr("Play another clip under this name. The other one is removed.")
        model: root.items.replacements
        value: -1
        displayText: qsTr("Replace with another clip")
        onActivated: index => root.items.replaceWithClip(index)
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gapSmall

        Button {
            visible: root.items.imported
            text: qsTr("Re-import")
            tip: qsTr("Read the file again. Your corrections are kept.")
            onClicked: root.items.reimport()
        }
        Button {
            visible: root.items.imported
            text: root.items.source !== 0 ? qsTr("Relink…") : qsTr("Replace the files…")
            tip: root.items.source !== 0 ? qsTr("Read another file in its place. Your corrections are kept.") : qsTr("Each clip takes the chosen file that has its own file's name.")
            onClicked: root.flow.askReplacements()
        }
        Button {
            visible: root.items.source !== 0 && root.models.clipOpen
            text: qsTr("Edit the skeleton")
            onClicked: root.models.studio.selectItem(root.items.source)
        }
        Button {
            visible: root.items.removable
            text: qsTr("Delete")
            iconName: "trash"
            tip: qsTr("Remove from the project. No file is touched.")
            onClicked: root.items.remove()
        }
    }
}

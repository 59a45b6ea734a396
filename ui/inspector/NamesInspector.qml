pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Names, tags and use in locomotion, of one clip or of many.
ColumnLayout {
    id: root

    required property SelectedItems items
    readonly property bool several: items.studio.subject === Studio.Several
    readonly property bool hasClips: items.clipCount > 0

    function startRenaming(): void {
        name.forceActiveFocus();
        name.selectAll();
    }
    function startTagging(): void {
        tag.forceActiveFocus();
    }

    Layout.fillWidth: true
    spacing: Theme.gapSmall + 2

    Note {
        text: root.several ? root.items.title : ""
        muted: false
        heading: true
    }
    TextField {
        id: name
        Layout.fillWidth: true
        visible: root.hasClips
        label: qsTr("Clip name")
        placeholderText: qsTr("One name for all, numbered")
        value: root.several ? "" : root.items.title
        onEdited: text => root.items.rename(text)
    }
    RowLayout {
        visible: root.several && root.hasClips
        spacing: Theme.gapSmall

        TextField {
            id: found
            Layout.fillWidth: true
            label: qsTr("Find in names")
            placeholderText: qsTr("Find")
            keepsText: true
        }
        TextField {
            id: replacement
            Layout.fillWidth: true
            label: qsTr("Replace in names with")
            placeholderText: qsTr("Change to")
            keepsText: true
            onAccepted: root.items.replaceInNames(found.text, text)
        }
        Button {
            text: qsTr("Rename")
            enabled: found.text !== ""
            onClicked: root.items.replaceInNames(found.text, replacement.text)
        }
    }
    TextField {
        id: tag
        Layout.fillWidth: true
        visible: root.hasClips
        label: qsTr("Add a tag")
        placeholderText: label
        iconName: "tag"
        onEdited: text => root.items.addTag(text)
    }
    Flow {
        id: chips
        Layout.fillWidth: true
        visible: root.items.tags.length > 0
        spacing: Theme.gapSmall

        Repeater {
            model: root.items.tags

            Button {
                required property string modelData

                text: modelData
                iconName: "close"
                tip: qsTr("Remove the tag %1").arg(modelData)
                Accessible.name: tip
                onClicked: root.items.removeTag(modelData)
            }
        }
    }
    Setting {
        visible: root.hasClips
        label: qsTr("Use in locomotion")

        ComboBox {
            implicitWidth: 104
            label: qsTr("Use in locomotion")
            model: [qsTr("Automatic"), qsTr("Always"), qsTr("Never")]
            value: root.items.use
            displayText: value < 0 ? qsTr("Mixed") : model[value]
            onActivated: index => root.items.setUse(index)
        }
    }
    Note {
        text: root.items.usage
    }
}

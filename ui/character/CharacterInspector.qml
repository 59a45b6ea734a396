pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The selected character's name, size, parts and props. For a bare skeleton, only the facts.
ColumnLayout {
    id: root

    required property Studio studio

    Layout.fillWidth: true
    spacing: Theme.gap

    CharacterSettings {
        id: character
        studio: root.studio
    }

    TextField {
        objectName: "characterName"
        Layout.fillWidth: true
        visible: character.isCharacter
        label: qsTr("Name")
        value: character.name
        onEdited: text => character.rename(text)
    }
    CheckBox {
        objectName: "inCrowd"
        visible: character.isCharacter
        text: qsTr("In the crowd")
        checked: character.inCrowd
        onEdited: value => character.setInCrowd(value)
    }
    Repeater {
        model: character.facts

        Fact {
            required property string name
            required property string words

            label: name
            value: words
        }
    }
    Section {
        title: qsTr("Size")
        visible: character.isCharacter && character.sizeNote !== ""

        Note {
            text: character.sizeNote
        }
        CheckBox {
            objectName: "keepOriginalSize"
            text: qsTr("Keep the original size")
            checked: character.keepsOriginalSize
            onEdited: value => character.keepOriginalSize(value)
        }
    }
    Section {
        title: qsTr("Parts")
        visible: character.isCharacter && character.parts.count > 0

        Note {
            text: qsTr("Of the random parts on one bone, each agent gets one.")
        }
        Repeater {
            model: character.parts

            RowLayout {
                id: part

                required property int index
                required property string name
                required property int rule

                Label {
                    Layout.fillWidth: true
                    text: part.name
                    elide: Text.ElideMiddle
                    muted: part.rule === 1
                }
                ComboBox {
                    objectName: "part " + part.name
                    implicitWidth: 88
                    label: qsTr("Who shows %1").arg(part.name)
                    model: [qsTr("Shown"), qsTr("Hidden"), qsTr("Random")]
                    value: part.rule
                    onActivated: index => character.setPartRule(part.index, index)
                }
            }
        }
    }
    Section {
        title: qsTr("Props")
        visible: character.isCharacter

        Note {
            visible: character.props.length === 0
            text: qsTr("Drop a model that has no skeleton on the window, and attach it to a bone here.")
        }
        ComboBox {
            objectName: "attachProp"
            Layout.fillWidth: true
            visible: character.props.length > 0
            label: qsTr("Attach a prop")
            displayText: qsTr("Attach a prop…")
            model: character.props
            value: -1
            onActivated: index => character.attachProp(index)
        }
        Repeater {
            model: character.attachments

            AttachmentFields {
                settings: character
            }
        }
    }
}

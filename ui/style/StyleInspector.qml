pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The open style's name, settings and mask.
ColumnLayout {
    id: root

    required property StyleShelf shelf
    required property CrowdManner manner

    signal saveRequested

    function startRenaming(): void {
        name.forceActiveFocus();
        name.selectAll();
    }

    Layout.fillWidth: true
    spacing: Theme.gap

    component FieldSlider: SliderField {
        required property StyleFields owner
        required property int field

        value: owner.values[field]
        onEdited: value => owner.setValue(field, value)
        onFinished: owner.shelf.studio.endGesture()
    }

    StyleFields {
        id: fields
        shelf: root.shelf
    }

    Section {
        title: qsTr("Style")

        TextField {
            id: name
            Layout.fillWidth: true
            label: qsTr("Name of the style")
            enabled: root.shelf.own
            value: root.shelf.openName
            onEdited: text => root.shelf.rename(text)
        }
        CheckBox {
            text: qsTr("On the crowd")
            checked: Array.from(root.manner.wornNames).includes(root.shelf.openName)
            onEdited: value => root.manner.setWorn(root.shelf.openName, value)
        }
        ShareField {
            label: qsTr("Share of the crowd, %")
            manner: root.manner
            styleName: root.shelf.openName
        }
        FieldSlider {
            objectName: "styleWeight"
            owner: fields
            field: StyleFields.Weight
            label: qsTr("Weight")
            tip: qsTr("How strong the style is, wherever it is used. Above 1 it is exaggerated.")
            to: 2
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.gapSmall

            Button {
                text: qsTr("Save as a file…")
                onClicked: root.saveRequested()
            }
            Button {
                text: qsTr("Duplicate")
                onClicked: root.shelf.duplicate()
            }
            Button {
                objectName: "removeStyle"
                text: root.shelf.builtIn ? qsTr("Reset") : qsTr("Delete")
                enabled: root.shelf.own
                onClicked: root.shelf.remove()
            }
        }
    }
    Section {
        title: qsTr("Body parts that take it")

        GridLayout {
            columns: 2
            rowSpacing: 0
            columnSpacing: Theme.gapSmall

            Repeater {
                model: fields.mask

                CheckBox {
                    required property int role
                    required property string label
                    required property bool masked

                    Layout.preferredWidth: 1
                    implicitHeight: 22
                    text: label
                    checked: masked
                    onEdited: value => fields.setMasked(role, value)
                }
            }
        }
        Note {
            text: fields.movesLegs ? qsTr("With legs in the mask, the feet go where the style puts them, and may slide.") : ""
        }
    }
    Section {
        title: qsTr("Movement")
        expanded: false

        FieldSlider {
            owner: fields
            field: StyleFields.Amplitude
            label: qsTr("Swing of the upper body")
            tip: qsTr("Below 0 the clip's own movements shrink; above it they grow.")
            from: -1
        }
        FieldSlider {
            owner: fields
            field: StyleFields.Tempo
            label: qsTr("Steps a second, times")
            tip: qsTr("Quicker steps are shorter, so the speed stays. It shows in the crowd.")
            from: 0.8
            to: 1.4
        }
        FieldSlider {
            owner: fields
            field: StyleFields.Pace
            label: qsTr("Chosen speed, times")
            tip: qsTr("As far as the clips can give it. It shows in the crowd.")
            from: 0.5
            to: 2
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The control for one property of a node, chosen by its type.
ColumnLayout {
    id: root

    required property NodeProperties owner
    required property string key
    required property string label
    required property string help
    required property int type
    required property var value
    required property real low
    required property real high
    required property var choices
    readonly property var numbers: type === NodeProperties.Vector && typeof value === "object" ? Array.from(value) : []
    readonly property bool isNumber: type === NodeProperties.Whole || type === NodeProperties.Real
    // Over a wider range a slider is too coarse.
    readonly property bool slides: isNumber && high - low <= 1000
    readonly property int decimals: type === NodeProperties.Whole || (slides && high - low > 50) ? 0 : 2

    function set(wanted: var): void {
        const studio = owner.studio;
        owner.set(key, wanted);
        studio.endGesture();
    }

    Layout.fillWidth: true
    spacing: Theme.gapSmall

    SliderField {
        visible: root.slides
        label: root.label
        tip: root.help
        from: root.low
        to: root.high
        decimals: root.decimals
        value: Number(root.value) || 0
        onEdited: value => root.owner.set(root.key, value)
        onFinished: root.owner.studio.endGesture()
    }
    CheckBox {
        visible: root.type === NodeProperties.Switch
        text: root.label
        tip: root.help
        checked: root.value === true
        onEdited: value => root.set(value)
    }
    RowLayout {
        visible: !root.slides && root.type !== NodeProperties.Switch
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: root.label
            wrapMode: Text.Wrap

            HoverHandler {
                id: hover
            }
            Tip {
                text: root.help
                shown: hover.hovered
            }
        }
        ComboBox {
            implicitWidth: 152
            visible: root.type === NodeProperties.Pick
            label: root.label
            model: root.choices
            value: visible ? Number(root.value) : -1
            displayText: root.choices[value] || qsTr("Choose…")
            onActivated: index => root.set(index)
        }
        NumberField {
            implicitWidth: 72
            visible: root.isNumber
            label: root.label
            from: root.low
            to: root.high
            decimals: root.decimals
            value: Number(root.value) || 0
            onEdited: value => root.set(value)
        }
        Repeater {
            model: root.type === NodeProperties.Colour ? 1 : 0

            ColourField {
                Layout.fillWidth: false
                label: root.label
                value: /^#[0-9a-f]{6}$/.test(String(root.value)) ? root.value : "#000000"
                onEdited: value => root.set(value)
            }
        }
    }
    RowLayout {
        visible: root.numbers.length > 0
        spacing: Theme.gapSmall

        Repeater {
            model: root.numbers.length

            NumberField {
                required property int index

                Layout.fillWidth: true
                implicitWidth: 40
                label: root.label + " " + (root.numbers.length === 2 ? "XZ" : "XYZW")[index]
                from: root.low
                to: root.high
                value: root.numbers[index] || 0
                onEdited: number => root.set(root.numbers.map((held, part) => part === index ? number : held))
            }
        }
    }
    RowLayout {
        visible: root.type === NodeProperties.Words
        spacing: 0

        TextField {
            Layout.fillWidth: true
            label: root.label
            implicitHeight: Math.max(Theme.controlHeight, contentHeight + Theme.gap)
            wrapMode: TextInput.Wrap
            maximumLength: 2000
            value: String(root.value)
            onEdited: text => root.set(text)
        }
        Repeater {
            model: root.type === NodeProperties.Words && root.choices.length > 0 ? 1 : 0

            IconButton {
                text: qsTr("Choose %1").arg(root.label)
                iconName: "chevron-down"
                onClicked: suggestions.popup(0, height)

                ChoiceMenu {
                    id: suggestions
                    implicitWidth: 160
                    choices: root.choices
                    onPicked: index => root.set(choices[index])
                }
            }
        }
    }
}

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

    function set(wanted: var): void {
        owner.set(key, wanted);
        owner.studio.endGesture();
    }

    Layout.fillWidth: true
    spacing: Theme.gapSmall

    SliderField {
        visible: root.type === NodeProperties.Whole || root.type === NodeProperties.Real
        label: root.label
        tip: root.help
        from: root.low
        to: root.high
        decimals: root.type === NodeProperties.Whole || root.high - root.low > 50 ? 0 : 2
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
    Note {
        text: root.type === NodeProperties.Words ? root.label : ""
        muted: false
    }
    TextField {
        id: words
        Layout.fillWidth: true
        visible: root.type === NodeProperties.Words
        label: root.label
        value: String(root.value)
        onEdited: text => root.set(text)

        Tip {
            text: root.help
            shown: words.hovered
        }
    }
}

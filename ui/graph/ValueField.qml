pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The fields for a value of a parameter's type. It shows `value`, four numbers, and `edited` asks for others.
RowLayout {
    id: root

    property string label
    property int type: GraphParameters.Real
    property var value: [0, 0, 0, 0]

    signal edited(var value)

    function set(part: int, number: real): void {
        edited(Array.from(value, (held, index) => index === part ? number : held));
    }

    spacing: 2

    CheckBox {
        Layout.fillWidth: false
        leftPadding: 16
        visible: root.type === GraphParameters.Switch
        checked: root.value[0] !== 0
        Accessible.name: root.label
        onEdited: on => root.set(0, on ? 1 : 0)
    }
    Repeater {
        model: root.type === GraphParameters.Place ? 0 : root.type >= GraphParameters.Vector2 ? root.type - GraphParameters.Vector2 + 2 : root.type <= GraphParameters.Whole ? 1 : 0

        NumberField {
            required property int index

            implicitWidth: root.type >= GraphParameters.Vector2 ? 46 : 56
            label: root.type >= GraphParameters.Vector2 ? qsTr("%1 %2", "The name of a vector, and X, Y, Z or W").arg(root.label).arg("XYZW"[index]) : root.label
            from: -1e6
            to: 1e6
            decimals: root.type === GraphParameters.Whole ? 0 : 2
            value: root.value[index]
            onEdited: number => root.set(index, number)
        }
    }
}

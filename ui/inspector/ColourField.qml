pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A colour as "#rrggbb", to type or to pick from swatches. It shows `value`, and `edited` asks for another.
RowLayout {
    id: root

    property string label
    property string value

    signal edited(string value)

    spacing: Theme.gapSmall

    T.AbstractButton {
        implicitWidth: 40
        implicitHeight: Theme.controlHeight
        focusPolicy: Qt.StrongFocus
        Keys.onReturnPressed: clicked()
        Accessible.name: qsTr("Choose %1").arg(root.label)
        onClicked: swatches.open()

        background: Rectangle {
            radius: Theme.radius
            color: root.value
            border.color: Theme.border
        }

        T.Popup {
            id: swatches
            y: parent.height + 2
            width: grid.width + 2 * padding
            height: grid.height + 2 * padding
            padding: Theme.gap
            margins: Theme.gapSmall
            focus: true
            background: Card {}

            Grid {
                id: grid
                columns: 10
                spacing: 2

                // A column of greys, and nine hues from light to dark.
                Repeater {
                    model: 50

                    T.AbstractButton {
                        id: swatch

                        required property int index
                        readonly property int hue: index % 10 - 1
                        readonly property color shade: Qt.hsla(Math.max(hue, 0) / 9, hue < 0 ? 0 : 0.45, 0.85 - 0.16 * Math.floor(index / 10), 1)

                        width: 18
                        height: 18
                        focusPolicy: Qt.StrongFocus
                        Keys.onReturnPressed: clicked()
                        Accessible.name: String(shade)
                        onClicked: {
                            swatches.close();
                            root.edited(String(shade));
                        }

                        background: Rectangle {
                            radius: 2
                            color: swatch.shade
                        }
                    }
                }
            }
        }
    }
    TextField {
        implicitWidth: 80
        label: root.label
        value: root.value
        onEdited: text => /^#?[0-9a-f]{6}$/i.test(text) && root.edited("#" + text.slice(-6))
    }
}

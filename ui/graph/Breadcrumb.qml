pragma ComponentBehavior: Bound
import QtQuick
import Throng

// The way from the root to what is open. A long one keeps its end in view.
Item {
    id: root

    required property GraphEditor editor

    implicitHeight: Theme.controlHeight + Theme.gapSmall
    clip: true

    Row {
        x: Math.min(Theme.gapSmall, root.width - width)
        y: 2

        Repeater {
            model: root.editor.path

            Row {
                id: crumb

                required property int index
                required property int item
                required property string title

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: crumb.index > 0
                    name: "chevron-right"
                    color: Theme.textDisabled
                }
                Button {
                    text: crumb.title
                    flat: true
                    Accessible.name: qsTr("Go to %1").arg(crumb.title)
                    onClicked: root.editor.open(crumb.item)
                }
            }
        }
    }
}

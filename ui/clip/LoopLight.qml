import QtQuick
import QtQuick.Layouts
import Throng

// The grade shows in the shape as well as the colour.
RowLayout {
    id: root

    required property string name
    required property int grade
    readonly property string verdict: [qsTr("%1: poor. Closing the loop will show."), qsTr("%1: fair."), qsTr("%1: good.")][grade].arg(name)

    spacing: Theme.gapSmall
    Accessible.role: Accessible.Indicator
    Accessible.name: verdict

    Icon {
        name: ["error", "warning", "good"][root.grade]
        color: [Theme.error, Theme.warning, Theme.good][root.grade]
    }
    Label {
        Layout.rightMargin: Theme.gap
        text: root.name

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.verdict
            shown: hover.hovered
        }
    }
}

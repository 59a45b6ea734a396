import QtQuick
import QtQuick.Templates as T
import Throng

T.Button {
    id: root

    property string iconName: icon.name
    property string tip
    property bool primary: false
    readonly property color ink: !enabled ? Theme.textDisabled : primary ? Theme.textOnAccent : Theme.text

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.gap + 2
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Keys.onShortcutOverride: event => event.accepted = visualFocus && event.key === Qt.Key_Space
    Accessible.name: text
    Accessible.description: tip
    Keys.onReturnPressed: action ? action.trigger() : clicked()
    Keys.onEnterPressed: action ? action.trigger() : clicked()

    contentItem: Item {
        implicitWidth: children[0].implicitWidth

        Row {
            anchors.centerIn: parent
            spacing: Theme.gapSmall + 2

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.iconName !== ""
                name: root.iconName
                color: root.ink
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: root.text
                color: root.ink
            }
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.primary && root.enabled ? Theme.accent : root.checked ? Theme.accentSoft : root.flat ? "transparent" : Theme.control

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: Theme.hover
            visible: root.enabled && root.hovered && !root.down
        }
    }

    Tip {
        text: root.tip
        shown: root.hovered
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

T.MenuBar {
    id: root

    implicitWidth: contentWidth
    implicitHeight: Theme.controlHeight

    contentItem: Row {
        Repeater {
            model: root.contentModel
        }
    }
    delegate: T.MenuBarItem {
        id: entry

        readonly property string words: text.replace("&", "")

        implicitWidth: implicitContentWidth + 2 * Theme.gap
        implicitHeight: Theme.controlHeight
        horizontalPadding: Theme.gap
        hoverEnabled: true
        Accessible.name: words

        contentItem: Label {
            text: entry.words
        }
        background: Rectangle {
            radius: Theme.radius
            color: entry.menu.visible || entry.hovered || entry.visualFocus ? Theme.hover : "transparent"
        }
    }
}

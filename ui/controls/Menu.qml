import QtQuick
import QtQuick.Templates as T
import Throng

// Holds T.Actions, MenuItems, MenuSeparators and Menus.
T.Menu {
    id: root

    implicitWidth: 264
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.gapSmall
    margins: 0
    overlap: 2

    delegate: MenuItem {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
        clip: true
    }
    background: Card {}
}

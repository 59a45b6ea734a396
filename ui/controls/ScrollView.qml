import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A column that scrolls. Its children are laid out as in a ColumnLayout.
Flickable {
    id: root

    default property alias content: column.data
    property int padding: Theme.gapLarge

    contentWidth: width
    contentHeight: column.implicitHeight + 2 * padding
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}

    ColumnLayout {
        id: column
        x: root.padding
        y: root.padding
        width: root.width - 2 * root.padding
        spacing: Theme.gap
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A column that scrolls. Its children are laid out as in a ColumnLayout.
Flickable {
    id: root

    default property alias content: column.data
    property int padding: Theme.gapLarge
    // Give one to a page with no controls: the keyboard can then stop on it, and scroll it.
    property string readingName

    function scrollBy(pixels: real): void {
        contentY = Math.max(0, Math.min(contentY + pixels, contentHeight - height));
    }

    contentWidth: width
    contentHeight: column.implicitHeight + 2 * padding
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: readingName !== ""
    Accessible.name: readingName
    Keys.enabled: readingName !== ""
    Keys.onUpPressed: scrollBy(-2 * Theme.controlHeight)
    Keys.onDownPressed: scrollBy(2 * Theme.controlHeight)
    T.ScrollBar.vertical: ScrollBar {}

    ColumnLayout {
        id: column
        x: root.padding
        y: root.padding
        width: root.width - 2 * root.padding
        spacing: Theme.gap
    }
}

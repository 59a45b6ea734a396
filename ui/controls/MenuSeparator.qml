import QtQuick
import QtQuick.Templates as T
import Throng

T.MenuSeparator {
    implicitWidth: 200
    implicitHeight: 2 * Theme.gapSmall + 1
    padding: Theme.gapSmall

    contentItem: Rectangle {
        color: Theme.border
    }
}

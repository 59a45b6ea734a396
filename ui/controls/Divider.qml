import QtQuick
import QtQuick.Layouts
import Throng

// Parts the groups of a row of tools.
Rectangle {
    Layout.leftMargin: Theme.gapSmall
    Layout.rightMargin: Theme.gapSmall
    implicitWidth: 1
    implicitHeight: 16
    color: Theme.border
}

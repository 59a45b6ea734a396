import QtQuick
import QtQuick.Templates as T
import Throng

T.MenuItem {
    id: root

    implicitWidth: 200
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.controlHeight + Theme.gapSmall
    rightPadding: keys.implicitWidth + 2 * Theme.gap
    hoverEnabled: true
    Accessible.name: text

    contentItem: Label {
        text: root.text
        elide: Text.ElideMiddle
    }
    indicator: Icon {
        x: Theme.gapSmall + 2
        y: (root.height - height) / 2
        visible: root.checked
        name: "check"
        color: Theme.accent
    }
    arrow: Icon {
        x: root.width - width - Theme.gapSmall
        y: (root.height - height) / 2
        visible: root.subMenu !== null
        name: "chevron-right"
        color: Theme.textMuted
    }
    background: Rectangle {
        radius: Theme.radius
        color: root.highlighted && root.enabled ? Theme.accentSoft : "transparent"
    }

    Label {
        id: keys
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        height: root.height
        text: spelling.nativeText
        muted: true
    }
    // Only spells the action's shortcut in the platform's way.
    Shortcut {
        id: spelling
        enabled: false
        sequence: root.action && root.action.shortcut ? root.action.shortcut : ""
    }
}

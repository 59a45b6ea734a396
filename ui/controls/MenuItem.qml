import QtQuick
import QtQuick.Templates as T
import Throng

T.MenuItem {
    id: root

    // An action whose shortcut comes and goes names it in a `key` property.
    readonly property var source: action
    readonly property string keys: spelling.nativeText

    implicitWidth: 200
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.controlHeight + Theme.gapSmall
    rightPadding: keysLabel.implicitWidth + 2 * Theme.gap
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
        id: keysLabel
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        height: root.height
        text: root.keys
        muted: true
    }
    // Only spells the action's shortcut in the platform's way.
    Shortcut {
        id: spelling
        enabled: false
        sequence: root.source ? root.source.shortcut || root.source.key || "" : ""
    }
}

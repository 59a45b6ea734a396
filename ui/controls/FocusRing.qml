import QtQuick
import Throng

// Outlines whichever control the keyboard is on. A window needs one.
KeyboardFocus {
    id: root

    Rectangle {
        // Round a small control, and inside a large one, whose edge may be clipped.
        readonly property int reach: parent && parent.height <= Theme.headerHeight && !parent.clip ? 2 : 0

        objectName: "focusRing"
        parent: root.control || root
        x: -reach
        y: -reach
        z: 100
        width: parent ? parent.width + 2 * reach : 0
        height: parent ? parent.height + 2 * reach : 0
        visible: root.control !== null
        radius: Theme.radius + reach
        color: "transparent"
        border.color: Theme.focus
        border.width: 2
    }
}

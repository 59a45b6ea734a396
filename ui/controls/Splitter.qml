import QtQuick
import QtQuick.Templates as T
import Throng

// Panels with a gap to drag between them. `resized` comes when a drag ends.
T.SplitView {
    id: root

    signal resized

    onResizingChanged: if (!resizing) {
        resized();
    }

    handle: Rectangle {
        implicitWidth: Theme.gapSmall
        implicitHeight: Theme.gapSmall
        color: T.SplitHandle.pressed ? Theme.accent : T.SplitHandle.hovered ? Theme.accentSoft : "transparent"
    }
}

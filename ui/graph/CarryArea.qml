import QtQuick
import Throng

// A MouseArea that can be dragged from. On `lifted`, tell the ghost what it carries. A drag is no `tapped`.
MouseArea {
    id: root

    required property DragGhost ghost
    property bool carries: true
    property bool carrying: false
    property point start

    signal lifted
    signal tapped(int button, int modifiers)

    preventStealing: carries
    onPressed: mouse => {
        start = Qt.point(mouse.x, mouse.y);
        carrying = false;
    }
    onPositionChanged: mouse => {
        if (!carrying && carries && (pressedButtons & Qt.LeftButton) && Math.hypot(mouse.x - start.x, mouse.y - start.y) > 8) {
            carrying = true;
            lifted();
        }
        if (carrying && pressed) {
            ghost.carryTo(mapToItem(null, mouse.x, mouse.y));
        }
    }
    onReleased: ghost.release(carrying)
    onCanceled: ghost.release(false)
    onClicked: mouse => carrying || tapped(mouse.button, mouse.modifiers)
}

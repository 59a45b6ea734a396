import QtQuick
import Throng

// What follows the pointer while something is carried. A DropArea with the key "clip", "parameter" or
// "behaviour" takes it, and reads `items`.
Card {
    id: root

    property var items: []
    property string label
    property string kind

    function lift(what: string, ids: var, name: string): void {
        kind = what;
        items = ids;
        label = ids.length > 1 ? qsTr("%1 clips").arg(ids.length) : name;
    }
    function carryTo(scenePoint: point): void {
        x = scenePoint.x - Drag.hotSpot.x;
        y = scenePoint.y - Drag.hotSpot.y;
        Drag.active = items.length > 0;
    }
    function release(drops: bool): void {
        if (drops) {
            Drag.drop();
        }
        Drag.active = false;
        items = [];
    }

    width: words.implicitWidth + 2 * Theme.gapLarge
    height: 28
    visible: Drag.active
    border.color: Drag.target ? Theme.accent : Theme.border
    Drag.keys: [kind]
    Drag.hotSpot: Qt.point(-10, -10)

    Label {
        id: words
        anchors.centerIn: parent
        text: root.label
    }
}

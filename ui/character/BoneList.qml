pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The skeleton's bones as a tree. A row can be dragged out; places are in this item's coordinates.
ListView {
    id: root

    required property BodyMap map
    readonly property int selectedRow: map.jointRow

    signal dragged(string name, point place)
    signal dropped(int joint)
    signal dragEnded

    function selectRow(row: int): void {
        const bone = itemAtIndex(Math.max(row, 0)) as BoneRow;
        if (bone !== null) {
            map.selectJoint(bone.joint);
        }
    }

    model: map.bones
    cacheBuffer: 0 // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: true
    keyNavigationEnabled: false
    T.ScrollBar.vertical: ScrollBar {}
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Bones")
    Keys.onUpPressed: selectRow(selectedRow - 1)
    Keys.onDownPressed: selectRow(selectedRow + 1)
    onSelectedRowChanged: if (selectedRow >= 0) {
        positionViewAtIndex(selectedRow, ListView.Contain);
    }

    component BoneRow: MouseArea {
        required property int joint
        required property string name
        required property int depth
        required property string plays
    }

    delegate: BoneRow {
        id: row

        objectName: "bone " + name
        width: root.width
        height: Theme.controlHeight - 2
        hoverEnabled: true
        preventStealing: true
        cursorShape: !root.map.correctable ? Qt.ArrowCursor : pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        Accessible.role: Accessible.ListItem
        Accessible.name: name
        onPressed: {
            root.forceActiveFocus();
            root.map.selectJoint(joint);
        }
        onPositionChanged: mouse => {
            if (pressed && root.map.correctable) {
                root.dragged(name, mapToItem(root, mouse.x, mouse.y));
            }
        }
        onReleased: {
            root.dropped(joint);
            root.dragEnded();
        }
        onCanceled: root.dragEnded()

        Rectangle {
            anchors.fill: parent
            radius: Theme.radius
            color: root.map.joint === row.joint ? Theme.accentSoft : row.containsMouse ? Theme.hover : "transparent"
        }
        Label {
            id: title
            // Deep bones, such as fingers, are indented ever less, so that their names still fit.
            x: Theme.gapSmall + 0.4 * root.width * row.depth / (row.depth + 12)
            width: Math.min(implicitWidth, parent.width - x - Theme.gap)
            height: parent.height
            text: row.name
            elide: Text.ElideLeft
            muted: row.plays === ""
        }
        Label {
            anchors.right: parent.right
            anchors.rightMargin: Theme.gap + 2
            height: parent.height
            visible: x > title.x + title.width + Theme.gap
            text: row.plays
            color: Theme.good
            font.pixelSize: Theme.fontSmall
        }
    }

    Label {
        anchors.centerIn: parent
        visible: root.count === 0
        text: qsTr("No bone matches")
        muted: true
    }
}

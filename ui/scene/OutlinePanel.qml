pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The scene's items, by kind.
Panel {
    id: root

    required property SceneEditor editor
    required property PanelLayout layout

    title: qsTr("Scene")

    tools: IconButton {
        text: root.layout.outlineShown ? qsTr("Fold the scene's outline") : qsTr("Unfold the scene's outline")
        iconName: root.layout.outlineShown ? "chevron-down" : "chevron-right"
        onClicked: root.layout.outlineShown = !root.layout.outlineShown
    }

    SceneOutline {
        id: outline

        readonly property int shownRow: currentRow

        studio: root.editor.studio
        editor: root.editor
        onShownRowChanged: list.positionViewAtIndex(shownRow, ListView.Contain)
    }
    ListView {
        id: list
        objectName: "sceneOutline"
        anchors.fill: parent
        visible: root.layout.outlineShown
        clip: true
        cacheBuffer: 0
        activeFocusOnTab: true
        keyNavigationEnabled: false
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        model: outline.rows
        Accessible.role: Accessible.List
        Accessible.name: qsTr("The scene's items")
        T.ScrollBar.vertical: ScrollBar {}
        Keys.onUpPressed: outline.step(-1)
        Keys.onDownPressed: outline.step(1)
        Keys.onReturnPressed: root.editor.reveal(root.editor.selected)

        delegate: MouseArea {
            id: line

            required property int index
            required property int item
            required property string title
            required property string detail
            required property string iconName
            required property color tint
            required property string type
            required property bool selected

            function pick(modifiers: int): void {
                list.forceActiveFocus();
                if (item === 0) {
                    outline.toggleGroup(type);
                } else {
                    root.editor.selectItem(item, modifiers);
                }
            }

            width: list.width
            height: 22
            hoverEnabled: true
            Accessible.role: Accessible.ListItem
            Accessible.name: item === 0 ? qsTr("%1 of the scene").arg(title) : title
            Accessible.selected: selected
            Accessible.onPressAction: pick(Qt.NoModifier)
            onClicked: mouse => pick(mouse.modifiers)
            onDoubleClicked: item === 0 ? pick(Qt.NoModifier) : root.editor.reveal(item)

            Rectangle {
                x: Theme.gapSmall
                width: line.width - 2 * x
                height: line.height
                radius: Theme.radius
                color: line.selected ? Theme.accentSoft : line.containsMouse ? Theme.hover : "transparent"
            }
            Icon {
                id: sign
                x: line.item === 0 || line.index === 0 ? Theme.gap : 26
                anchors.verticalCenter: parent.verticalCenter
                name: line.iconName
                color: line.item === 0 ? Theme.textMuted : line.tint
            }
            Label {
                x: sign.x + 22
                width: count.x - x - Theme.gapSmall
                height: line.height
                text: line.title
            }
            Label {
                id: count
                x: line.width - width - 16
                width: Math.min(implicitWidth, 72)
                height: line.height
                text: line.detail
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The canvas, with what floats over it.
Item {
    id: root

    required property GraphEditor editor
    required property BehaviourCommands behaviours
    readonly property GraphCommands commands: GraphCommands {
        editor: root.editor
        canvas: canvas
    }

    signal renameRequested

    // The window's own shortcuts that mean something else while the canvas has the focus.
    function actionFor(key: int, modifiers: int): T.Action {
        if (modifiers & Qt.ControlModifier) {
            return key === Qt.Key_A && !(modifiers & Qt.ShiftModifier) ? commands.selectAll : key === Qt.Key_Equal || key === Qt.Key_Plus ? commands.zoomIn : key === Qt.Key_Minus ? commands.zoomOut : null;
        }
        return key === Qt.Key_Home ? commands.frameAll : key === Qt.Key_Backspace ? commands.remove : null;
    }

    clip: true

    Connections {
        target: root.editor
        function onTold(message: string): void {
            remark.told = message;
            forget.restart();
        }
    }
    Timer {
        id: forget
        interval: 6000
        onTriggered: remark.told = ""
    }

    GraphCanvas {
        id: canvas
        objectName: "graphCanvas"
        anchors.fill: parent
        editor: root.editor
        theme: ({
                "field": Theme.field,
                "raised": Theme.raised,
                "control": Theme.control,
                "border": Theme.border,
                "text": Theme.text,
                "textMuted": Theme.textMuted,
                "textDisabled": Theme.textDisabled,
                "accent": Theme.accent,
                "good": Theme.good,
                "warning": Theme.warning,
                "error": Theme.error,
                "nodeCategories": Theme.nodeCategories,
                "dataTypes": Theme.dataTypes
            })
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Graph canvas")
        Keys.onShortcutOverride: event => event.accepted = root.actionFor(event.key, event.modifiers) !== null || (event.key === Qt.Key_Escape && canvas.cancelDrag())
        Keys.onPressed: event => {
            const action = root.actionFor(event.key, event.modifiers);
            event.accepted = action !== null;
            if (action) {
                action.trigger();
            }
        }
        // A transition's timeline takes room from the canvas, and must not hide its arrow.
        onHeightChanged: if (root.editor.subjectKind === GraphEditor.TransitionSubject) {
            root.editor.lookWanted(root.editor.subject);
        }
        onPaletteRequested: point => root.commands.live && nodePalette.openAt(point, canvas.toScene(point))
        onMenuRequested: point => menu.popup(point.x, point.y)
        onRenameRequested: root.renameRequested()
        onActiveFocusChanged: activeFocus || cancelDrag()

        Item {
            x: canvas.helpArea.x
            y: canvas.helpArea.y
            width: canvas.helpArea.width
            height: canvas.helpArea.height

            Tip {
                text: canvas.help
                shown: true
            }
        }
        Repeater {
            model: canvas.spots

            Item {
                required property int item
                required property string name
                required property rect area
                required property bool selected

                x: area.x
                y: area.y
                width: area.width
                height: area.height
                Accessible.role: Accessible.ListItem
                Accessible.name: name
                Accessible.selected: selected
                Accessible.onPressAction: root.editor.selectItem(item)
            }
        }
    }
    DropArea {
        anchors.fill: parent
        keys: ["clip", "parameter", "behaviour"]
        onPositionChanged: drag => canvas.hoverAt(Qt.point(drag.x, drag.y))
        onExited: canvas.hoverAt(Qt.point(-1, -1))
        onDropped: drop => {
            const ghost = drop.source as DragGhost;
            if (ghost.kind === "behaviour") {
                root.behaviours.shelf.insert(ghost.items[0], canvas.toScene(Qt.point(drop.x - 60, drop.y - 12)));
            } else {
                canvas.dropAt(ghost.items, Qt.point(drop.x, drop.y));
            }
        }
    }
    Label {
        x: 2 * Theme.gapLarge
        y: root.height - height - 64
        width: root.width - 2 * x
        visible: root.editor.bare
        text: !root.editor.inBehaviours ? qsTr("Drag clips here from the library, or right-click to add a node.") : root.editor.openTree !== 0 ? qsTr("Drag down from the dot under the root to add the first step.") : qsTr("Press New to build a behaviour, or drag one here from the library.")
        muted: true
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    Card {
        id: remark

        property string told

        x: Theme.gap
        y: Theme.gap
        width: words.width + 2 * Theme.gapLarge
        height: words.height + 2 * Theme.gap
        visible: words.text !== ""

        Label {
            id: words
            objectName: "graphRemark"
            x: Theme.gapLarge
            y: Theme.gap
            width: Math.min(implicitWidth, root.width - 40)
            text: canvas.hint || remark.told
            wrapMode: Text.Wrap
            maximumLineCount: 6
        }
    }

    NodePalette {
        id: nodePalette
        editor: root.editor
    }
    Menu {
        id: menu

        MenuItem {
            action: root.commands.open
        }
        MenuItem {
            action: root.editor.inBehaviours ? root.behaviours.toggleBreakpoint : root.commands.makeDefault
        }
        MenuItem {
            action: root.commands.addComment
        }
        MenuItem {
            action: root.commands.link
        }
        MenuSeparator {}
        MenuItem {
            action: root.commands.cut
        }
        MenuItem {
            action: root.commands.copy
        }
        MenuItem {
            action: root.commands.duplicate
        }
        MenuItem {
            action: root.commands.remove
        }
        MenuSeparator {}
        T.Action {
            text: qsTr("Help on this node")
            onTriggered: root.editor.helpRequested()
        }
    }
}

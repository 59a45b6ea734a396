pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The scene's tools and actions, for its tool bar, its timeline and its menu.
QtObject {
    id: root

    required property Models models
    required property CrowdView view
    readonly property SceneEditor editor: models.scene
    // Single letters belong to the clip editor while it is open, and to the driver while it drives.
    readonly property bool hasKeys: view.visible && !models.clipOpen && !models.driver.driving
    readonly property bool keyable: cues.currentLane > 0

    readonly property ScenePlacer placer: ScenePlacer {
        studio: root.models.studio
        view: root.view
        editor: root.editor
    }
    readonly property SceneOverlays overlays: SceneOverlays {
        studio: root.models.studio
        view: root.view
    }
    readonly property SceneCues cues: SceneCues {
        studio: root.models.studio
        editor: root.editor
    }
    readonly property PhysicsCommands physics: PhysicsCommands {
        models: root.models
        view: root.view
        hasKeys: root.hasKeys
    }

    component ToolAction: T.Action {
        property string key

        shortcut: root.hasKeys ? key : ""
    }
    component GizmoAction: ToolAction {
        required property int gizmo

        checked: !root.view.toolInHand && root.editor.gizmo === gizmo
        onTriggered: {
            root.view.putToolDown();
            root.editor.gizmo = gizmo;
        }
    }
    component PlaceAction: ToolAction {
        required property int tool

        checked: root.placer.tool === tool
        onTriggered: {
            root.models.layout.crowdBesideEditor = true;
            root.placer.tool = checked ? ScenePlacer.NoTool : tool;
        }
    }

    readonly property list<T.Action> gizmos: [
        GizmoAction {
            gizmo: SceneEditor.Everything
            text: qsTr("Select")
            icon.name: "select"
            key: "Q"
        },
        GizmoAction {
            gizmo: SceneEditor.Move
            text: qsTr("Move")
            icon.name: "move"
            key: "W"
        },
        GizmoAction {
            gizmo: SceneEditor.Turn
            text: qsTr("Turn")
            icon.name: "turn"
            key: "E"
        },
        GizmoAction {
            gizmo: SceneEditor.Resize
            text: qsTr("Resize")
            icon.name: "resize"
            key: "R"
        }
    ]
    readonly property list<T.Action> tools: [
        PlaceAction {
            tool: ScenePlacer.AgentTool
            text: qsTr("Place an agent")
            icon.name: "person"
            key: "A"
        },
        PlaceAction {
            tool: ScenePlacer.PaintTool
            text: qsTr("Paint agents")
            icon.name: "brush"
            key: "B"
        },
        PlaceAction {
            tool: ScenePlacer.CrowdTool
            text: qsTr("Populate an area")
            icon.name: "crowd"
            key: "G"
        },
        PlaceAction {
            tool: ScenePlacer.PathTool
            text: qsTr("Draw a path")
            icon.name: "path"
            key: "P"
        },
        PlaceAction {
            tool: ScenePlacer.PropTool
            text: qsTr("Place an obstacle or furniture")
            icon.name: "prop"
            key: "O"
        },
        PlaceAction {
            tool: ScenePlacer.WallTool
            text: qsTr("Draw a wall")
            icon.name: "wall"
            key: "L"
        },
        PlaceAction {
            tool: ScenePlacer.PointTool
            text: qsTr("Place an interest point")
            icon.name: "pin"
            key: "I"
        },
        PlaceAction {
            tool: ScenePlacer.ChatTool
            text: qsTr("Place a chat spot")
            icon.name: "chat"
            key: "T"
        },
        PlaceAction {
            tool: ScenePlacer.AreaTool
            text: qsTr("Draw a smart area")
            icon.name: "area"
            key: "S"
        },
        PlaceAction {
            tool: ScenePlacer.EntranceTool
            text: qsTr("Draw an entrance")
            icon.name: "entrance"
            key: "N"
        },
        PlaceAction {
            tool: ScenePlacer.ExitTool
            text: qsTr("Draw an exit")
            icon.name: "exit"
            key: "X"
        }
    ]

    readonly property T.Action duplicate: T.Action {
        readonly property string key: "Ctrl+D"

        text: qsTr("Duplicate in the scene")
        icon.name: "duplicate"
        shortcut: enabled ? key : ""
        enabled: root.editor.hasItems
        onTriggered: root.editor.duplicate()
    }
    readonly property T.Action remove: T.Action {
        text: root.editor.pickedName === "" ? qsTr("Delete from the scene") : qsTr("Delete %1").arg(root.editor.pickedName)
        icon.name: "trash"
        enabled: root.editor.hasItems
        onTriggered: root.editor.remove()
    }
    readonly property T.Action saveCamera: T.Action {
        readonly property string key: "C"

        text: qsTr("Save this view as a camera")
        icon.name: "snapshot"
        shortcut: root.hasKeys ? key : ""
        onTriggered: root.editor.saveCamera()
    }
    readonly property T.Action addCue: T.Action {
        text: qsTr("Add a cue now")
        icon.name: "flag"
        onTriggered: root.cues.add(0, root.cues.time)
    }
    readonly property T.Action addKey: T.Action {
        readonly property string key: "K"

        text: qsTr("Key the selected prop now")
        shortcut: root.hasKeys ? key : ""
        enabled: root.keyable
        onTriggered: root.cues.add(root.editor.selected, root.cues.time)
    }
}

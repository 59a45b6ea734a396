import QtQuick
import QtQuick.Layouts
import Throng

// How to use the tool that is in hand, and its settings.
ViewOverlay {
    id: root

    required property SceneCommands commands
    property real room: 400
    readonly property ScenePlacer placer: commands.placer
    readonly property bool paints: placer.tool === ScenePlacer.PaintTool

    function hintFor(tool: int): string {
        switch (tool) {
        case ScenePlacer.AgentTool:
        case ScenePlacer.PropTool:
            return qsTr("Click to place it, or drag to set where it faces.");
        case ScenePlacer.PaintTool:
            return qsTr("Drag over the ground. Hold Shift to erase.");
        case ScenePlacer.CrowdTool:
            return qsTr("Drag from corner to corner.");
        case ScenePlacer.PathTool:
            return qsTr("Click each point. Double-click the last, or click the first to close it.");
        case ScenePlacer.WallTool:
            return qsTr("Drag from end to end. Hold Ctrl to snap.");
        case ScenePlacer.PointTool:
            return qsTr("Click to place it, then give it a type in the inspector.");
        case ScenePlacer.ChatTool:
            return qsTr("Click where three people should stand and talk.");
        case ScenePlacer.AreaTool:
            return qsTr("Drag from corner to corner, then choose what it sets in the inspector.");
        case ScenePlacer.EntranceTool:
        case ScenePlacer.ExitTool:
            return qsTr("Click, or drag from corner to corner.");
        }
        return "";
    }

    objectName: "toolOptions"
    solid: true
    visible: placer.tool !== ScenePlacer.NoTool
    padding: Theme.gapSmall

    Flow {
        width: Math.min(root.room - 2 * root.padding, words.implicitWidth + settings.implicitWidth + spacing + 1)
        spacing: Theme.gapSmall

        Label {
            id: words
            width: Math.min(implicitWidth, parent.width)
            height: Theme.controlHeight
            leftPadding: Theme.gapSmall
            rightPadding: Theme.gapSmall
            text: root.hintFor(root.placer.tool)
        }
        RowLayout {
            id: settings
            spacing: Theme.gapSmall

            ComboBox {
                implicitWidth: 96
                visible: root.placer.tool === ScenePlacer.PropTool
                label: qsTr("Shape to place")
                model: root.placer.shapes
                value: root.placer.shape
                onActivated: index => root.placer.shape = index
            }
            Label {
                visible: root.paints
                text: qsTr("Brush, m")
                muted: true
            }
            NumberField {
                implicitWidth: 44
                visible: root.paints
                label: qsTr("Radius of the brush, m")
                from: 0.5
                to: 30
                decimals: 1
                value: root.placer.brushRadius
                onEdited: value => root.placer.brushRadius = value
            }
            Label {
                visible: density.visible
                text: qsTr("Per 100 m²")
                muted: true
            }
            NumberField {
                id: density
                implicitWidth: 44
                visible: root.paints || root.placer.tool === ScenePlacer.CrowdTool
                label: qsTr("Agents for each 100 square metres")
                from: 1
                to: 300
                decimals: 0
                value: root.placer.density
                onEdited: value => root.placer.density = value
            }
            Button {
                text: qsTr("Done")
                tip: qsTr("Put the tool down (Esc)")
                onClicked: root.placer.tool = ScenePlacer.NoTool
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The tools, down the side of the crowd's view. In a low view they take more columns.
ViewOverlay {
    id: root

    required property SceneCommands commands
    property real room: 400
    readonly property int count: commands.gizmos.length + commands.tools.length + 5
    readonly property int pitch: Theme.controlHeight + 2

    objectName: "sceneToolbar"
    solid: true

    component Tool: IconButton {
        id: tool

        focusPolicy: Qt.TabFocus
        tip: action && action.shortcut ? qsTr("%1 (%2)").arg(text).arg(action.shortcut) : text
    }

    Grid {
        columns: Math.ceil(root.count / Math.max(Math.floor((root.room - 4) / root.pitch), 1))
        spacing: 2

        Repeater {
            model: root.commands.gizmos.length + root.commands.tools.length

            Tool {
                required property int index
                readonly property int gizmos: root.commands.gizmos.length

                action: (index < gizmos ? root.commands.gizmos[index] : root.commands.tools[index - gizmos]) as T.Action
            }
        }
        Tool {
            action: root.commands.physics.join
        }
        Tool {
            action: root.commands.physics.push
        }
        Tool {
            action: root.commands.saveCamera
        }
        Tool {
            action: root.commands.duplicate
        }
        Tool {
            action: root.commands.remove
        }
    }
}

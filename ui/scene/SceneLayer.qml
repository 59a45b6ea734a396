pragma ComponentBehavior: Bound
import QtQuick
import Throng

// What lies over the crowd's view for editing the scene.
Item {
    id: root

    required property SceneCommands commands
    readonly property Models models: commands.models

    DropArea {
        anchors.fill: parent
        keys: ["prop"]
        onDropped: drop => root.commands.editor.dropModel((drop.source as DragGhost).items[0], Qt.point(drop.x, drop.y))
    }
    SceneToolbar {
        id: toolbar
        anchors.left: parent.left
        anchors.top: parent.top
        visible: !root.models.driver.driving
        room: root.height - 2 * Theme.gap
        commands: root.commands
    }
    ToolOptions {
        anchors.left: toolbar.right
        anchors.top: parent.top
        room: root.width - x - 44
        commands: root.commands
    }
    PhysicsOptions {
        anchors.left: toolbar.right
        anchors.top: parent.top
        room: root.width - x - 44
        commands: root.commands.physics
    }
    ViewOverlay {
        objectName: "densityLegend"
        anchors.left: toolbar.right
        anchors.bottom: parent.bottom
        padding: Theme.gap
        visible: root.commands.overlays.density

        Row {
            spacing: Theme.gap

            Label {
                text: qsTr("Agents per m²")
                font.pixelSize: Theme.fontSmall
            }
            Repeater {
                model: root.commands.overlays.densityColors

                Label {
                    id: step

                    required property int index
                    required property color modelData

                    leftPadding: 14
                    text: Math.pow(2, index - 1)
                    font.pixelSize: Theme.fontSmall

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: 10
                        height: 10
                        radius: 5
                        color: step.modelData
                    }
                }
            }
        }
    }
    TemplateOffer {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        visible: files.offersTemplates && root.width > width + 96
        files: root.models.files
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The scene's cues and its props' keys, with the running time.
Rectangle {
    id: root

    required property SceneCommands commands
    readonly property SceneCues cues: commands.cues
    readonly property int currentLane: cues.currentLane
    readonly property int laneHeight: axis.laneHeight

    function showLane(lane: int): void {
        lanes.contentY = Math.max(Math.min(lanes.contentY, lane * laneHeight), (lane + 1) * laneHeight - Math.min(cues.lanes.count, 4) * laneHeight, 0);
    }

    objectName: "sceneTimeline"
    implicitHeight: ruler.height + Math.min(cues.lanes.count, 4) * laneHeight + Theme.gapSmall
    radius: Theme.radius
    color: Theme.panel
    clip: true
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("The scene's timeline")
    onCurrentLaneChanged: showLane(currentLane)

    SceneAxis {
        id: axis
        cues: root.cues
        width: root.width
    }
    Item {
        id: ruler
        width: root.width
        height: 26

        Label {
            objectName: "sceneTime"
            x: Theme.gapLarge
            height: ruler.height
            text: qsTr("%1 s").arg(root.cues.time.toFixed(1))
            heading: true
        }
        Row {
            x: axis.trackX - width - Theme.gapLarge
            y: 1

            IconButton {
                text: qsTr("Show more time")
                iconName: "zoom-out"
                onClicked: axis.chosenSpan = Math.min(axis.span * 2, 86400)
            }
            IconButton {
                text: qsTr("Show less time")
                iconName: "zoom-in"
                onClicked: axis.chosenSpan = Math.max(axis.span / 2, 5)
            }
        }
        Repeater {
            model: Math.floor(axis.span / axis.step) + 1

            Rectangle {
                id: tick

                required property int index

                x: Math.round(axis.xOf(index * axis.step))
                y: ruler.height - height
                width: 1
                height: 8
                color: Theme.textDisabled

                Label {
                    x: -Math.round(width / 2)
                    y: -15
                    text: tick.index * axis.step
                    muted: true
                    font.pixelSize: Theme.fontSmall
                }
            }
        }
    }
    Flickable {
        id: lanes
        y: ruler.height
        width: root.width
        height: root.height - y - Theme.gapSmall
        contentHeight: root.cues.lanes.count * root.laneHeight
        clip: true
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}

        Repeater {
            model: root.cues.lanes

            Item {
                id: lane

                required property int index
                required property int prop
                required property string title

                y: index * root.laneHeight
                width: root.width
                height: root.laneHeight
                enabled: prop >= 0

                Label {
                    x: Theme.gapLarge
                    width: (adder.visible ? adder.x : axis.trackX) - x
                    height: lane.height
                    text: lane.title
                    muted: lane.index !== root.cues.currentLane
                }
                IconButton {
                    id: adder
                    x: axis.trackX - width - Theme.gapLarge
                    text: lane.prop === 0 ? qsTr("Add a cue at the running time") : qsTr("Key %1 at the running time").arg(lane.title)
                    visible: lane.enabled
                    iconName: "plus"
                    onClicked: root.cues.add(lane.prop, root.cues.time)
                }
                Rectangle {
                    x: axis.trackX
                    y: 1
                    width: axis.trackWidth
                    height: lane.height - 2
                    radius: Theme.radius
                    color: Theme.field
                    Accessible.role: Accessible.Canvas
                    Accessible.name: qsTr("Lane of %1").arg(lane.title)

                    Label {
                        anchors.right: parent.right
                        anchors.rightMargin: Theme.gap
                        height: parent.height
                        visible: laneArea.containsMouse
                        text: lane.prop === 0 ? qsTr("Double-click to add a cue") : qsTr("Double-click to add a key")
                        color: Theme.textDisabled
                        font.pixelSize: Theme.fontSmall
                    }
                    MouseArea {
                        id: laneArea
                        anchors.fill: parent
                        hoverEnabled: true
                        onClicked: root.commands.editor.selectItem(lane.prop, Qt.NoModifier)
                        onDoubleClicked: mouse => root.cues.add(lane.prop, axis.timeAt(axis.trackX + mouse.x))
                    }
                }
            }
        }
        Repeater {
            model: root.cues.marks

            SceneMark {
                timeline: axis
                onMenuRequested: markMenu.popup()
            }
        }
    }
    Rectangle {
        x: Math.round(axis.xOf(root.cues.repeatTime))
        y: ruler.height
        width: 2
        height: lanes.height
        visible: root.cues.repeatTime > 0 && root.cues.repeatTime <= axis.span
        color: Theme.textDisabled
    }
    Rectangle {
        x: Math.round(axis.xOf(root.cues.time))
        y: ruler.height - 8
        width: 1
        height: lanes.height + 8
        visible: root.cues.time <= axis.span
        color: Theme.text
    }
    Menu {
        id: markMenu
        implicitWidth: 200

        MenuItem {
            action: root.commands.remove
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Throng

// The state that is left, the blend, and the state that is entered. A drag on the background scrubs.
Item {
    id: root

    required property TransitionModel transition
    readonly property real neededSpan: Math.max(transition.fromLength, transition.start + transition.duration + 1.5)
    // The scale holds still under a drag.
    property real heldSpan: 0
    readonly property real span: heldSpan > 0 ? heldSpan : neededSpan
    readonly property real perSecond: Math.max(width, 1) / span
    readonly property real laneHeight: Math.min(28, Math.floor(paper.height / 3.4))

    // Sends `dragged` with its value, in seconds, as the pointer has changed it.
    component Grip: MouseArea {
        id: grip

        required property real seconds
        property string tip
        property int sense: 1
        property real pressedX
        property real pressedSeconds

        signal dragged(real seconds)

        hoverEnabled: true
        preventStealing: true
        cursorShape: Qt.OpenHandCursor
        Accessible.role: Accessible.Grip
        onPressed: mouse => {
            root.heldSpan = root.span;
            pressedX = mapToItem(root, mouse.x, 0).x;
            pressedSeconds = seconds;
        }
        onPositionChanged: mouse => {
            if (pressed) {
                dragged(pressedSeconds + sense * (mapToItem(root, mouse.x, 0).x - pressedX) / root.perSecond);
            }
        }
        onPressedChanged: if (!pressed) {
            root.heldSpan = 0;
            root.transition.studio.endGesture();
        }

        Tip {
            text: grip.tip
            shown: grip.containsMouse && !grip.pressed
        }
    }

    objectName: "transitionLanes"

    Rectangle {
        id: paper
        anchors.fill: parent
        anchors.bottomMargin: 16
        radius: Theme.radius
        color: Theme.field
    }
    PlotGrid {
        anchors.fill: paper
        high: root.span
        suffix: qsTr(" s")
    }
    MouseArea {
        anchors.fill: parent
        preventStealing: true
        onPressed: mouse => {
            root.transition.player.playing = false;
            root.transition.player.seek(mouse.x / root.perSecond);
        }
        onPositionChanged: mouse => root.transition.player.seek(mouse.x / root.perSecond)
    }
    Item {
        anchors.fill: paper
        clip: true

        StateBar {
            y: Theme.gapSmall
            width: root.transition.fromLoops ? root.width : lap
            height: root.laneHeight
            name: root.transition.fromName
            tint: Theme.series[0]
            lap: root.transition.fromLength * root.perSecond
            playsTo: blend.x + (root.transition.inertialises ? 0 : blend.width)
        }
        StateBar {
            id: entered
            x: (root.transition.start - root.transition.offset) * root.perSecond
            y: paper.height - height - Theme.gapSmall
            width: root.transition.toLoops ? root.width - x : lap
            height: root.laneHeight
            name: root.transition.toName
            tint: Theme.series[2]
            lap: root.transition.toLength * root.perSecond
            playsFrom: blend.x - x
            playsTo: width

            Grip {
                anchors.fill: parent
                seconds: root.transition.offset
                sense: -1
                tip: qsTr("Drag left to start further into this state.")
                Accessible.name: qsTr("Offset handle")
                onDragged: seconds => root.transition.setOffset(seconds)
            }
        }
        Item {
            id: blend
            x: root.transition.start * root.perSecond
            y: root.laneHeight + Theme.gapSmall
            width: root.transition.duration * root.perSecond
            height: entered.y - y

            Rectangle {
                anchors.fill: parent
                color: Theme.series[0]
                opacity: root.transition.inertialises ? 0.1 : 0.3
            }
            Ink {
                anchors.fill: parent
                shapes: root.transition.curve
                lineColor: entered.tint
                fillColor: Qt.rgba(entered.tint.r, entered.tint.g, entered.tint.b, 0.6)
            }
            Grip {
                x: -Theme.gap
                width: blend.width + Theme.gap
                height: blend.height
                seconds: root.transition.start
                tip: root.transition.hasExitTime ? qsTr("Drag to change the exit time.") : qsTr("It starts when its conditions hold. Drag to preview another moment.")
                Accessible.name: qsTr("Exit time handle")
                onDragged: seconds => root.transition.setStart(seconds)

                Rectangle {
                    x: Theme.gap - 1
                    y: -root.laneHeight
                    width: 2
                    height: blend.height + 2 * root.laneHeight
                    color: root.transition.hasExitTime ? Theme.text : Theme.textDisabled
                }
            }
            Grip {
                id: end
                x: blend.width - 2
                width: 12
                height: blend.height
                seconds: root.transition.duration
                cursorShape: Qt.SizeHorCursor
                tip: qsTr("Drag to change the duration.")
                Accessible.name: qsTr("Duration handle")
                onDragged: seconds => root.transition.setDuration(seconds)

                Rectangle {
                    x: 1
                    width: 4
                    height: end.height
                    radius: 2
                    color: end.containsMouse || end.pressed ? Theme.accent : Theme.text
                }
            }
        }
        Rectangle {
            x: Math.round(root.transition.player.time * root.perSecond)
            width: 1
            height: paper.height
            color: Theme.error
        }
    }
}

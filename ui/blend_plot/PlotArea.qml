pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The plane, with its samples, simplices, gaps, agents and cursor.
Item {
    id: root

    required property BlendPlotModel plot
    required property HeatMap heat
    readonly property PlotScale plotScale: PlotScale {
        plot: root.plot
        paper: paper
        range: root.plot.range
        size: Qt.size(paper.width, paper.height)
    }
    readonly property bool flat: plot.up < 0

    function unitOf(axis: int): string {
        return plot.axisUnits[axis] || "";
    }
    function titleOf(axis: int): string {
        const name = plot.axisNames[axis] || "";
        const unit = unitOf(axis);
        return unit === "" ? name : unit.startsWith("°") ? qsTr("%1 to the left, %2").arg(name).arg(unit) : name + ", " + unit;
    }

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Blend space plot")
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Delete || event.key >= Qt.Key_Left && event.key <= Qt.Key_Down
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_PageDown || event.key === Qt.Key_PageUp;
        if (event.accepted) {
            plot.stepSample(event.key === Qt.Key_PageDown ? 1 : -1);
        }
    }
    Keys.onMenuPressed: menu.popup(root, width / 2, height / 2)
    Keys.onReturnPressed: plot.openPickedClip()
    Keys.onDeletePressed: plot.removePicked()
    Keys.onLeftPressed: plot.moveCursor(Qt.point(plot.cursor.x - plot.range.width / 50, plot.cursor.y))
    Keys.onRightPressed: plot.moveCursor(Qt.point(plot.cursor.x + plot.range.width / 50, plot.cursor.y))
    Keys.onUpPressed: plot.moveCursor(Qt.point(plot.cursor.x, plot.cursor.y + plot.range.height / 50))
    Keys.onDownPressed: plot.moveCursor(Qt.point(plot.cursor.x, plot.cursor.y - plot.range.height / 50))
    activeFocusOnTab: true

    Label {
        x: Math.round(height / 2 - width / 2)
        y: Math.round(paper.y + (paper.height - height) / 2)
        visible: root.plot.ready
        rotation: -90
        text: root.titleOf(root.plot.up)
        muted: true
        font.pixelSize: Theme.fontSmall
    }
    Label {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: paper.horizontalCenter
        visible: root.plot.ready
        text: root.titleOf(root.plot.across)
        muted: true
        font.pixelSize: Theme.fontSmall
    }
    Rectangle {
        id: paper
        objectName: "plotPaper"
        anchors.fill: parent
        anchors.leftMargin: root.flat ? 0 : 46
        anchors.topMargin: Theme.gapSmall
        anchors.bottomMargin: root.plot.ready ? 32 : 0
        color: Theme.field
        radius: Theme.radius
        border.color: Theme.accent
        border.width: drop.containsDrag ? 1 : 0

        Picture {
            objectName: "heatPicture"
            x: root.plotScale.xOf(root.heat.range.left)
            y: root.flat ? 0 : root.plotScale.yOf(root.heat.range.bottom)
            width: root.plotScale.xOf(root.heat.range.right) - x
            height: root.flat ? paper.height : root.plotScale.yOf(root.heat.range.top) - y
            visible: root.heat.measure !== HeatMap.NoMeasure
            image: root.heat.image
        }
        PlotGrid {
            anchors.fill: parent
            visible: root.plot.ready
            low: root.plot.range.left
            high: root.plot.range.right
            inDegrees: root.unitOf(root.plot.across).startsWith("°")
        }
        PlotGrid {
            anchors.fill: parent
            visible: root.plot.ready && !root.flat
            upright: true
            low: root.plot.range.top
            high: root.plot.range.bottom
            inDegrees: root.unitOf(root.plot.up).startsWith("°")
        }
        Ink {
            anchors.fill: parent
            shapes: root.plot.simplices
            range: root.plot.range
            lineColor: Qt.rgba(Theme.accent.r, Theme.accent.g, Theme.accent.b, 0.45)
            fillColor: root.heat.measure === HeatMap.NoMeasure ? Theme.accentSoft : "transparent"
        }
        Ink {
            anchors.fill: parent
            visible: root.plot.agentCount > 0
            shapes: root.plot.agents
            range: root.plot.range
            lineColor: Qt.rgba(Theme.good.r, Theme.good.g, Theme.good.b, 0.6)
        }
        MouseArea {
            anchors.fill: parent
            enabled: root.plot.ready
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            cursorShape: Qt.CrossCursor
            preventStealing: true
            onPressed: mouse => {
                root.forceActiveFocus();
                root.plot.picked = -1;
                if (mouse.button === Qt.RightButton) {
                    menu.popup();
                } else {
                    root.plot.moveCursor(root.plotScale.placeAt(paper, mouse.x, mouse.y));
                }
            }
            onPositionChanged: mouse => {
                if (mouse.buttons & Qt.LeftButton) {
                    root.plot.moveCursor(root.plotScale.placeAt(paper, mouse.x, mouse.y));
                }
            }
        }
        Repeater {
            model: root.plot.gaps

            GapMark {
                plotScale: root.plotScale
            }
        }
        Repeater {
            model: root.plot.samples

            SampleMark {
                plotScale: root.plotScale
                onMenuRequested: menu.popup()
            }
        }
        Item {
            z: 3
            x: Math.round(Math.max(0, Math.min(root.plotScale.xOf(root.plot.cursor.x), paper.width)))
            y: Math.round(Math.max(0, Math.min(root.plotScale.yOf(root.plot.cursor.y), paper.height)))
            visible: root.plot.ready

            Repeater {
                model: 4

                Rectangle {
                    required property int index

                    x: [-11, 3, -1, -1][index]
                    y: [-1, -1, -11, 3][index]
                    width: index < 2 ? 8 : 2
                    height: index < 2 ? 2 : 8
                    color: Theme.text
                }
            }
        }
        Column {
            anchors.centerIn: parent
            width: Math.min(parent.width - 32, 360)
            visible: !root.plot.ready
            spacing: Theme.gap

            Note {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: root.plot.problem || qsTr("Placing the samples…")
            }
            Button {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: root.plot.problem !== "" && root.plot.hasRemovedSamples
                action: restore
            }
        }
        DropArea {
            id: drop
            anchors.fill: parent
            keys: ["clip"]
            onDropped: drag => root.plot.addClips((drag.source as DragGhost).items, root.plotScale.placeAt(paper, drag.x, drag.y))
        }
    }
    Menu {
        id: menu

        T.Action {
            text: qsTr("Open its clip")
            enabled: root.plot.picked >= 0
            onTriggered: root.plot.openPickedClip()
        }
        T.Action {
            text: qsTr("Put back where it was measured")
            enabled: root.plot.picked >= 0
            onTriggered: root.plot.resetPicked()
        }
        T.Action {
            text: qsTr("Remove from the blend space")
            enabled: root.plot.picked >= 0
            onTriggered: root.plot.removePicked()
        }
        MenuSeparator {}
        T.Action {
            id: restore
            text: qsTr("Bring back removed samples")
            enabled: root.plot.hasRemovedSamples
            onTriggered: root.plot.restoreRemoved()
        }
    }
}

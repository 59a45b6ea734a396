import QtQuick
import Throng

// A sample on the plot. Its halo grows with its weight, and a line leads back to where it was measured.
Item {
    id: root

    required property PlotScale plotScale
    required property int index
    required property string name
    required property point place
    required property point home
    required property bool inPlane
    required property bool mirrored
    required property bool moved
    required property bool remarked
    required property real weight
    // A mark outlives a plot that closes, for a moment.
    readonly property BlendPlotModel plot: plotScale ? plotScale.plot : null
    readonly property point at: plotScale ? plotScale.pixelOf(place) : place
    readonly property point homeAt: plotScale ? plotScale.pixelOf(home) : home
    readonly property real room: parent ? parent.width : 0
    readonly property bool picked: plot !== null && plot.picked === index
    readonly property color tint: remarked ? Theme.warning : Theme.accent

    signal menuRequested

    x: at.x
    y: at.y
    z: picked || grip.containsMouse ? 4 : 1
    visible: inPlane || weight > 0 || grip.pressed
    opacity: inPlane ? 1 : 0.45

    Rectangle {
        readonly property real across: root.homeAt.x - root.x
        readonly property real down: root.homeAt.y - root.y

        width: Math.hypot(across, down)
        height: 1
        visible: root.moved
        transformOrigin: Item.Left
        rotation: Math.atan2(down, across) * 180 / Math.PI
        antialiasing: true
        color: Theme.textMuted
    }
    Rectangle {
        anchors.centerIn: parent
        width: 2 * Math.round(6 + 12 * Math.sqrt(root.weight))
        height: width
        radius: width / 2
        visible: root.weight > 0
        color: Theme.accent
        opacity: 0.35
    }
    Rectangle {
        anchors.centerIn: parent
        width: root.picked || grip.containsMouse ? 14 : 10
        height: width
        radius: width / 2
        color: root.mirrored ? Theme.field : root.tint
        border.color: root.picked ? Theme.text : root.tint
        border.width: 2
    }
    Card {
        x: Math.round(Math.max(-root.x, Math.min(-width / 2, root.room - root.x - width)))
        y: root.y > 40 ? -height - 12 : 12
        width: caption.width + Theme.gapLarge
        height: 20
        visible: root.picked || grip.containsMouse

        Label {
            id: caption
            anchors.centerIn: parent
            width: Math.min(implicitWidth, 240)
            text: root.name
            elide: Text.ElideMiddle
            font.pixelSize: Theme.fontSmall
        }
    }
    MouseArea {
        id: grip

        property point pressedAt
        property bool dragging: false

        anchors.centerIn: parent
        width: 14
        height: 14
        hoverEnabled: true
        preventStealing: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: Qt.OpenHandCursor
        Accessible.role: Accessible.Grip
        Accessible.name: qsTr("Sample %1").arg(root.name)
        onPressed: mouse => {
            forceActiveFocus();
            pressedAt = Qt.point(mouse.x, mouse.y);
            root.plot.picked = root.index;
        }
        onPositionChanged: mouse => {
            dragging = (mouse.buttons & Qt.LeftButton) && (dragging || Math.hypot(mouse.x - pressedAt.x, mouse.y - pressedAt.y) >= 4);
            if (dragging) {
                root.plot.dragPicked(root.plotScale.placeAt(grip, mouse.x, mouse.y));
            }
        }
        onReleased: mouse => {
            if (mouse.button === Qt.RightButton) {
                root.menuRequested();
            } else if (!dragging) {
                root.plot.goToSample(root.index);
            }
            dragging = false;
            root.plot.endDrag();
        }
        onCanceled: root.plot.endDrag()
        onDoubleClicked: root.plot.openPickedClip()
    }
}

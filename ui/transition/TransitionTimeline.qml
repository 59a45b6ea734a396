import QtQuick
import QtQuick.Layouts
import Throng

// A transition's two states on a timeline, beside a character that plays the blend.
Item {
    id: root

    required property Studio studio
    required property int linkId
    readonly property TransitionModel transition: TransitionModel {
        studio: root.studio
        linkId: root.linkId
    }
    readonly property MotionPlayer player: transition.player

    objectName: "transitionTimeline"
    implicitHeight: 168

    Rectangle {
        z: 1
        width: root.width
        height: 1
        color: Theme.window
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: preview.width + Theme.gap
        visible: root.transition.ready
        spacing: Theme.gapSmall

        RowLayout {
            spacing: Theme.gap

            IconButton {
                text: root.player.playing ? qsTr("Pause the transition") : qsTr("Play the transition")
                iconName: root.player.playing ? "pause" : "play"
                onClicked: root.player.playing = !root.player.playing
            }
            Label {
                Layout.fillWidth: true
                text: (root.transition.hasExitTime ? qsTr("Exit at %1 s").arg(root.transition.start.toFixed(2)) : qsTr("No exit time")) + " · " + (root.transition.inertialises ? qsTr("inertialised over %1 s") : qsTr("crossfade of %1 s")).arg(root.transition.duration.toFixed(2)) + " · " + qsTr("offset %1 s").arg(root.transition.offset.toFixed(2))
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
        TransitionLanes {
            Layout.fillWidth: true
            Layout.fillHeight: true
            transition: root.transition
        }
    }
    Note {
        anchors.fill: parent
        anchors.margins: Theme.gapLarge
        visible: !root.transition.ready
        horizontalAlignment: Text.AlignHCenter
        text: root.transition.problem || qsTr("Making the preview…")
    }
    PreviewViewport {
        id: preview
        anchors.right: parent.right
        width: Math.round(Math.min(1.2 * root.height, 0.35 * root.width))
        height: root.height
        visible: root.transition.ready
        scene: root.player.scene
    }
}

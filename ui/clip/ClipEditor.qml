pragma ComponentBehavior: Bound
import QtQuick
import Throng

// The open clip as it plays, and beside it, if asked for, the heat map of the blend space.
Item {
    id: root

    required property Models models
    readonly property bool showsHeat: remembered.heatBesideClip && models.clip.blendSpace !== 0

    Preferences {
        id: remembered

        property bool heatBesideClip: false
    }
    PreviewViewport {
        id: preview
        width: root.showsHeat ? Math.round(0.42 * root.width) : root.width
        height: root.height
        scene: root.models.player.scene

        ViewOverlay {
            anchors.left: parent.left
            anchors.top: parent.top
            visible: root.models.clip.blendSpace !== 0

            Button {
                text: qsTr("Heat map")
                tip: qsTr("Show how the feet slide over the whole blend space. It follows your edits of this clip.")
                flat: true
                checked: root.showsHeat
                onClicked: remembered.heatBesideClip = !root.showsHeat
            }
        }
    }
    Repeater {
        model: root.showsHeat ? 1 : 0

        ClipHeat {
            x: preview.width + Theme.gap
            y: Theme.gap
            width: root.width - x - Theme.gap
            height: root.height - 2 * y
            settings: root.models.clip
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// The open style before and after, over its noise.
ColumnLayout {
    id: root

    required property StyleShelf shelf

    objectName: "styleEditor"
    spacing: 0

    StylePreview {
        id: preview
        shelf: root.shelf
    }

    PreviewViewport {
        objectName: "stylePreview"
        Layout.fillWidth: true
        Layout.fillHeight: true
        homeAngle: 42
        scene: preview.scene
    }
    RowLayout {
        Layout.margins: Theme.gap
        spacing: Theme.gap

        IconButton {
            iconName: preview.playing ? "pause" : "play"
            text: preview.playing ? qsTr("Pause the preview") : qsTr("Play the preview")
            onClicked: preview.playing = !preview.playing
        }
        Slider {
            Layout.fillWidth: true
            label: qsTr("Time in the clip")
            value: preview.progress
            onEdited: value => {
                preview.playing = false;
                preview.progress = value;
            }
        }
        ComboBox {
            Layout.fillWidth: true
            Layout.maximumWidth: 200
            implicitWidth: 160
            label: qsTr("Clip to try the style on")
            model: preview.clips
            value: preview.clip
            onActivated: index => preview.clip = index
        }
        ComboBox {
            implicitWidth: 104
            label: qsTr("Who shows the style")
            model: preview.wearers
            value: preview.wearer
            onActivated: index => preview.wearer = index
        }
    }
    NoisePanel {
        Layout.margins: Theme.gap
        Layout.topMargin: 0
        Layout.fillHeight: false
        shelf: root.shelf
    }
}

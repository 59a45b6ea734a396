import QtQuick
import QtQuick.Layouts
import Throng

// Takes one of a new style's two clips: dragged from the library, dropped as a file, or picked.
Rectangle {
    id: root

    required property StyleMaker maker
    required property int slot
    property string title
    property string hint
    readonly property string held: maker.held[slot]

    signal fileRequested

    Layout.fillWidth: true
    implicitHeight: 148
    radius: Theme.radius + 2
    color: area.containsDrag ? Theme.accentSoft : Theme.field
    border.color: area.containsDrag || held !== "" ? Theme.accent : Theme.border
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    DropArea {
        id: area
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls || drag.keys.includes("clip")
        onDropped: drop => {
            if (drop.hasUrls) {
                root.maker.takeFiles(root.slot, root.maker.shelf.takeStyleFiles(Array.from(drop.urls)));
            } else {
                root.maker.takeClips(root.slot, (drop.source as DragGhost).items);
            }
            drop.accept(Qt.CopyAction);
        }
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gapLarge
        spacing: Theme.gap

        Label {
            text: root.title
            heading: true
            font.pixelSize: Theme.fontLarge
        }
        Note {
            Layout.fillHeight: true
            horizontalAlignment: Text.AlignHCenter
            text: root.held || root.hint
            muted: root.held === ""
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            ComboBox {
                Layout.fillWidth: true
                label: qsTr("%1, from the library").arg(root.title)
                model: root.maker.clips
                value: -1
                displayText: qsTr("Pick from the library")
                onActivated: index => root.maker.chooseClip(root.slot, index)
            }
            Button {
                text: qsTr("Choose a file…")
                Accessible.name: qsTr("%1, from a file").arg(root.title)
                onClicked: root.fileRequested()
            }
        }
    }
}

import QtQuick
import Throng

// Takes files anywhere on the window.
DropArea {
    id: root

    signal filesDropped(var urls)

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        filesDropped(drop.urls);
        // Never a move, which would have the file manager delete the files.
        drop.accept(Qt.CopyAction);
    }

    Rectangle {
        anchors.fill: parent
        visible: root.containsDrag
        color: Theme.shade
        border.color: Theme.accent
        border.width: 2

        Card {
            anchors.centerIn: parent
            width: words.implicitWidth + 48
            height: 56

            Label {
                id: words
                anchors.centerIn: parent
                text: qsTr("Drop to import clips, characters, props and levels, or to open a project or a scene")
                font.pixelSize: Theme.fontLarge
            }
        }
    }
}

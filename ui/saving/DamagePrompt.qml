pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Offers what could be read of a damaged project, and says what could not.
Prompt {
    id: root

    required property ProjectFiles files
    property var lost: []

    function offer(name: string, sentences: var): void {
        title = qsTr("%1 is damaged").arg(name);
        lost = Array.from(sentences);
        open();
    }

    width: 500
    message: lost.length > 0 ? qsTr("What can still be read opens as a new project, and the damaged file is left as it is. This was lost:") : qsTr("Nothing in it was lost. It opens as a new project, and the damaged file is left as it is.")
    onDismissed: files.dropSalvaged()

    details: Rectangle {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(page.contentHeight, 200)
        visible: root.lost.length > 0
        radius: Theme.radius
        color: Theme.field

        ScrollView {
            id: page
            anchors.fill: parent
            readingName: qsTr("What was lost")

            Repeater {
                model: root.lost

                Note {
                    required property string modelData

                    text: modelData
                    muted: false
                }
            }
        }
    }

    Button {
        text: qsTr("Cancel")
        onClicked: root.close()
    }
    Button {
        text: qsTr("Open what can be saved")
        primary: true
        focus: true
        onClicked: root.answer(() => root.files.openSalvaged())
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Throng

// A shortcut such as "Ctrl+S", drawn as its keys.
Row {
    id: root

    property string keys

    spacing: 2
    visible: keys !== ""

    Repeater {
        // A plus at the end is a key.
        model: root.keys === "" ? [] : root.keys.split(/\+(?=.)/)

        Rectangle {
            id: cap

            required property string modelData

            width: Math.max(height, Math.ceil(letters.implicitWidth) + 10)
            height: 18
            radius: Theme.radius
            color: Theme.control

            Label {
                id: letters
                objectName: "keyCap"
                anchors.centerIn: parent
                text: cap.modelData
                font.pixelSize: Theme.fontSmall
            }
        }
    }
}

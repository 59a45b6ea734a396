import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    signal told(string title, string message)

    title: qsTr("&Help")

    T.Action {
        text: qsTr("Getting started")
        shortcut: "F1"
        onTriggered: root.told(text, qsTr("Drop clips, characters or a whole folder (BVH, FBX, glTF, Collada) anywhere on the window. The crowd takes them up by itself.\n\nIn a 3D view, drag to orbit, drag with the right or middle button to pan, and turn the wheel to zoom. Click an agent to see why it plays what it does.\n\nSelect a clip in the library to correct it. On its timeline, drag a marker or its ends, double-click to add one, and turn the wheel to zoom."))
    }
    T.Action {
        text: qsTr("About Throng")
        onTriggered: root.told(qsTr("Throng %1").arg(Application.version), qsTr("Character animation with a live crowd preview.\n\nThe studio is free software under the GNU General Public License, version 3, and comes with no warranty. It is built with Qt."))
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property HelpPages pages

    signal told(string title, string message)

    title: qsTr("&Help")

    T.Action {
        text: qsTr("Getting started")
        onTriggered: root.pages.guideRequested()
    }
    T.Action {
        text: qsTr("Help on the selection")
        shortcut: "F1"
        onTriggered: root.pages.explain()
    }
    T.Action {
        text: qsTr("Node reference")
        onTriggered: root.pages.showNodes()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Find a command…")
        shortcut: root.pages.paletteKeys
        onTriggered: root.pages.showPalette()
    }
    T.Action {
        text: qsTr("Keyboard shortcuts")
        shortcut: "Ctrl+/"
        onTriggered: root.pages.showShortcuts()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("About Throng")
        onTriggered: root.told(qsTr("Throng %1").arg(Application.version), qsTr("Character animation with a live crowd preview.\n\nThe studio is free software under the GNU General Public License, version 3, and comes with no warranty. It is built with Qt."))
    }
}

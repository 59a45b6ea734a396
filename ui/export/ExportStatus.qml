import QtQuick
import QtQuick.Layouts
import Throng

// What an export is doing, or how it ended.
RowLayout {
    id: root

    property string activity
    property real progress
    property string outcome
    property bool failed
    property url written

    signal cancelRequested

    spacing: Theme.gap

    Label {
        visible: root.activity !== ""
        text: root.activity
        muted: true
    }
    Rectangle {
        visible: root.activity !== ""
        implicitWidth: 200
        implicitHeight: 4
        radius: 2
        color: Theme.control
        Accessible.role: Accessible.ProgressBar
        Accessible.name: root.activity

        Rectangle {
            width: Math.max(parent.width * root.progress, 4)
            height: parent.height
            radius: 2
            color: Theme.accent
        }
    }
    IconButton {
        visible: root.activity !== ""
        text: qsTr("Cancel the export")
        iconName: "close"
        onClicked: root.cancelRequested()
    }
    Icon {
        visible: root.failed || String(root.written) !== ""
        name: root.failed ? "error" : "good"
        color: root.failed ? Theme.error : Theme.good
    }
    Note {
        objectName: "exportOutcome"
        visible: true
        text: root.activity === "" ? root.outcome : ""
        muted: false
        maximumLineCount: 4
    }
    Button {
        visible: String(root.written) !== ""
        text: qsTr("Open")
        tip: qsTr("Open what was exported.")
        onClicked: Qt.openUrlExternally(root.written)
    }
}

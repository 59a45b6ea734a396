import QtQuick
import QtQuick.Layouts
import Throng

// The picked mark in numbers.
Rectangle {
    id: root

    required property ClipMarks marks
    required property real duration
    readonly property int kind: marks.pickedKind
    readonly property bool isPoint: kind === ClipMarks.Event || kind === ClipMarks.SpeedKey

    function move(part: int, time: real): void {
        marks.move(part, time);
        marks.studio.endGesture();
    }

    height: column.implicitHeight + 2 * Theme.gap
    color: Theme.raised

    ColumnLayout {
        id: column
        x: Theme.gapLarge
        y: Theme.gap
        width: root.width - 2 * x
        spacing: Theme.gapSmall

        RowLayout {
            spacing: Theme.gap

            Label {
                Layout.fillWidth: !name.visible
                text: [qsTr("Foot on the ground"), qsTr("Trim"), qsTr("Tag"), qsTr("Excluded from matching"), qsTr("Event"), qsTr("Speed key")][Math.max(root.kind, 0)]
                heading: true
            }
            TextField {
                id: name
                Layout.fillWidth: true
                visible: root.kind === ClipMarks.Tag || root.kind === ClipMarks.Event
                label: qsTr("Marker name")
                value: root.marks.pickedName
                onEdited: text => root.marks.rename(text)
            }
            IconButton {
                text: qsTr("Delete the marker")
                iconName: "trash"
                onClicked: root.marks.remove()
            }
        }
        Setting {
            label: root.isPoint ? qsTr("Time, seconds") : qsTr("From and to, seconds")

            NumberField {
                label: qsTr("Marker start")
                to: root.duration
                value: root.marks.pickedStart
                onEdited: value => root.move(root.isPoint ? ClipMarks.Whole : ClipMarks.Start, value)
            }
            NumberField {
                visible: !root.isPoint
                label: qsTr("Marker end")
                to: root.duration
                value: root.marks.pickedEnd
                onEdited: value => root.move(ClipMarks.End, value)
            }
        }
        Setting {
            visible: root.kind === ClipMarks.SpeedKey
            label: qsTr("Speed, metres per second")

            NumberField {
                label: qsTr("Key speed")
                to: 20
                value: root.marks.pickedValue
                onEdited: value => {
                    root.marks.setValue(value);
                    root.marks.studio.endGesture();
                }
            }
        }
    }

    Connections {
        target: root.marks
        function onNameWanted(): void {
            name.forceActiveFocus();
            name.selectAll();
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Lists the unsaved work that crashes left.
Prompt {
    id: root

    required property Recovery recovery
    readonly property int count: recovery.left.count
    // The row whose Discard was pressed once, or -1.
    property int doomed: -1

    signal picked(int row)

    width: 500
    title: qsTr("Recover unsaved work?")
    message: qsTr("Throng did not close properly, but it kept a copy of what you had not saved. Recovering changes no file until you save.")
    onOpened: doomed = -1
    onCountChanged: count > 0 || close()
    onDismissed: recovery.putOff()

    details: ScrollView {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 248)
        padding: 0

        Repeater {
            model: root.recovery.left

            Rectangle {
                id: work

                required property int index
                required property string name
                required property string place
                required property string time

                Layout.fillWidth: true
                implicitHeight: 52
                radius: Theme.radius
                color: Theme.field

                RowLayout {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.gapLarge
                    anchors.rightMargin: Theme.gapLarge
                    spacing: Theme.gap

                    ColumnLayout {
                        spacing: 2

                        Label {
                            Layout.fillWidth: true
                            text: work.name
                            heading: true
                        }
                        Label {
                            Layout.fillWidth: true
                            text: qsTr("%1 · %2").arg(work.time).arg(work.place)
                            muted: true
                            elide: Text.ElideMiddle
                            font.pixelSize: Theme.fontSmall
                        }
                    }
                    Button {
                        text: root.doomed === work.index ? qsTr("Discard for good") : qsTr("Discard")
                        checked: root.doomed === work.index
                        flat: true
                        Accessible.name: qsTr("Discard %1").arg(work.name)
                        onClicked: {
                            root.doomed = checked ? -1 : work.index;
                            if (root.doomed < 0) {
                                root.recovery.discard(work.index);
                            }
                        }
                    }
                    Button {
                        text: qsTr("Recover")
                        primary: true
                        focus: work.index === 0
                        Accessible.name: qsTr("Recover %1").arg(work.name)
                        onClicked: root.answer(() => root.picked(work.index))
                    }
                }
            }
        }
    }

    Button {
        text: qsTr("Not now")
        tip: qsTr("It is offered again at the next start, and in the File menu.")
        onClicked: root.close()
    }
}

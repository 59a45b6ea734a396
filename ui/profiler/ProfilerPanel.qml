pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The tick by phase over the last 20 seconds of play, and what the view's last frame took.
Panel {
    id: root

    required property Studio studio
    required property CrowdView view
    readonly property real realTimeMs: 1000 / 60

    signal closeRequested

    title: qsTr("Profiler")
    implicitHeight: 168

    component Reading: RowLayout {
        id: line

        required property string name
        required property string help
        property alias value: figure.text
        property alias swatch: dot.color

        Layout.fillWidth: true
        spacing: Theme.gapSmall
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%1: %2").arg(name).arg(value)
        Accessible.description: help

        Rectangle {
            id: dot
            visible: color.a > 0
            implicitWidth: 8
            implicitHeight: 8
            radius: 2
            color: "transparent"
        }
        Label {
            Layout.fillWidth: true
            text: line.name
            muted: true
            font.pixelSize: Theme.fontSmall

            HoverHandler {
                id: hover
            }
            Tip {
                text: line.help
                shown: hover.hovered
            }
        }
        Label {
            id: figure
            font.pixelSize: Theme.fontSmall
        }
    }
    component Mark: Label {
        leftPadding: Theme.gapSmall
        rightPadding: Theme.gapSmall
        muted: true
        font.pixelSize: Theme.fontSmall
    }

    tools: [
        Label {
            objectName: "profilerVerdict"
            Layout.maximumWidth: root.width - 112
            text: profiler.verdict
            color: profiler.behind ? Theme.warning : Theme.textMuted
        },
        IconButton {
            text: qsTr("Close the profiler")
            iconName: "close"
            onClicked: root.closeRequested()
        }
    ]

    Profiler {
        id: profiler
        studio: root.studio
        view: root.view
        shown: root.visible
    }
    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.rightMargin: Theme.gapLarge
        spacing: 16

        PhaseChart {
            objectName: "phaseChart"
            Layout.fillWidth: true
            Layout.fillHeight: true
            profiler: profiler
            colors: Theme.phases
            fillColor: Theme.field
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("The tick by phase")

            Mark {
                y: 2
                text: qsTr("%L1 ms").arg(profiler.ceilingMs)
            }
            Mark {
                y: 2
                anchors.right: parent.right
                text: qsTr("The last 20 s")
            }
            Rectangle {
                visible: profiler.ceilingMs > root.realTimeMs
                y: Math.round(parent.height * (1 - root.realTimeMs / profiler.ceilingMs))
                width: parent.width
                height: 1
                color: Theme.text

                Mark {
                    anchors.bottom: parent.top
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: qsTr("Real time")
                    muted: false
                }
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.minimumWidth: 136
            Layout.maximumWidth: 136
            spacing: 1

            Repeater {
                model: profiler.phases

                Reading {
                    required property int index
                    required property string time

                    value: time
                    swatch: Theme.phases[index]
                }
            }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.minimumWidth: 164
            Layout.maximumWidth: 164
            spacing: Theme.gapSmall

            Label {
                text: qsTr("Drawing")
                heading: true
            }
            Repeater {
                model: profiler.drawing

                Reading {
                    required property string reading

                    value: reading
                }
            }
        }
    }
}

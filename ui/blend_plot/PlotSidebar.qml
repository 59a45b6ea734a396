pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// What plays at the cursor, and the plot's advice in words.
Item {
    id: root

    required property BlendPlotModel plot

    function reading(axis: int, amount: real): string {
        const unit = String(plot.axisUnits[axis] || "");
        return unit.startsWith("°") ? Math.round(amount) + unit : (amount.toFixed(2) + " " + unit).trim();
    }

    component Advice: T.AbstractButton {
        id: advice

        Layout.fillWidth: true
        implicitHeight: implicitContentHeight + 2 * verticalPadding
        verticalPadding: 2
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        Accessible.name: text

        contentItem: Note {
            text: advice.text
            color: advice.hovered || advice.visualFocus ? Theme.accent : Theme.text
        }
    }

    Rectangle {
        width: 1
        height: root.height
        color: Theme.window
    }
    PreviewViewport {
        id: preview
        x: 1
        width: root.width - x
        height: Math.round(Math.min(1.1 * width, 0.42 * root.height))
        scene: root.plot.player.scene

        ViewOverlay {
            anchors.left: parent.left
            anchors.top: parent.top

            IconButton {
                text: root.plot.player.playing ? qsTr("Pause the preview") : qsTr("Play the preview")
                iconName: root.plot.player.playing ? "pause" : "play"
                onClicked: root.plot.player.playing = !root.plot.player.playing
            }
        }
    }
    ScrollView {
        anchors.fill: parent
        anchors.topMargin: preview.height
        padding: Theme.gap + 2

        Section {
            title: qsTr("At %1").arg(root.reading(root.plot.across, root.plot.cursor.x) + (root.plot.up < 0 ? "" : ", " + root.reading(root.plot.up, root.plot.cursor.y)))

            Column {
                objectName: "blendWeights"
                Layout.fillWidth: true
                // Room for a triangle's corners, so that what lies below stays put.
                Layout.minimumHeight: 3 * 20 + 2 * spacing
                spacing: 2

                Repeater {
                    model: root.plot.weights

                    Rectangle {
                        id: bar

                        required property string name
                        required property real weight

                        width: parent ? parent.width : 0
                        height: 20
                        radius: 3
                        color: Theme.field

                        Rectangle {
                            width: bar.weight * bar.width
                            height: bar.height
                            radius: 3
                            color: Theme.accentSoft
                        }
                        Label {
                            anchors.fill: parent
                            anchors.leftMargin: Theme.gapSmall + 2
                            anchors.rightMargin: 40
                            text: bar.name
                            elide: Text.ElideMiddle
                            font.pixelSize: Theme.fontSmall
                        }
                        Label {
                            anchors.fill: parent
                            anchors.rightMargin: Theme.gapSmall + 2
                            horizontalAlignment: Text.AlignRight
                            text: Math.round(100 * bar.weight) + "%"
                            font.pixelSize: Theme.fontSmall
                        }
                    }
                }
            }
            Fact {
                label: qsTr("Foot slide")
                value: qsTr("%1 cm/s").arg((100 * root.plot.slide).toFixed(1))
            }
            Fact {
                label: qsTr("Control error")
                value: Math.round(100 * root.plot.controlError) + "%"
            }
        }
        Section {
            title: root.plot.gaps.count > 0 ? qsTr("Gaps (%1)").arg(root.plot.gaps.count) : qsTr("No gaps")

            CheckBox {
                text: qsTr("Mirror automatically")
                tip: qsTr("Mirror images fill every gap that they can. Turn it off to choose them one by one.")
                checked: root.plot.mirrors
                onEdited: value => root.plot.mirrors = value
            }
            Repeater {
                model: root.plot.gaps

                RowLayout {
                    id: gap

                    required property int index
                    required property string message
                    required property bool fillable

                    Advice {
                        text: gap.message
                        onClicked: root.plot.goToGap(gap.index)
                    }
                    Button {
                        visible: gap.fillable
                        text: qsTr("Fill")
                        tip: qsTr("Add the mirror image of a clip that goes the other way.")
                        Accessible.name: qsTr("Fill: %1").arg(gap.message)
                        onClicked: root.plot.fillGap(gap.index)
                    }
                }
            }
        }
        Section {
            visible: root.plot.remarks.count > 0
            title: qsTr("Worth a look (%1)").arg(root.plot.remarks.count)

            Repeater {
                model: root.plot.remarks

                Advice {
                    required property string message
                    required property int sample

                    text: message
                    onClicked: root.plot.goToSample(sample)
                }
            }
        }
    }
}

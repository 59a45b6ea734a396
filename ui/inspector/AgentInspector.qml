pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// What the selected agent plays, and what each candidate pose cost.
Section {
    id: root

    required property RewindCommands commands
    readonly property Studio studio: commands.models.studio

    function costText(cost: real): string {
        return cost < 1 ? cost.toFixed(4) : cost.toFixed(2);
    }

    title: qsTr("Agent %1").arg(studio.selectedAgent)

    AgentReport {
        id: report
        studio: root.studio
    }

    Fact {
        label: report.character
        value: report.speed
    }
    JumpInspector {
        visible: root.commands.jumps.marks.count > 0
        commands: root.commands
    }
    Note {
        text: report.candidates.count > 0 ? qsTr("Its last search: the pose it chose, then the runners-up. A shorter bar is a better match, but the playing clip has a head start.") : qsTr("Motion matching does not animate it at this moment.")
    }
    Repeater {
        model: report.candidates

        ColumnLayout {
            id: candidate

            required property int index
            required property int clipId
            required property string name
            required property real time
            required property real total
            required property var costs
            required property var shares

            Layout.fillWidth: true
            spacing: 2

            RowLayout {
                Label {
                    Layout.fillWidth: true
                    text: candidate.name
                    heading: candidate.index === 0
                    elide: Text.ElideMiddle
                }
                Label {
                    text: qsTr("%1 s").arg(candidate.time.toFixed(2))
                    muted: true
                    font.pixelSize: Theme.fontSmall
                }
                Label {
                    Layout.preferredWidth: 44
                    text: root.costText(candidate.total)
                    horizontalAlignment: Text.AlignRight
                }
                IconButton {
                    implicitHeight: 20
                    implicitWidth: 20
                    text: qsTr("Open %1 there").arg(candidate.name)
                    iconName: "eye"
                    onClicked: root.commands.openClip(candidate.clipId, candidate.time)
                }
            }
            Rectangle {
                id: bar
                Layout.fillWidth: true
                implicitHeight: 8
                color: Theme.field
                clip: true

                Row {
                    Repeater {
                        model: report.terms.length

                        Rectangle {
                            required property int index

                            width: bar.width * candidate.shares[index]
                            height: bar.height
                            color: Theme.series[index]
                        }
                    }
                }
            }
            // The chosen pose's terms are the legend of all the bars.
            Repeater {
                model: candidate.index === 0 ? report.terms : []

                RowLayout {
                    id: term

                    required property int index
                    required property string modelData

                    Layout.bottomMargin: index === report.terms.length - 1 ? Theme.gapSmall : 0

                    Rectangle {
                        implicitWidth: 8
                        implicitHeight: 8
                        radius: 2
                        color: Theme.series[term.index]
                    }
                    Fact {
                        label: term.modelData
                        value: root.costText(candidate.costs[term.index])
                    }
                }
            }
            TapHandler {
                onDoubleTapped: root.commands.openClip(candidate.clipId, candidate.time)
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// What the selected agent plays, and what each candidate pose cost.
Section {
    id: root

    required property Studio studio

    function costText(cost: real): string {
        return cost < 1 ? cost.toFixed(4) : cost.toFixed(2);
    }

    title: qsTr("Agent %1").arg(studio.selectedAgent)

    AgentReport {
        id: report
        studio: root.studio
    }

    Fact {
        label: qsTr("Character")
        value: report.character
    }
    Fact {
        label: qsTr("Speed")
        value: report.speed
    }
    Note {
        text: report.candidates.count > 0 ? qsTr("The pose it chose, then the runners-up. A shorter bar is a better match, but the playing clip has a head start.") : qsTr("Waiting for its next search.")
    }
    Repeater {
        model: report.candidates

        ColumnLayout {
            id: candidate

            required property int index
            required property int clipId
            required property string name
            required property string time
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
                    text: candidate.time
                    muted: true
                    font.pixelSize: Theme.fontSmall
                }
                Label {
                    Layout.preferredWidth: 44
                    text: root.costText(candidate.total)
                    horizontalAlignment: Text.AlignRight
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
                onDoubleTapped: root.studio.selectItem(candidate.clipId)
            }
        }
    }
}

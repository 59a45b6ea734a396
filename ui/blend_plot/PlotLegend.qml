import QtQuick
import Throng

Flow {
    id: root

    required property BlendPlotModel plot
    required property HeatMap heat
    readonly property bool slide: heat.measure === HeatMap.FootSlide
    readonly property real change: Math.round(1000 * (heat.mean - heat.firstMean)) / 10

    function amountText(hundredths: real): string {
        return (slide ? qsTr("%1 cm/s") : qsTr("%1%")).arg(hundredths.toLocaleString(Qt.locale(), "f", 1));
    }

    spacing: Theme.gap

    component Caption: Label {
        muted: true
        font.pixelSize: Theme.fontSmall
    }
    component Key: Row {
        id: key

        property string text
        property color tint: Theme.accent
        property int size: 8
        property bool hollow: false

        spacing: Theme.gapSmall

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: key.size
            height: width
            radius: width / 2
            color: key.hollow ? "transparent" : key.tint
            border.color: key.tint
            border.width: 2
        }
        Caption {
            text: key.text
        }
    }

    Key {
        text: qsTr("Sample")
    }
    Key {
        text: qsTr("Mirrored")
        hollow: true
    }
    Key {
        visible: root.plot.crowdPlaysGraph
        text: qsTr("Agents (%1)").arg(root.plot.agentCount)
        tint: Theme.good
        size: 4
    }
    Row {
        objectName: "heatLegend"
        visible: root.heat.measure !== HeatMap.NoMeasure
        spacing: Theme.gapSmall

        Caption {
            text: root.slide ? qsTr("Slide before locking: 0") : qsTr("Left to warping: 0")
        }
        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            width: 56
            height: 8
            border.color: Theme.border

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: root.heat.coolColor
                }
                GradientStop {
                    position: 0.5
                    color: root.heat.warmColor
                }
                GradientStop {
                    position: 1
                    color: root.heat.hotColor
                }
            }
        }
        Caption {
            text: (root.slide ? qsTr("%1 cm/s") : qsTr("%1%")).arg(Math.round(100 * root.heat.worst))
        }
    }
    Caption {
        objectName: "heatMean"
        visible: root.heat.measure !== HeatMap.NoMeasure
        text: root.heat.busy ? qsTr("Measuring…") : (root.change === 0 ? qsTr("Mean %1").arg(root.amountText(100 * root.heat.mean)) : qsTr("Mean %1, was %2").arg(root.amountText(100 * root.heat.mean)).arg(root.amountText(100 * root.heat.firstMean)))
        color: root.heat.busy || root.change === 0 ? Theme.text : root.change < 0 ? Theme.good : Theme.warning
    }
}

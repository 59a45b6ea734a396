pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// One blend space: its plot, a character that plays the cursor, and what the space lacks.
Item {
    id: root

    required property Studio studio
    required property int nodeId
    readonly property BlendPlotModel plot: BlendPlotModel {
        studio: root.studio
        nodeId: root.nodeId
    }
    readonly property HeatMap heat: PlotHeat {
        plot: root.plot
        measure: remembered.heatMeasure
    }

    objectName: "blendPlot"

    Preferences {
        id: remembered

        property int heatMeasure: HeatMap.NoMeasure
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.rightMargin: side.width + Theme.gap
        anchors.margins: Theme.gap
        spacing: Theme.gapSmall

        PlotTools {
            Layout.fillWidth: true
            visible: root.plot.ready
            plot: root.plot
            heat: root.heat
            onMeasurePicked: measure => remembered.heatMeasure = measure
        }
        PlotArea {
            Layout.fillWidth: true
            Layout.fillHeight: true
            plot: root.plot
            heat: root.heat
        }
        Repeater {
            model: root.plot.axes

            RowLayout {
                id: slice

                required property int index
                required property string name
                required property string unit
                required property real low
                required property real high
                required property real amount
                required property bool plotted
                readonly property bool inDegrees: unit.startsWith("°")

                visible: !plotted
                spacing: Theme.gap

                Label {
                    text: slice.name
                    muted: true
                }
                Slider {
                    Layout.fillWidth: true
                    label: qsTr("Slice by %1").arg(slice.name)
                    from: slice.inDegrees ? Math.floor(slice.low / 5) * 5 : slice.low
                    to: slice.high
                    stepSize: slice.inDegrees ? 5 : 0.01
                    value: slice.amount
                    onEdited: value => root.plot.setAxisValue(slice.index, value)
                }
                NumberField {
                    label: qsTr("%1 of the slice").arg(slice.name)
                    from: slice.low
                    to: slice.high
                    decimals: slice.inDegrees ? 0 : 2
                    value: slice.amount
                    onEdited: value => root.plot.setAxisValue(slice.index, value)
                }
                Label {
                    text: slice.unit
                    muted: true
                }
            }
        }
        PlotLegend {
            Layout.fillWidth: true
            visible: root.plot.ready
            plot: root.plot
            heat: root.heat
        }
    }
    PlotSidebar {
        id: side
        anchors.right: parent.right
        width: root.plot.ready ? Math.round(Math.max(184, Math.min(0.32 * root.width, 340))) : 0
        height: root.height
        visible: root.plot.ready
        plot: root.plot
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// The choice of the plotted axes, and of the heat map.
RowLayout {
    id: root

    required property BlendPlotModel plot
    required property HeatMap heat

    signal measurePicked(int measure)

    spacing: Theme.gapSmall

    ComboBox {
        Layout.fillWidth: true
        Layout.maximumWidth: 96
        visible: root.plot.up >= 0
        label: qsTr("Axis across")
        model: root.plot.axisNames
        value: root.plot.across
        onActivated: index => root.plot.plotAxes(index, root.plot.up)
    }
    Label {
        visible: root.plot.up >= 0
        text: qsTr("by")
        muted: true
    }
    ComboBox {
        Layout.fillWidth: true
        Layout.maximumWidth: 96
        visible: root.plot.up >= 0
        label: qsTr("Axis up")
        model: root.plot.axisNames
        value: root.plot.up
        onActivated: index => root.plot.plotAxes(root.plot.across, index)
    }
    Item {
        Layout.fillWidth: true
    }
    ComboBox {
        Layout.fillWidth: true
        Layout.maximumWidth: 120
        label: qsTr("Heat map")
        model: [qsTr("No heat map"), qsTr("Foot slide"), qsTr("Control error")]
        value: root.heat.measure
        onActivated: index => root.measurePicked(index)
    }
}

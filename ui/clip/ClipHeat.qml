import QtQuick
import QtQuick.Layouts
import Throng

// The blend space's foot slide, in the plane of the open clip's sample.
ColumnLayout {
    id: root

    required property ClipSettings settings
    readonly property BlendPlotModel plot: BlendPlotModel {
        studio: root.settings.studio
        nodeId: root.settings.blendSpace
        shownClip: root.settings.clipId
    }
    readonly property HeatMap heat: PlotHeat {
        plot: root.plot
        measure: HeatMap.FootSlide
    }

    objectName: "clipHeat"
    spacing: Theme.gapSmall

    RowLayout {
        visible: root.plot.ready && root.plot.clipSample < 0

        Note {
            text: qsTr("The blend space has no sample of this clip.")
        }
        Button {
            text: qsTr("Add it")
            Accessible.name: qsTr("Add the clip to the blend space")
            onClicked: root.plot.addClips([root.settings.clipId], root.plot.cursor)
        }
    }
    PlotArea {
        Layout.fillWidth: true
        Layout.fillHeight: true
        plot: root.plot
        heat: root.heat
    }
    PlotLegend {
        Layout.fillWidth: true
        visible: root.plot.ready
        plot: root.plot
        heat: root.heat
    }
}

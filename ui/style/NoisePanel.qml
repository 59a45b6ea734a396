pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// One channel's signal and fit, over its octaves with a gain for each.
ColumnLayout {
    id: root

    required property StyleShelf shelf
    readonly property int gutter: 164

    spacing: 2

    NoiseCurves {
        id: noise
        shelf: root.shelf
    }

    RowLayout {
        Layout.bottomMargin: Theme.gapSmall
        spacing: Theme.gap

        Label {
            text: qsTr("Noise")
            heading: true
        }
        ComboBox {
            implicitWidth: 224
            visible: noise.channel >= 0
            label: qsTr("Movement to plot")
            model: noise.channels
            value: noise.channel
            onActivated: index => noise.channel = index
        }
        Label {
            Layout.fillWidth: true
            horizontalAlignment: noise.channel < 0 ? Text.AlignLeft : Text.AlignRight
            text: noise.channel < 0 ? qsTr("This style has none in the body parts that take it.") : noise.residual >= 0 ? qsTr("The fit misses %1%").arg((100 * noise.residual).toFixed(1)) : ""
            muted: true
        }
    }
    RowLayout {
        visible: noise.channel >= 0
        spacing: 0

        Column {
            Layout.preferredWidth: root.gutter
            spacing: 2

            Label {
                visible: noise.residual >= 0
                text: qsTr("Signal, from the clips")
                muted: true
            }
            Label {
                text: qsTr("Fit, with the gains")
                color: Theme.accent
            }
            Label {
                text: qsTr("±%1%2 over %3 s").arg(noise.reach.toFixed(1)).arg(noise.unit).arg(noise.shownSeconds.toFixed(0))
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
        NoiseLane {
            id: fitLane
            objectName: "noisePlot"
            Layout.fillWidth: true
            implicitHeight: 72
            fittedShare: noise.fittedSeconds / noise.shownSeconds
            Accessible.role: Accessible.Chart
            Accessible.name: qsTr("Signal and fit")

            LinePlot {
                anchors.fill: parent
                line: noise.signalLine
                span: noise.shownSeconds
                reach: noise.reach
                color: Theme.textDisabled
                thickness: 4
            }
            LinePlot {
                anchors.fill: parent
                line: noise.fitLine
                span: noise.shownSeconds
                reach: noise.reach
                color: Theme.accent
                thickness: 1.3
            }
            Label {
                x: fitLane.fittedWidth + Theme.gapSmall
                width: fitLane.width - x
                text: qsTr("Endless")
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
    }
    Repeater {
        model: noise.octaves

        RowLayout {
            id: octave

            required property int index
            required property var line
            required property real reach
            required property real hertz
            required property real gain

            spacing: 0

            Label {
                Layout.preferredWidth: 50
                text: octave.hertz > 0 ? qsTr("%1 Hz").arg(octave.hertz.toFixed(1)) : qsTr("Finer")
                muted: true
                font.pixelSize: Theme.fontSmall
            }
            Slider {
                Layout.preferredWidth: root.gutter - 88
                label: qsTr("Gain of octave %1").arg(octave.index + 1)
                to: 4
                stepSize: 0.1
                value: octave.gain
                onEdited: value => noise.setGain(octave.index, Number(value.toFixed(1)))
                onFinished: root.shelf.studio.endGesture()
            }
            Label {
                Layout.preferredWidth: 38
                leftPadding: Theme.gapSmall
                text: "×" + octave.gain.toFixed(1)
                font.pixelSize: Theme.fontSmall
            }
            NoiseLane {
                Layout.fillWidth: true
                implicitHeight: 20
                fittedShare: noise.fittedSeconds / noise.shownSeconds

                LinePlot {
                    anchors.fill: parent
                    line: octave.line
                    span: noise.shownSeconds
                    reach: octave.reach
                    color: Theme.series[2]
                }
            }
        }
    }
}

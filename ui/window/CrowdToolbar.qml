import QtQuick
import QtQuick.Layouts
import Throng

RowLayout {
    id: root

    required property GraphEditor graph
    required property CrowdControls crowd
    required property Driver driver
    property bool roomy: true

    spacing: Theme.gapSmall

    IconButton {
        text: qsTr("Restart the crowd")
        iconName: "restart"
        onClicked: root.crowd.restart()
    }
    IconButton {
        implicitWidth: 32
        text: root.crowd.playing ? qsTr("Pause the crowd") : qsTr("Play the crowd")
        iconName: root.crowd.playing ? "pause" : "play"
        checked: root.crowd.playing
        onClicked: root.crowd.playing = !root.crowd.playing
    }
    IconButton {
        text: qsTr("Step the crowd one tick")
        iconName: "step"
        onClicked: root.crowd.step()
    }
    IconButton {
        text: qsTr("Drive an agent with the keyboard")
        iconName: "drive"
        checked: root.driver.driving
        onClicked: root.driver.driving = !root.driver.driving
    }
    SpeedBox {
        label: qsTr("Speed of the crowd")
        speed: root.crowd.speed
        onEdited: speed => root.crowd.speed = speed
    }
    Divider {}
    Label {
        text: qsTr("Agents")
        muted: true
    }
    // By powers of ten, in two significant digits.
    Slider {
        Layout.fillWidth: true
        Layout.minimumWidth: 56
        Layout.leftMargin: Theme.gapSmall
        Layout.rightMargin: Theme.gapSmall
        visible: root.roomy
        label: qsTr("Agents, by powers of ten")
        to: Math.log10(root.crowd.mostAgents)
        stepSize: 0.1
        value: Math.log10(root.crowd.agents)
        onEdited: value => root.crowd.setAgents(Math.round(Number(Math.pow(10, value).toPrecision(2))))
        onFinished: root.crowd.studio.endGesture()
    }
    NumberField {
        label: qsTr("Agents")
        from: 1
        to: root.crowd.mostAgents
        decimals: 0
        value: root.crowd.agents
        onEdited: value => {
            root.crowd.setAgents(value);
            root.crowd.studio.endGesture();
        }
    }
    Divider {}
    ComboBox {
        Layout.fillWidth: !root.roomy
        implicitWidth: 132
        label: qsTr("What animates the crowd")
        model: [qsTr("Motion matching"), qsTr("Graph")]
        value: root.graph.animates ? 1 : 0
        onActivated: index => root.graph.animates = index === 1
    }
    ComboBox {
        Layout.fillWidth: !root.roomy
        implicitWidth: 96
        label: qsTr("Scenario")
        model: root.crowd.scenarios
        value: root.crowd.scenario
        onActivated: index => root.crowd.scenario = index
    }
    ComboBox {
        Layout.fillWidth: true
        Layout.minimumWidth: 72
        implicitWidth: 144
        visible: root.roomy
        label: qsTr("Device that searches for poses")
        model: root.crowd.devices
        value: root.crowd.device
        onActivated: index => root.crowd.device = index
    }
}

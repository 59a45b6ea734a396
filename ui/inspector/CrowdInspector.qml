pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

ColumnLayout {
    id: root

    required property CrowdControls crowd
    required property CrowdManner manner
    required property bool matching

    Layout.fillWidth: true
    spacing: Theme.gap

    NodeProperties {
        id: node
        studio: root.crowd.studio
    }

    Section {
        title: qsTr("Crowd")

        Setting {
            label: qsTr("Scenario")

            ComboBox {
                label: qsTr("Scenario of the crowd")
                model: root.crowd.scenarios
                value: root.crowd.scenario
                onActivated: index => root.crowd.scenario = index
            }
        }
        Note {
            text: [qsTr("On open ground, each agent keeps picking a new direction and speed."), qsTr("Two blocks of agents walk through each other."), qsTr("Each agent walks to the opposite side of a circle."), qsTr("Agents follow their behaviours in the project's scene. Select an item to edit it here.")][root.crowd.scenario]
        }
        Setting {
            label: qsTr("Random seed")

            NumberField {
                implicitWidth: 120
                label: qsTr("Random seed")
                to: 999999999
                decimals: 0
                value: root.crowd.seed
                onEdited: value => root.crowd.seed = value
            }
        }
    }
    MannerSections {
        manner: root.manner
    }
    Note {
        text: root.matching ? "" : qsTr("The graph animates the crowd. Select a state, a transition or a parameter to edit it here.")
    }
    Section {
        title: node.title
        visible: root.matching

        Note {
            text: node.help
        }
        Repeater {
            model: node.basic

            PropertyEditor {
                owner: node
            }
        }
    }
    Section {
        title: qsTr("Advanced")
        visible: root.matching && node.advanced.count > 0
        expanded: false

        Repeater {
            model: node.advanced

            PropertyEditor {
                owner: node
            }
        }
    }
    Button {
        visible: root.matching && node.customised
        text: qsTr("Reset to the defaults")
        onClicked: node.reset()
    }
}

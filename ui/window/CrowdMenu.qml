import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property Models models
    required property StyleFlow styleFlow
    required property BehaviourCommands behaviours
    readonly property CrowdControls crowd: models.crowd

    title: qsTr("C&rowd")

    T.Action {
        text: root.crowd.playing ? qsTr("Pause") : qsTr("Play")
        // The space bar belongs to the clip while one is open.
        shortcut: root.models.clipOpen ? "Shift+Space" : "Space"
        onTriggered: root.crowd.playing = !root.crowd.playing
    }
    T.Action {
        text: qsTr("Step one tick")
        shortcut: "."
        onTriggered: root.crowd.step()
    }
    MenuItem {
        action: root.behaviours.rewind.stepBack
    }
    MenuItem {
        action: root.behaviours.rewind.secondBack
    }
    Menu {
        title: qsTr("The agent's transitions")
        implicitWidth: 280

        MenuItem {
            action: root.behaviours.rewind.roughestJump
        }
        MenuItem {
            action: root.behaviours.rewind.previousJump
        }
        MenuItem {
            action: root.behaviours.rewind.nextJump
        }
        MenuItem {
            action: root.behaviours.rewind.excludeJump
        }
        MenuItem {
            action: root.behaviours.rewind.openJump
        }
    }
    T.Action {
        text: qsTr("Restart")
        shortcut: "Ctrl+R"
        onTriggered: root.crowd.restart()
    }
    T.Action {
        text: root.models.driver.driving ? qsTr("Stop driving") : qsTr("Drive an agent")
        shortcut: "Ctrl+K"
        onTriggered: root.models.driver.driving = !root.models.driver.driving
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Faster")
        shortcut: "]"
        enabled: root.crowd.speed < 4
        onTriggered: root.crowd.speed *= 2
    }
    T.Action {
        text: qsTr("Slower")
        shortcut: "["
        enabled: root.crowd.speed > 0.125
        onTriggered: root.crowd.speed /= 2
    }
    MenuSeparator {}
    StyleMenu {
        models: root.models
        flow: root.styleFlow
    }
    ChoiceMenu {
        title: qsTr("Animate by")
        implicitWidth: 180
        choices: [qsTr("Motion matching"), qsTr("Graph")]
        current: root.models.graph.animates ? 1 : 0
        onPicked: index => root.models.graph.animates = index === 1
    }
    ChoiceMenu {
        title: qsTr("Scenario")
        implicitWidth: 160
        choices: root.crowd.scenarios
        current: root.crowd.scenario
        onPicked: index => root.crowd.scenario = index
    }
    ChoiceMenu {
        title: qsTr("Search device")
        implicitWidth: 360
        choices: root.crowd.devices
        current: root.crowd.device
        onPicked: index => root.crowd.device = index
    }
    ChoiceMenu {
        title: qsTr("Pose device")
        implicitWidth: 360
        choices: root.crowd.devices
        current: root.crowd.poseDevice
        onPicked: index => root.crowd.poseDevice = index
    }
    MenuItem {
        action: root.behaviours.stream
    }
}

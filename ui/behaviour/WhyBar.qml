import QtQuick
import QtQuick.Layouts
import Throng

// Under a behaviour tree: what the shown agent does, and what last failed it.
RowLayout {
    id: root

    required property BehaviourCommands commands
    readonly property BehaviourDebugger inspection: commands.inspection

    spacing: Theme.gapSmall + 2

    Icon {
        Layout.leftMargin: Theme.gap
        name: root.inspection.doing !== "" ? "play" : "person"
        color: root.inspection.doing !== "" ? Theme.good : Theme.textDisabled
    }
    Label {
        objectName: "agentDoing"
        Layout.fillWidth: true
        Layout.maximumWidth: root.inspection.trouble !== "" ? Math.ceil(implicitWidth) : Infinity
        Layout.preferredHeight: Theme.controlHeight
        Layout.rightMargin: Theme.gap
        text: root.inspection.doing || (root.commands.list.agents > 0 ? qsTr("Click an agent that has this behaviour to see what it does.") : qsTr("Give this behaviour to some agents to see it run."))
        muted: root.inspection.doing === ""
        elide: Text.ElideMiddle
    }
    Icon {
        visible: root.inspection.trouble !== ""
        name: "close"
        color: Theme.error
    }
    Label {
        objectName: "agentTrouble"
        Layout.fillWidth: true
        Layout.rightMargin: Theme.gap
        visible: root.inspection.trouble !== ""
        text: root.inspection.trouble
        muted: true
    }
}

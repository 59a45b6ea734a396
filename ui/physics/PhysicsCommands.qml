import QtQuick
import QtQuick.Templates as T
import Throng

// The push tool and the joint tool, for the scene's tool bar and the Physics menu.
QtObject {
    id: root

    required property Models models
    required property CrowdView view
    // Whether single letters are free to be shortcuts.
    property bool hasKeys: false

    readonly property PushTool pusher: PushTool {
        studio: root.models.studio
        view: root.view
    }
    readonly property JointTool joiner: JointTool {
        studio: root.models.studio
        view: root.view
        editor: root.models.scene
    }
    readonly property JointHandles handles: JointHandles {
        studio: root.models.studio
        view: root.view
        editor: root.models.scene
        allShown: root.models.scene.markersShown
    }

    readonly property T.Action push: T.Action {
        readonly property string key: "U"

        text: qsTr("Push")
        icon.name: "push"
        shortcut: root.hasKeys ? key : ""
        checked: root.pusher.active
        onTriggered: root.take(root.pusher, !root.pusher.active)
    }
    readonly property T.Action join: T.Action {
        readonly property string key: "J"

        text: qsTr("Add a joint, door, sign or barrier")
        icon.name: "joint"
        shortcut: root.hasKeys ? key : ""
        checked: root.joiner.active
        onTriggered: root.take(root.joiner, !root.joiner.active)
    }

    function take(tool: var, inHand: bool): void {
        models.layout.crowdBesideEditor = true;
        tool.active = inHand;
    }
}

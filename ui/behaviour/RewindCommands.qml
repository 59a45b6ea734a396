import QtQuick
import QtQuick.Templates as T
import Throng

// Going back through the run, by time or by the selected agent's transitions.
QtObject {
    id: root

    required property Models models
    // What the last exclusion did, until the user goes on.
    property string outcome
    readonly property bool playing: models.crowd.playing

    readonly property Rewind span: Rewind {
        studio: root.models.studio
        onPaused: {
            root.models.crowd.playing = false;
            root.outcome = "";
        }
    }
    readonly property AgentJumps jumps: AgentJumps {
        studio: root.models.studio
        onExcluded: outcome => {
            root.models.crowd.playing = false;
            root.outcome = outcome;
        }
    }

    readonly property T.Action stepBack: T.Action {
        text: qsTr("Step one tick back")
        icon.name: "step-back"
        shortcut: ","
        onTriggered: root.span.stepBy(-1)
    }
    readonly property T.Action secondBack: T.Action {
        text: qsTr("Rewind one second")
        shortcut: "Ctrl+,"
        onTriggered: root.span.stepBy(-60)
    }
    readonly property T.Action previousJump: T.Action {
        text: qsTr("Previous transition")
        icon.name: "step-back"
        shortcut: "Shift+J"
        enabled: root.jumps.previousTime >= 0
        onTriggered: root.showJump(root.jumps.previousTime)
    }
    readonly property T.Action nextJump: T.Action {
        text: qsTr("Next transition")
        icon.name: "step"
        shortcut: "Ctrl+Shift+J"
        enabled: root.jumps.nextTime >= 0
        onTriggered: root.showJump(root.jumps.nextTime)
    }
    readonly property T.Action roughestJump: T.Action {
        text: qsTr("Rewind to the roughest")
        shortcut: "Ctrl+J"
        enabled: root.jumps.roughestTime >= 0
        onTriggered: root.showJump(root.jumps.roughestTime)
    }
    readonly property T.Action excludeJump: T.Action {
        text: qsTr("Exclude this stretch")
        enabled: root.jumps.hasCurrent && !root.playing && root.outcome === ""
        onTriggered: root.jumps.exclude()
    }
    readonly property T.Action openJump: T.Action {
        text: qsTr("Open the clip there")
        enabled: root.jumps.hasCurrent && !root.playing
        onTriggered: root.openClip(root.jumps.clip, root.jumps.clipTime)
    }
    readonly property Connections selection: Connections {
        target: root.models.studio
        function onSelectedAgentChanged(): void {
            root.outcome = "";
        }
    }

    // The agent was somewhere else then, so the view should follow it.
    signal jumpShown

    function showJump(time: real): void {
        span.seek(time);
        jumpShown();
    }
    function openClip(clip: int, time: real): void {
        models.studio.selectItem(clip);
        models.player.seek(time);
    }

    onPlayingChanged: outcome = playing ? "" : outcome
}

import QtQuick
import QtQuick.Templates as T
import Throng

// What can be done to the open clip. The menu, the timeline and the inspector share these.
QtObject {
    id: root

    required property Models models
    readonly property bool open: models.clipOpen
    readonly property ClipPlayer player: models.player
    readonly property ClipMarks marks: models.marks
    readonly property ClipSettings settings: models.clip

    readonly property T.Action play: T.Action {
        readonly property string key: "Space"

        text: root.player.playing ? qsTr("Pause the clip") : qsTr("Play the clip")
        icon.name: root.player.playing ? "pause" : "play"
        shortcut: root.open ? key : ""
        enabled: root.open
        onTriggered: root.player.playing = !root.player.playing
    }
    readonly property T.Action previousFrame: T.Action {
        text: qsTr("Previous frame")
        icon.name: "step-back"
        shortcut: "Left"
        enabled: root.open
        onTriggered: root.player.step(-1)
    }
    readonly property T.Action nextFrame: T.Action {
        text: qsTr("Next frame")
        icon.name: "step"
        shortcut: "Right"
        enabled: root.open
        onTriggered: root.player.step(1)
    }
    readonly property T.Action showSkeleton: T.Action {
        text: qsTr("Show the skeleton")
        icon.name: "skeleton"
        enabled: root.open
        checked: root.player.skeletonShown
        onTriggered: root.player.skeletonShown = !root.player.skeletonShown
    }
    readonly property T.Action trimStart: T.Action {
        text: qsTr("Trim the start to the playhead")
        icon.name: "trim-start"
        shortcut: "I"
        enabled: root.open
        onTriggered: root.trim(ClipMarks.Start)
    }
    readonly property T.Action trimEnd: T.Action {
        text: qsTr("Trim the end to the playhead")
        icon.name: "trim-end"
        shortcut: "O"
        enabled: root.open
        onTriggered: root.trim(ClipMarks.End)
    }
    readonly property T.Action resetTrim: T.Action {
        text: qsTr("Reset the trim")
        enabled: root.open && root.settings.trimmed
        onTriggered: root.settings.resetTrim()
    }
    readonly property T.Action split: T.Action {
        text: qsTr("Split at the playhead")
        icon.name: "split"
        shortcut: "S"
        enabled: root.open
        onTriggered: root.settings.split(root.player.time)
    }
    readonly property T.Action splitIntoSegments: T.Action {
        text: qsTr("Split into segments")
        enabled: root.open && root.settings.hasSegments
        onTriggered: root.settings.splitIntoSegments()
    }
    readonly property T.Action useBestLoop: T.Action {
        text: qsTr("Use the best loop")
        enabled: root.open && root.settings.hasBestLoop
        onTriggered: root.settings.useBestLoop()
    }
    readonly property T.Action addLeftStance: T.Action {
        text: qsTr("Add a left foot marker")
        shortcut: "L"
        enabled: root.open && root.marks.lanes.length > 0
        onTriggered: root.add(ClipMarks.Stance, 0)
    }
    readonly property T.Action addRightStance: T.Action {
        text: qsTr("Add a right foot marker")
        shortcut: "R"
        enabled: root.open && root.marks.lanes.length > 1
        onTriggered: root.add(ClipMarks.Stance, 1)
    }
    readonly property T.Action addEvent: T.Action {
        text: qsTr("Add an event")
        shortcut: "E"
        enabled: root.open
        onTriggered: root.add(ClipMarks.Event, 0)
    }
    readonly property T.Action addTag: T.Action {
        text: qsTr("Tag a range")
        shortcut: "T"
        enabled: root.open
        onTriggered: root.add(ClipMarks.Tag, 0)
    }
    readonly property T.Action addExclusion: T.Action {
        text: qsTr("Exclude a range")
        shortcut: "X"
        enabled: root.open
        onTriggered: root.add(ClipMarks.Exclusion, 0)
    }
    readonly property T.Action nextMark: T.Action {
        text: qsTr("Select the next marker")
        shortcut: "N"
        enabled: root.open
        onTriggered: root.pickNext(1)
    }
    readonly property T.Action previousMark: T.Action {
        text: qsTr("Select the previous marker")
        shortcut: "Shift+N"
        enabled: root.open
        onTriggered: root.pickNext(-1)
    }
    readonly property T.Action markEarlier: T.Action {
        text: qsTr("Move the marker a frame earlier")
        shortcut: "Ctrl+Left"
        enabled: root.open && root.marks.pickedKind >= 0
        onTriggered: root.nudge(-1)
    }
    readonly property T.Action markLater: T.Action {
        text: qsTr("Move the marker a frame later")
        shortcut: "Ctrl+Right"
        enabled: root.open && root.marks.pickedKind >= 0
        onTriggered: root.nudge(1)
    }
    readonly property T.Action resetContacts: T.Action {
        text: qsTr("Reset the foot markers")
        enabled: root.open && root.settings.contactsEdited
        onTriggered: root.settings.resetContacts()
    }
    readonly property T.Action mirror: T.Action {
        text: qsTr("Mirror")
        shortcut: "M"
        enabled: root.open
        checked: root.settings.mirror
        onTriggered: root.settings.setMirror(!root.settings.mirror)
    }
    readonly property T.Action loop: T.Action {
        text: qsTr("Loop")
        enabled: root.open
        checked: root.settings.loop
        onTriggered: root.settings.setLoop(!root.settings.loop)
    }
    readonly property T.Action lockFeet: T.Action {
        text: qsTr("Lock the feet")
        enabled: root.open
        checked: root.settings.lockFeet
        onTriggered: root.settings.setLockFeet(!root.settings.lockFeet)
    }
    readonly property T.Action clean: T.Action {
        text: qsTr("Clean up")
        enabled: root.open
        checked: root.settings.clean
        onTriggered: root.settings.setClean(!root.settings.clean)
    }
    readonly property T.Action straighten: T.Action {
        text: qsTr("Straighten")
        enabled: root.open
        checked: root.settings.straighten
        onTriggered: root.settings.setStraighten(!root.settings.straighten)
    }
    readonly property T.Action speedCurve: T.Action {
        text: qsTr("Speed curve")
        enabled: root.open
        checked: root.settings.speedCurve
        onTriggered: root.settings.setSpeedCurve(!root.settings.speedCurve)
    }
    readonly property T.Action resetAll: T.Action {
        text: qsTr("Reset all corrections")
        enabled: root.open && root.settings.corrected
        onTriggered: root.settings.resetAll()
    }
    readonly property T.Action zoomIn: T.Action {
        text: qsTr("Zoom the timeline in")
        icon.name: "zoom-in"
        shortcut: "="
        enabled: root.open
        onTriggered: root.models.timeScale.zoom(1.5, root.player.time)
    }
    readonly property T.Action zoomOut: T.Action {
        text: qsTr("Zoom the timeline out")
        icon.name: "zoom-out"
        shortcut: "-"
        enabled: root.open
        onTriggered: root.models.timeScale.zoom(1 / 1.5, root.player.time)
    }
    readonly property T.Action zoomAll: T.Action {
        text: qsTr("Show the whole timeline")
        icon.name: "frame"
        shortcut: "0"
        enabled: root.open
        onTriggered: root.models.timeScale.showAll()
    }

    function add(kind: int, lane: int): void {
        player.step(0);
        marks.add(kind, lane, player.time, player.speedAt(player.time));
    }
    function pickNext(step: int): void {
        marks.pickNext(step);
        player.seek(marks.pickedStart);
    }
    function nudge(frames: int): void {
        marks.move(ClipMarks.Whole, marks.pickedStart + frames / player.fps);
        models.studio.endGesture();
        player.seek(marks.pickedStart);
    }
    function trim(part: int): void {
        player.step(0);
        marks.pick(ClipMarks.Trim, 0, 0);
        marks.move(part, player.time);
        models.studio.endGesture();
    }
}

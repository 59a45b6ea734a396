pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// A tour in a small card, which outlines the part of the window that it speaks of. It blocks nothing.
Card {
    id: root

    // What each step outlines.
    required property list<Item> subjects
    required property string paletteKeys
    // It steps aside while an editor needs the room.
    required property bool editorOpen
    property bool touring: false
    property bool steppedAside: false
    property int step: 0
    readonly property bool atEnd: step === steps.length - 1
    readonly property bool focusRegion: true
    readonly property var steps: [
        [qsTr("Welcome to Throng"), qsTr("Drop clips, a character or a whole folder anywhere on this window, and the crowd takes them up. BVH, FBX, glTF and Collada all work.")],
        [qsTr("Watch the crowd"), qsTr("Drag to orbit, Shift-drag to pan, and turn the wheel to zoom. Click an agent to see why it moves as it does. The tools at the left add people, props and places.")],
        [qsTr("Correct a clip"), qsTr("Select a clip in the library to trim it or move its foot markers. Behaviours and styles are here too: drag one onto the crowd.")],
        [qsTr("Change what is selected"), qsTr("With nothing selected, the inspector has the crowd's variation and mood. Every change can be undone, and your work survives a crash.")],
        [qsTr("Take it into a game"), qsTr("Export writes a folder for Godot, Unity, Unreal or the web. To find any other command, press %1 and type its name.").arg(paletteKeys)]]

    signal dismissed

    function begin(): void {
        step = 0;
        touring = true;
        steppedAside = false;
    }
    function dismiss(): void {
        touring = false;
        dismissed();
    }

    width: 312
    height: column.implicitHeight + 2 * column.y
    visible: touring && !steppedAside
    border.color: Theme.accent
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Guide")
    onEditorOpenChanged: steppedAside = editorOpen

    Rectangle {
        parent: root.subjects[root.step] || root
        anchors.fill: parent
        z: 1
        visible: root.visible && parent !== root
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.accent
        border.width: 2
    }
    // Keeps clicks from the view behind.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        acceptedButtons: Qt.AllButtons
    }
    ColumnLayout {
        id: column
        x: 16
        y: Theme.gapLarge
        width: root.width - x - Theme.gapLarge
        spacing: Theme.gap

        RowLayout {
            Label {
                Layout.fillWidth: true
                text: root.steps[root.step][0]
                heading: true
                font.pixelSize: Theme.fontLarge
            }
            IconButton {
                text: qsTr("Close the guide")
                tip: qsTr("Close the guide. The Help menu brings it back.")
                iconName: "close"
                onClicked: root.dismiss()
            }
        }
        // Of one height, so that the buttons stay under the pointer.
        Note {
            Layout.minimumHeight: 68
            text: root.steps[root.step][1]
            verticalAlignment: Text.AlignTop
        }
        RowLayout {
            spacing: Theme.gapSmall

            Label {
                Layout.fillWidth: true
                text: qsTr("%1 of %2").arg(root.step + 1).arg(root.steps.length)
                muted: true
                font.pixelSize: Theme.fontSmall
            }
            Button {
                visible: root.step > 0
                text: qsTr("Back")
                flat: true
                onClicked: --root.step
            }
            Button {
                text: root.atEnd ? qsTr("Done") : root.step === 0 ? qsTr("Show me around") : qsTr("Next")
                primary: true
                onClicked: root.atEnd ? root.dismiss() : ++root.step
            }
        }
    }
}

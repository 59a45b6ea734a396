pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// The graph's parameters, which behaviours and scenes call properties, with controls that set them in the running crowd.
Panel {
    id: root

    required property GraphParameters parameters
    required property DragGhost ghost
    readonly property GraphEditor editor: parameters.editor
    readonly property int selectedAgent: parameters.studio.selectedAgent
    property bool toCrowd: false

    signal added

    title: parameters.asProperties ? qsTr("Properties") : qsTr("Parameters")
    onSelectedAgentChanged: toCrowd = false

    tools: [
        ComboBox {
            implicitWidth: 112
            label: qsTr("Whom the controls set")
            model: root.selectedAgent >= 0 ? [qsTr("Whole crowd"), qsTr("Agent %1").arg(root.selectedAgent)] : [qsTr("Whole crowd")]
            value: root.selectedAgent >= 0 && !root.toCrowd ? 1 : 0
            onActivated: index => root.toCrowd = index === 0
        },
        IconButton {
            text: root.parameters.asProperties ? qsTr("New property") : qsTr("New parameter")
            iconName: "plus"
            onClicked: (root.parameters.asProperties ? kinds : types).popup(0, height)

            ChoiceMenu {
                id: kinds
                implicitWidth: 220
                choices: [qsTr("The scene's: on or off"), qsTr("The scene's: number"), qsTr("Each agent's: on or off"), qsTr("Each agent's: number")]
                onPicked: index => {
                    root.parameters.add(index % 2 === 0 ? GraphParameters.Switch : GraphParameters.Real, index < 2);
                    root.added();
                }
            }
            ChoiceMenu {
                id: types
                implicitWidth: 160
                choices: root.parameters.types
                onPicked: index => {
                    root.parameters.add(index + 1);
                    list.positionViewAtEnd();
                }
            }
        }
    ]

    Note {
        x: Theme.gapLarge
        y: Theme.gapLarge
        width: root.width - 2 * x
        text: list.count > 0 ? "" : root.parameters.asProperties ? qsTr("Add a property, such as Rain or Hunger, for behaviours to test and set.") : qsTr("Add a parameter for transitions to test and blends to follow.")
    }
    ListView {
        id: list
        anchors.fill: parent
        anchors.margins: Theme.gapSmall
        // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: root.parameters.rows
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Rectangle {
            id: row

            required property int item
            required property string name
            required property int type
            required property bool steered
            required property var value
            required property bool ofScene

            function send(wanted: var): void {
                root.parameters.send(item, wanted, root.toCrowd || ofScene ? -1 : root.selectedAgent);
            }

            width: list.width
            height: 28
            radius: Theme.radius
            color: root.editor.subject === item ? Theme.accentSoft : area.containsMouse ? Theme.hover : "transparent"

            CarryArea {
                id: area
                anchors.fill: parent
                hoverEnabled: true
                ghost: root.ghost
                Accessible.role: Accessible.ListItem
                Accessible.name: qsTr("Parameter %1").arg(row.name)
                activeFocusOnTab: true
                Keys.onReturnPressed: root.editor.selectItem(row.item)
                Accessible.onPressAction: root.editor.selectItem(row.item)
                onLifted: ghost.lift("parameter", [row.item], row.name)
                onTapped: {
                    list.forceActiveFocus();
                    root.editor.selectItem(row.item);
                }
            }
            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.gap
                spacing: Theme.gap

                Rectangle {
                    implicitWidth: 8
                    implicitHeight: 8
                    radius: 4
                    color: Theme.dataTypes[row.type]
                }
                Label {
                    Layout.fillWidth: true
                    text: row.name
                }
                Label {
                    visible: row.ofScene
                    text: qsTr("scene")
                    muted: true
                    font.pixelSize: Theme.fontSmall
                }
                Label {
                    visible: row.steered
                    text: row.steered ? Number(row.value[0]).toFixed(2) : ""
                    muted: true
                }
                Slider {
                    implicitWidth: 64
                    visible: !row.steered && row.type === GraphParameters.Real && row.width > 220 && !root.parameters.asProperties
                    enabled: root.parameters.running
                    label: qsTr("%1, from 0 to 1").arg(row.name)
                    value: row.value[0]
                    onEdited: value => row.send([value])
                }
                ValueField {
                    Layout.fillWidth: false
                    visible: !row.steered && row.type !== GraphParameters.Trigger
                    enabled: root.parameters.running
                    label: qsTr("Set %1").arg(row.name)
                    type: row.type
                    value: row.value
                    onEdited: value => row.send(value)
                }
                Button {
                    implicitWidth: 56
                    visible: row.type === GraphParameters.Trigger
                    enabled: root.parameters.running
                    text: qsTr("Fire")
                    Accessible.name: qsTr("Fire %1").arg(row.name)
                    onClicked: row.send([1])
                }
            }
        }
    }
}

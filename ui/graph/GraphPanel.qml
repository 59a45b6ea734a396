pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The node editor: a breadcrumb over the open graph, or over the open blend space.
Panel {
    id: root

    required property Models models
    required property BehaviourCommands behaviours
    readonly property GraphEditor editor: models.graph
    readonly property alias view: view

    signal renameRequested

    Accessible.name: qsTr("Graph editor")

    tools: [
        IconButton {
            visible: view.visible
            action: view.commands.addNode
        },
        IconButton {
            visible: view.visible
            action: view.commands.layOut
        },
        IconButton {
            visible: view.visible
            action: view.commands.frameAll
        },
        IconButton {
            text: qsTr("Show the crowd beside the editor")
            iconName: "crowd"
            checked: root.models.layout.crowdBesideEditor
            onClicked: root.models.layout.crowdBesideEditor = !root.models.layout.crowdBesideEditor
        },
        IconButton {
            text: qsTr("Close the graph editor")
            iconName: "close"
            onClicked: root.editor.shown = false
        }
    ]

    Tabs {
        x: Theme.gapSmall
        y: Theme.gapSmall - Theme.headerHeight - 1
        labels: root.editor.hasSpace ? [qsTr("Graph"), qsTr("Blend space"), qsTr("Behaviours")] : [qsTr("Graph"), qsTr("Behaviours")]
        current: root.editor.inBehaviours ? labels.length - 1 : root.editor.openSpace !== 0 ? 1 : 0
        onPicked: index => {
            if (index === labels.length - 1) {
                root.editor.openBehaviour(0);
            } else if (index === 1) {
                root.editor.openBlendSpace();
            } else if (root.editor.openSpace !== 0) {
                root.editor.goUp();
            } else {
                root.editor.openAnimation();
            }
        }
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: Theme.headerHeight + Theme.gapSmall
            visible: !root.editor.animates && !root.editor.inBehaviours
            color: Theme.accentSoft

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gapLarge
                anchors.rightMargin: Theme.gap

                Label {
                    Layout.fillWidth: true
                    text: qsTr("The crowd uses motion matching, not this graph.")
                }
                Button {
                    text: qsTr("Use the graph")
                    primary: true
                    onClicked: root.editor.animates = true
                }
            }
        }
        BehaviourBar {
            Layout.fillWidth: true
            visible: root.editor.inBehaviours
            commands: root.behaviours
        }
        Breadcrumb {
            Layout.fillWidth: true
            visible: !root.editor.inBehaviours
            editor: root.editor
        }
        GraphView {
            id: view
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.editor.openSpace === 0
            editor: root.editor
            behaviours: root.behaviours
            onRenameRequested: root.renameRequested()
        }
        WhyBar {
            Layout.fillWidth: true
            visible: root.behaviours.isOpen
            commands: root.behaviours
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.editor.openSpace !== 0

            // These two have 3D views of their own, so they exist only while they show.
            Repeater {
                model: root.models.graphOpen && root.editor.openSpace !== 0 ? 1 : 0

                BlendPlot {
                    anchors.fill: parent
                    studio: root.models.studio
                    nodeId: root.editor.openSpace
                }
            }
        }
        Repeater {
            model: root.models.graphOpen && root.editor.subjectKind === GraphEditor.TransitionSubject ? 1 : 0

            TransitionTimeline {
                Layout.fillWidth: true
                studio: root.models.studio
                linkId: root.editor.subject
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// What is selected, in plain words and units. With nothing selected, the crowd.
Panel {
    id: root

    required property Models models
    required property ClipCommands commands
    required property FileFlow flow
    required property BehaviourCommands behaviours
    required property SceneCommands scene
    readonly property Studio studio: models.studio
    readonly property bool inScene: models.scene.selectedCount > 0
    readonly property int sceneSubject: models.scene.selected
    readonly property int inGraph: !inScene && (models.graphOpen || models.graph.subjectKind === GraphEditor.ParameterSubject) && studio.subject === Studio.Nothing ? models.graph.subjectKind : GraphEditor.NoSubject
    readonly property int graphSubject: models.graph.subject

    function startRenaming(): void {
        models.layout.inspectorShown = true;
        page.contentY = 0;
        if (models.styleOpen) {
            styleItem.startRenaming();
        } else if (inScene) {
            sceneItem.startRenaming();
        } else if (inGraph === GraphEditor.NodeSubject) {
            node.startRenaming();
        } else if (inGraph === GraphEditor.ParameterSubject) {
            parameter.startRenaming();
        } else {
            names.startRenaming();
        }
    }
    function startTagging(): void {
        models.layout.inspectorShown = true;
        page.contentY = 0;
        names.startTagging();
    }

    title: qsTr("Inspector")
    onSceneSubjectChanged: page.contentY = 0
    onGraphSubjectChanged: page.contentY = 0

    Connections {
        target: root.studio
        function onSelectedAgentChanged(): void {
            page.contentY = 0;
        }
    }

    ScrollView {
        id: page
        objectName: "inspectorPage"
        anchors.fill: parent
        anchors.bottomMargin: mark.visible ? mark.height : 0

        SceneInspector {
            id: sceneItem
            visible: root.inScene
            commands: root.scene
        }
        NodeInspector {
            id: node
            visible: root.inGraph === GraphEditor.NodeSubject || root.inGraph === GraphEditor.TransitionSubject
            editor: root.models.graph
        }
        BehaviourInspector {
            visible: node.visible && root.behaviours.isOpen
            commands: root.behaviours
        }
        ParameterInspector {
            id: parameter
            visible: root.inGraph === GraphEditor.ParameterSubject
            parameters: root.models.parameters
        }
        AgentInspector {
            visible: root.studio.selectedAgent >= 0 && root.inGraph === GraphEditor.NoSubject
            commands: root.behaviours.rewind
        }
        StyleInspector {
            id: styleItem
            visible: root.models.styleOpen
            shelf: root.models.styles
            manner: root.models.manner
            onSaveRequested: root.flow.styles.askSave()
            onVisibleChanged: page.contentY = 0
        }
        CrowdInspector {
            visible: !root.models.styleOpen && root.studio.subject === Studio.Nothing && root.inGraph === GraphEditor.NoSubject && !root.inScene
            matching: !root.models.graph.animates
            crowd: root.models.crowd
            manner: root.models.manner
        }
        NamesInspector {
            id: names
            visible: root.models.clipOpen || root.studio.subject === Studio.Several
            items: root.models.items
        }
        ClipInspector {
            visible: root.models.clipOpen
            commands: root.commands
        }
        Repeater {
            model: root.models.characterOpen ? 1 : 0

            CharacterInspector {
                Layout.fillWidth: true
                studio: root.studio
            }
        }
        SourceInspector {
            models: root.models
            flow: root.flow
        }
    }
    MarkInspector {
        id: mark
        anchors.bottom: parent.bottom
        width: parent.width
        visible: root.models.marks.pickedKind >= 0
        marks: root.models.marks
        duration: root.models.player.duration
    }
}

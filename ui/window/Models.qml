import QtQuick
import Throng

// The window's view models.
QtObject {
    id: root

    required property Studio studio

    readonly property bool clipOpen: studio.subject === Studio.OneClip
    readonly property bool characterOpen: studio.subject === Studio.OneCharacter || studio.subject === Studio.OneProp || studio.subject === Studio.Skeleton
    readonly property bool styleOpen: styles.openName !== ""
    readonly property bool editing: clipOpen || characterOpen || styleOpen || styles.making
    // The editor of a clip, a character or a style takes the graph's place while it is open.
    readonly property bool graphOpen: graph.shown && !editing
    readonly property bool sceneOpen: scene.inScene && !graphOpen && !editing

    readonly property PanelLayout layout: PanelLayout {}
    readonly property ProjectFiles files: ProjectFiles {
        studio: root.studio
        onStarted: {
            root.scene.selectItem(0, Qt.NoModifier);
            root.scene.view.putToolDown();
            root.scene.view.startAfresh();
        }
    }
    readonly property Recovery recovery: Recovery {
        studio: root.studio
        onRecovered: root.files.takeUp()
    }
    readonly property CrowdControls crowd: CrowdControls {
        studio: root.studio
    }
    readonly property Driver driver: Driver {
        studio: root.studio
        onDrivingChanged: if (driving) {
            root.crowd.playing = true;
            root.layout.crowdBesideEditor = true;
        }
    }
    readonly property Status status: Status {
        studio: root.studio
    }
    readonly property Problems problems: Problems {
        studio: root.studio
        onRevealRequested: item => root.scene.reveal(item) || root.graph.reveal(item)
        onErrorAppeared: {
            root.layout.inspectorShown = true;
            root.layout.problemsShown = true;
        }
    }
    readonly property Library library: Library {
        studio: root.studio
        bodyColor: Theme.textMuted
        leftColor: Theme.leftFoot
        rightColor: Theme.rightFoot
    }
    readonly property SelectedItems items: SelectedItems {
        studio: root.studio
    }
    readonly property ClipSettings clip: ClipSettings {
        studio: root.studio
    }
    readonly property ClipMarks marks: ClipMarks {
        studio: root.studio
    }
    readonly property ClipPlayer player: ClipPlayer {
        studio: root.studio
    }
    readonly property GraphEditor graph: GraphEditor {
        studio: root.studio
        onBroughtForward: root.styles.close()
    }
    readonly property GraphParameters parameters: GraphParameters {
        studio: root.studio
        editor: root.graph
    }
    readonly property SceneEditor scene: SceneEditor {
        // The inspector shows whichever was chosen last.
        readonly property bool graphChosen: root.graph.selectedCount > 0 || root.graph.subjectKind === GraphEditor.ParameterSubject

        studio: root.studio
        selectionColor: Theme.accent
        onGraphChosenChanged: if (graphChosen) {
            selectItem(0, Qt.NoModifier);
        }
        onChosen: root.graph.selectItem(0)
    }
    readonly property StyleShelf styles: StyleShelf {
        readonly property bool othersChosen: root.graph.selectedCount > 0 || root.graph.subjectKind === GraphEditor.ParameterSubject || root.scene.selectedCount > 0

        studio: root.studio
        onOpening: {
            root.graph.selectItem(0);
            root.scene.selectItem(0, Qt.NoModifier);
        }
        onOthersChosenChanged: if (othersChosen) {
            close();
        }
    }
    readonly property CrowdManner manner: CrowdManner {
        studio: root.studio
    }
    readonly property TimeScale timeScale: TimeScale {
        player: root.player
    }
}

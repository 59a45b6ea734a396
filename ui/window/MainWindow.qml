import QtQuick
import QtQuick.Templates as T
import Throng

T.ApplicationWindow {
    id: root

    required property Studio studio
    readonly property PanelLayout layout: models.layout
    property bool mayClose: false

    // What a start of the program shows.
    function welcome(): void {
        if (!layout.guideSeen) {
            guide.begin();
        }
        flow.offerRecovery(false);
    }
    function rememberSize(): void {
        if (visibility === Window.Windowed) {
            layout.windowWidth = width;
            layout.windowHeight = height;
        }
        layout.maximised = visibility === Window.Maximized;
    }

    title: models.files.name + (models.files.modified ? " •" : "") + " – Throng"
    minimumWidth: 1000
    minimumHeight: 600
    color: Theme.window
    font.family: Theme.fontFamily
    font.pixelSize: Theme.fontNormal
    onActiveChanged: if (active) {
        models.files.checkSources();
        models.files.checkFile(true);
    }
    onClosing: close => {
        rememberSize();
        flow.saving.endTyping();
        models.files.checkFile(false);
        close.accepted = mayClose || !models.files.modified;
        if (close.accepted) {
            models.recovery.leave();
        } else {
            flow.saving.afterSaving(() => {
                root.mayClose = true;
                root.close();
            });
        }
    }
    Component.onCompleted: {
        width = Math.min(layout.windowWidth, Screen.desktopAvailableWidth);
        height = Math.min(layout.windowHeight, Screen.desktopAvailableHeight);
        visibility = layout.maximised ? Window.Maximized : Window.Windowed;
    }

    // For the file dialogs that Qt draws where the desktop has none.
    palette {
        window: Theme.panel
        windowText: Theme.text
        base: Theme.field
        light: Theme.raised
        midlight: Theme.control
        mid: Theme.border
        dark: Theme.border
        text: Theme.text
        button: Theme.control
        buttonText: Theme.text
        highlight: Theme.accent
        highlightedText: Theme.textOnAccent
    }

    Models {
        id: models
        studio: root.studio
    }
    Binding {
        target: Theme
        property: "dark"
        value: root.layout.dark
    }
    ClipCommands {
        id: commands
        models: models
    }
    FileFlow {
        id: flow
        objectName: "fileFlow"
        models: models
        behaviours: behaviours
    }
    BehaviourCommands {
        id: behaviours
        models: models
        onRenameRequested: inspector.startRenaming()
        onFailed: (title, message) => flow.report(title, message)
    }
    Shortcut {
        sequence: "Ctrl+Y"
        enabled: models.files.redoLabel !== ""
        onActivated: models.files.redo()
    }

    Item {
        id: topBar
        x: Theme.gapSmall
        width: root.width - 2 * x
        height: 36

        MenuBar {
            id: menus
            anchors.verticalCenter: parent.verticalCenter

            FileMenu {
                flow: flow
                onExportRequested: exportDialog.open()
                onQuitRequested: root.close()
            }
            EditMenu {
                models: models
                onRenameRequested: inspector.startRenaming()
                onTagRequested: inspector.startTagging()
                onSearchRequested: library.startSearching()
            }
            ViewMenu {
                layout: root.layout
                library: models.library
                graph: models.graph
                graphOpen: models.graphOpen
                crowdView: centre.crowdView
                keyboard: focusRing
            }
            CrowdMenu {
                models: models
                styleFlow: flow.styles
                behaviours: behaviours
            }
            SceneMenu {
                commands: centre.scene
                flow: flow
            }
            ClipMenu {
                commands: commands
            }
            GraphMenu {
                commands: centre.graphCommands
                parameters: models.parameters
                flow: flow
            }
            BehaviourMenu {
                commands: behaviours
            }
            HelpMenu {
                pages: help
                onTold: (title, message) => flow.report(title, message)
            }
        }
        CrowdToolbar {
            anchors.verticalCenter: parent.verticalCenter
            x: Math.round(Math.max(menus.width + Theme.gap, Math.min((topBar.width - width) / 2, toggles.x - Theme.gap - width)))
            width: Math.min(implicitWidth, toggles.x - menus.width - 2 * Theme.gap)
            graph: models.graph
            crowd: models.crowd
            driver: models.driver
            roomy: toggles.x - menus.width > 690
        }
        PanelToggles {
            id: toggles
            anchors.verticalCenter: parent.verticalCenter
            anchors.right: exportButton.left
            anchors.rightMargin: Theme.gap
            models: models
        }
        Button {
            id: exportButton
            anchors.verticalCenter: parent.verticalCenter
            anchors.right: parent.right
            text: qsTr("Export")
            tip: qsTr("Write a folder for an engine, or a picture or a video.")
            primary: true
            onClicked: exportDialog.open()
        }
    }

    Splitter {
        anchors.top: topBar.bottom
        anchors.bottom: statusBar.top
        anchors.left: topBar.left
        anchors.right: topBar.right
        onResized: {
            root.layout.libraryWidth = shelves.visible ? shelves.width : root.layout.libraryWidth;
            root.layout.inspectorWidth = side.visible ? side.width : root.layout.inspectorWidth;
        }

        Splitter {
            id: shelves
            T.SplitView.preferredWidth: root.layout.libraryWidth
            T.SplitView.minimumWidth: 200
            visible: root.layout.libraryShown || models.graphOpen
            orientation: Qt.Vertical
            onResized: root.layout.parametersHeight = parameterPanel.height

            LibraryPanel {
                id: library
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 160
                visible: root.layout.libraryShown
                models: models
                flow: flow
                ghost: ghost
                behaviours: behaviours
            }
            ParameterPanel {
                id: parameterPanel
                T.SplitView.preferredHeight: root.layout.parametersHeight
                T.SplitView.minimumHeight: 96
                visible: models.graphOpen || models.parameters.asProperties
                parameters: models.parameters
                ghost: ghost
                onAdded: inspector.startRenaming()
            }
        }
        Centre {
            id: centre
            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 440
            models: models
            commands: commands
            behaviours: behaviours
            onRenameRequested: inspector.startRenaming()
        }
        Splitter {
            id: side
            T.SplitView.preferredWidth: root.layout.inspectorWidth
            T.SplitView.minimumWidth: 260
            visible: root.layout.inspectorShown
            orientation: Qt.Vertical
            onResized: {
                root.layout.problemsHeight = problems.unfolded && problems.height !== problems.neededHeight ? problems.height : root.layout.problemsHeight;
                root.layout.outlineHeight = outline.visible && root.layout.outlineShown ? outline.height : root.layout.outlineHeight;
            }

            OutlinePanel {
                id: outline
                T.SplitView.preferredHeight: root.layout.outlineHeight
                T.SplitView.minimumHeight: root.layout.outlineShown ? 80 : Theme.headerHeight
                T.SplitView.maximumHeight: root.layout.outlineShown ? side.height : Theme.headerHeight
                visible: models.sceneOpen
                editor: models.scene
                layout: root.layout
            }
            Inspector {
                id: inspector
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 160
                models: models
                commands: commands
                flow: flow
                behaviours: behaviours
                scene: centre.scene
            }
            ProblemsPanel {
                id: problems
                T.SplitView.preferredHeight: Math.min(root.layout.problemsHeight, neededHeight)
                T.SplitView.minimumHeight: unfolded ? 96 : Theme.headerHeight
                T.SplitView.maximumHeight: unfolded ? side.height : Theme.headerHeight
                problems: models.problems
                layout: root.layout
            }
        }
    }

    StatusBar {
        id: statusBar
        x: 16
        width: root.width - 24
        height: 28
        anchors.bottom: parent.bottom
        status: models.status
        autosaveWarning: models.recovery.warning
        buildingMesh: models.scene.building
        framesPerSecond: centre.crowdView.framesPerSecond
    }
    Connections {
        target: behaviours.rewind
        function onJumpShown(): void {
            centre.crowdView.following = true;
        }
    }
    Guide {
        id: guide
        x: centre.x + centre.width - width - 40
        y: topBar.height + Theme.headerHeight + Theme.gap + 1
        subjects: [null, centre.crowdView, library, inspector, topBar]
        editorOpen: models.editing || models.graphOpen
        paletteKeys: help.paletteKeys
        onDismissed: root.layout.guideSeen = true
    }
    HelpPages {
        id: help
        models: models
        menus: menus
        onGuideRequested: guide.begin()
    }
    FocusRing {
        id: focusRing
    }
    ExportDialog {
        id: exportDialog
        models: models
        view: centre.crowdView
    }
    DragGhost {
        id: ghost
    }
    DropZone {
        anchors.fill: parent
        // The page for a new style has places of its own for files.
        visible: !models.styles.making
        onFilesDropped: urls => flow.open(urls)
    }
}

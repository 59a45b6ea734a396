pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// The crowd, with the selection's editor or the graph beside it, and the timeline below.
Splitter {
    id: root

    required property Models models
    required property ClipCommands commands
    required property BehaviourCommands behaviours
    readonly property PanelLayout layout: models.layout
    readonly property bool editing: models.editing
    readonly property real crowdShare: models.graphOpen ? layout.crowdShareByGraph : layout.crowdShare
    // A behaviour tree is wide, so the crowd goes under it.
    readonly property bool stacked: models.graphOpen && models.graph.inBehaviours
    readonly property alias crowdView: crowdView
    readonly property SceneCommands scene: SceneCommands {
        models: root.models
        view: crowdView
    }
    readonly property GraphCommands graphCommands: graphPanel.view.commands

    signal renameRequested

    orientation: Qt.Vertical
    onResized: layout.timelineHeight = timeline.visible ? timeline.height : layout.timelineHeight

    Splitter {
        id: views
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 160
        orientation: root.stacked ? Qt.Vertical : Qt.Horizontal
        onResized: {
            if (root.stacked) {
                root.layout.crowdShareUnderTree = crowdColumn.height / height;
            } else {
                root.layout[root.models.graphOpen ? "crowdShareByGraph" : "crowdShare"] = crowdColumn.width / width;
            }
        }

        Panel {
            T.SplitView.fillWidth: root.editing
            T.SplitView.minimumWidth: 320
            visible: root.editing
            still: false
            title: root.models.styles.making ? qsTr("New style") : root.models.styleOpen ? qsTr("Style: %1").arg(root.models.styles.openName) : root.models.clipOpen ? root.models.items.title : root.models.studio.subject === Studio.Skeleton ? qsTr("Skeleton") : root.models.studio.subject === Studio.OneProp ? qsTr("Prop") : qsTr("Character")

            tools: [
                ComboBox {
                    implicitWidth: 144
                    visible: root.models.clipOpen
                    label: qsTr("Who plays the clip")
                    model: root.models.player.wearers
                    value: root.models.player.wearer
                    onActivated: index => root.models.player.wearer = index
                },
                IconButton {
                    visible: root.models.clipOpen
                    action: root.commands.showSkeleton
                },
                IconButton {
                    text: qsTr("Show the crowd beside the editor")
                    iconName: "crowd"
                    checked: root.layout.crowdBesideEditor
                    onClicked: root.layout.crowdBesideEditor = !root.layout.crowdBesideEditor
                },
                IconButton {
                    text: qsTr("Close the editor")
                    iconName: "close"
                    onClicked: {
                        root.models.studio.selectItem(0);
                        root.models.styles.close();
                    }
                }
            ]

            // An editor has a 3D view of its own, so it exists only while it is open. Qt 6.4's Loader
            // cannot make bound components.
            Repeater {
                model: root.models.clipOpen ? 1 : 0

                ClipEditor {
                    anchors.fill: parent
                    models: root.models
                }
            }
            Repeater {
                model: root.models.characterOpen ? 1 : 0

                CharacterEditor {
                    anchors.fill: parent
                    studio: root.models.studio
                }
            }
            Repeater {
                model: root.models.styleOpen ? 1 : 0

                StyleEditor {
                    anchors.fill: parent
                    shelf: root.models.styles
                }
            }
            Repeater {
                model: root.models.styles.making ? 1 : 0

                StyleMakerPage {
                    anchors.fill: parent
                    shelf: root.models.styles
                    files: root.models.files
                }
            }
        }
        GraphPanel {
            id: graphPanel
            T.SplitView.fillWidth: root.models.graphOpen
            T.SplitView.fillHeight: true
            T.SplitView.minimumHeight: 160
            T.SplitView.minimumWidth: 320
            visible: root.models.graphOpen
            still: false
            models: root.models
            behaviours: root.behaviours
            onRenameRequested: root.renameRequested()
        }
        Splitter {
            id: crowdColumn
            T.SplitView.preferredWidth: Math.round(views.width * root.crowdShare)
            T.SplitView.preferredHeight: Math.round(views.height * root.layout.crowdShareUnderTree)
            T.SplitView.minimumWidth: 160
            T.SplitView.minimumHeight: 120
            visible: !(root.editing || root.models.graphOpen) || root.layout.crowdBesideEditor
            orientation: Qt.Vertical

            Panel {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                title: qsTr("Crowd")
                still: false

                CrowdViewport {
                    id: crowdView
                    anchors.fill: parent
                    anchors.bottomMargin: rewindBar.height
                    studio: root.models.studio
                    quality: root.layout.quality
                    overlayMenu: OverlayMenu {
                        commands: root.scene
                    }
                    Component.onCompleted: root.models.driver.view = root.models.scene.view = crowdView
                }
                DropArea {
                    anchors.fill: crowdView
                    keys: ["behaviour"]
                    onDropped: drop => root.behaviours.shelf.giveToEveryone((drop.source as DragGhost).items[0])
                }
                SceneLayer {
                    anchors.fill: crowdView
                    commands: root.scene
                }
                RewindBar {
                    id: rewindBar
                    anchors.bottom: parent.bottom
                    width: parent.width
                    height: Theme.controlHeight + Theme.gapSmall
                    commands: root.behaviours
                }
                DriveHint {
                    anchors.left: parent.left
                    anchors.top: parent.top
                    driver: root.models.driver
                }
            }
        }
    }
    ProfilerPanel {
        T.SplitView.minimumHeight: implicitHeight
        visible: root.layout.profilerShown
        studio: root.models.studio
        view: crowdView
        onCloseRequested: root.layout.profilerShown = false
    }
    SceneTimeline {
        T.SplitView.minimumHeight: implicitHeight
        // A low window has no room for it under a tree as well.
        visible: root.models.sceneOpen && root.layout.timelineShown && !(root.stacked && root.height < 800)
        commands: root.scene
    }
    Timeline {
        id: timeline
        T.SplitView.preferredHeight: root.layout.timelineHeight
        T.SplitView.minimumHeight: leastHeight
        visible: root.models.clipOpen && root.layout.timelineShown
        still: false
        models: root.models
        commands: root.commands
    }
}

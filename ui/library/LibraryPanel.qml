pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

Panel {
    id: root

    required property Models models
    required property FileFlow flow
    required property DragGhost ghost
    required property BehaviourCommands behaviours
    readonly property Library library: models.library
    // Clips and characters, behaviours, or styles.
    property int page: 0
    readonly property bool makingStyle: models.styles.making
    readonly property bool styleOpen: models.styleOpen

    function startSearching(): void {
        models.layout.libraryShown = true;
        if (page === 1) {
            behaviourPage.startSearching();
        } else {
            page = 0;
            search.forceActiveFocus();
            search.selectAll();
        }
    }

    title: qsTr("Library")
    // A new style is made from clips, and then shown among the others.
    onMakingStyleChanged: page = makingStyle ? 0 : page
    onStyleOpenChanged: page = styleOpen ? 2 : page

    tools: [
        ComboBox {
            implicitWidth: 108
            visible: root.page === 0
            label: qsTr("Order of the clips")
            model: root.library.orders
            value: root.library.order
            onActivated: index => root.library.order = index
        },
        IconButton {
            visible: root.page === 1
            action: root.behaviours.addFolder
        },
        IconButton {
            visible: root.page === 0
            text: qsTr("Import files")
            iconName: "import"
            onClicked: root.flow.askFiles()
        }
    ]

    Tabs {
        id: pages
        x: Theme.gap
        y: Theme.gapSmall + 2
        labels: [qsTr("Clips"), qsTr("Behaviours"), qsTr("Styles")]
        names: [qsTr("Library of clips"), qsTr("Library of behaviours"), qsTr("Library of styles")]
        current: root.page
        onPicked: index => root.page = index
    }
    BehaviourShelfPage {
        id: behaviourPage
        anchors.fill: parent
        anchors.topMargin: pages.y + pages.height - 2
        visible: root.page === 1
        commands: root.behaviours
        ghost: root.ghost
    }
    StyleShelfPage {
        anchors.fill: parent
        anchors.topMargin: pages.y + pages.height - 2
        visible: root.page === 2
        models: root.models
        ghost: root.ghost
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: pages.y + pages.height - 2
        visible: root.page === 0
        spacing: 0

        TextField {
            id: search
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            Layout.bottomMargin: Theme.gapSmall
            label: qsTr("Search names and tags")
            placeholderText: label
            iconName: "search"
            keepsText: true
            onTextChanged: root.library.search = text
            Keys.onDownPressed: {
                list.forceActiveFocus();
                root.library.moveSelection(1);
            }
        }
        Note {
            Layout.margins: Theme.gapLarge
            text: list.count === 0 ? qsTr("No name or tag has those words.") : ""
        }
        ListView {
            id: list
            objectName: "libraryList"
            Layout.fillWidth: true
            Layout.fillHeight: true
            cacheBuffer: 0 // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
            clip: true
            activeFocusOnTab: true
            keyNavigationEnabled: false
            currentIndex: -1
            boundsBehavior: Flickable.StopAtBounds
            model: root.library.rows
            Accessible.role: Accessible.List
            Accessible.name: root.title
            T.ScrollBar.vertical: ScrollBar {}
            Keys.onUpPressed: root.library.moveSelection(-1)
            Keys.onDownPressed: root.library.moveSelection(1)
            Keys.onReturnPressed: root.library.currentRow >= 0 && root.library.toggleUse(root.library.currentRow)
            Keys.onMenuPressed: rowMenu.popup(list, Theme.gapLarge, Theme.gapLarge)

            delegate: LibraryRow {
                width: list.width
                ghost: root.ghost
                onLifted: ghost.lift(kind === Library.PropRow ? "prop" : "clip", root.library.carriedFrom(index), name)
                onPicked: modifiers => {
                    list.forceActiveFocus();
                    root.models.marks.pickNothing();
                    root.library.click(index, modifiers);
                }
                onUseToggled: root.library.toggleUse(index)
                onMenuRequested: rowMenu.popup()
            }

            Connections {
                target: root.library
                function onCurrentRowChanged(): void {
                    list.positionViewAtIndex(root.library.currentRow, ListView.Contain);
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.margins: Theme.gap
            implicitHeight: hint.implicitHeight + 2 * Theme.gapLarge
            visible: !root.library.hasOwnClips
            radius: Theme.radius
            color: Theme.accentSoft

            ColumnLayout {
                id: hint
                x: Theme.gapLarge
                y: Theme.gapLarge
                width: parent.width - 2 * x
                spacing: Theme.gap

                Note {
                    text: qsTr("Drop your own clips, a character or a whole folder anywhere on this window.")
                    muted: false
                }
                Button {
                    text: qsTr("Import a folder…")
                    primary: true
                    onClicked: root.flow.askFolder()
                }
            }
        }
    }

    Menu {
        id: rowMenu
        implicitWidth: 200

        T.Action {
            text: qsTr("Put in the scene")
            enabled: root.models.studio.subject === Studio.OneProp
            onTriggered: {
                const view = root.models.scene.view;
                root.models.scene.dropModel(root.models.items.source, Qt.point(view.width / 2, view.height / 2));
            }
        }
        T.Action {
            text: qsTr("Re-import")
            enabled: root.models.items.imported
            onTriggered: root.models.items.reimport()
        }
        T.Action {
            text: qsTr("Replace the files…")
            enabled: root.models.items.imported
            onTriggered: root.flow.askReplacements()
        }
        T.Action {
            text: qsTr("Delete")
            enabled: root.models.items.removable
            onTriggered: root.models.items.remove()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

// A node or a transition, as the node registry describes it.
ColumnLayout {
    id: root

    required property GraphEditor editor
    readonly property bool isTransition: editor.subjectKind === GraphEditor.TransitionSubject

    function startRenaming(): void {
        name.forceActiveFocus();
        name.selectAll();
    }

    Layout.fillWidth: true
    spacing: Theme.gap

    NodeProperties {
        id: node
        subject: root.editor.subject
        studio: root.editor.studio
    }

    RowLayout {
        Label {
            Layout.fillWidth: true
            text: root.isTransition ? node.shownName : node.title
            heading: true
            font.pixelSize: Theme.fontLarge
        }
        IconButton {
            text: qsTr("Help on this node")
            iconName: "help"
            onClicked: root.editor.helpRequested()
        }
    }
    Note {
        text: node.help
    }
    TextField {
        id: name
        Layout.fillWidth: true
        visible: !root.isTransition
        label: qsTr("Name of the node")
        placeholderText: node.shownName
        value: node.name
        onEdited: text => node.rename(text)
    }
    RowLayout {
        visible: root.editor.canOpen || root.editor.canBeDefault

        Button {
            visible: root.editor.canOpen
            text: qsTr("Open")
            onClicked: root.editor.open(root.editor.subject)
        }
        Button {
            visible: root.editor.canBeDefault
            text: qsTr("Make default")
            tip: qsTr("The machine starts in this state")
            onClicked: root.editor.makeDefault()
        }
    }
    NodeFields {
        owner: node
        // A transition is mostly its conditions.
        tablesFirst: root.isTransition
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property FileFlow flow

    signal exportRequested
    signal quitRequested

    title: qsTr("&File")

    T.Action {
        text: qsTr("New project")
        shortcut: "Ctrl+N"
        onTriggered: root.flow.startNew()
    }
    ChoiceMenu {
        title: qsTr("New from a template")
        implicitWidth: 160
        choices: root.flow.files.templates
        onPicked: index => root.flow.startFrom(index)
    }
    T.Action {
        text: qsTr("Open…")
        shortcut: "Ctrl+O"
        onTriggered: root.flow.askProject()
    }
    ChoiceMenu {
        title: qsTr("Open recent")
        enabled: root.flow.files.recent.length > 0
        implicitWidth: 420
        choices: root.flow.files.recent
        onPicked: index => root.flow.openRecent(choices[index])

        MenuSeparator {}
        T.Action {
            text: qsTr("Clear the list")
            onTriggered: root.flow.files.clearRecent()
        }
    }
    T.Action {
        text: qsTr("Recover unsaved work…")
        onTriggered: root.flow.offerRecovery(true)
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Save")
        shortcut: "Ctrl+S"
        onTriggered: root.flow.saving.save()
    }
    T.Action {
        text: qsTr("Save as…")
        shortcut: "Ctrl+Shift+S"
        onTriggered: root.flow.saving.askName("project")
    }
    T.Action {
        text: qsTr("Export…")
        shortcut: "Ctrl+E"
        onTriggered: root.exportRequested()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Import files…")
        shortcut: "Ctrl+I"
        onTriggered: root.flow.askFiles()
    }
    T.Action {
        text: qsTr("Import a folder…")
        shortcut: "Ctrl+Shift+I"
        onTriggered: root.flow.askFolder()
    }
    T.Action {
        text: qsTr("Cancel the import")
        enabled: root.flow.models.status.activity !== ""
        onTriggered: root.flow.models.status.cancel()
    }
    T.Action {
        text: qsTr("Dismiss import errors")
        enabled: root.flow.models.problems.dismissible
        onTriggered: root.flow.models.problems.dismissImportErrors()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Re-import the selection")
        enabled: root.flow.models.items.imported
        onTriggered: root.flow.models.items.reimport()
    }
    T.Action {
        text: qsTr("Replace the selection's files…")
        enabled: root.flow.models.items.imported
        onTriggered: root.flow.askReplacements()
    }
    T.Action {
        text: qsTr("Restore the built-in clips")
        onTriggered: root.flow.models.library.restoreBuiltInClips()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Quit")
        shortcut: "Ctrl+Q"
        onTriggered: root.quitRequested()
    }
}

import QtQuick
import QtQuick.Templates as T
import Throng

Menu {
    id: root

    required property Models models
    required property StyleFlow flow
    readonly property StyleShelf shelf: models.styles
    readonly property CrowdManner manner: models.manner

    title: qsTr("Styles")

    T.Action {
        text: qsTr("New style from two clips")
        onTriggered: root.shelf.open("")
    }
    ChoiceMenu {
        title: qsTr("Edit a style")
        implicitWidth: 200
        choices: root.shelf.names
        onPicked: index => root.shelf.open(choices[index])
    }
    T.Action {
        text: qsTr("Import style files…")
        onTriggered: root.flow.askImport()
    }
    MenuSeparator {}
    T.Action {
        text: qsTr("Save the style as a file…")
        enabled: root.models.styleOpen
        onTriggered: root.flow.askSave()
    }
    T.Action {
        text: qsTr("Duplicate the style")
        enabled: root.models.styleOpen
        onTriggered: root.shelf.duplicate()
    }
    T.Action {
        text: root.shelf.builtIn ? qsTr("Reset the style") : qsTr("Delete the style")
        enabled: root.shelf.own
        onTriggered: root.shelf.remove()
    }
    MenuSeparator {}
    ChoiceMenu {
        title: qsTr("Put on the crowd")
        enabled: choices.length > 0
        implicitWidth: 200
        choices: root.manner.unwornNames
        onPicked: index => root.manner.setWorn(choices[index], true)
    }
    ChoiceMenu {
        title: qsTr("Take off the crowd")
        enabled: choices.length > 0
        implicitWidth: 200
        choices: root.manner.wornNames
        onPicked: index => root.manner.setWorn(choices[index], false)
    }
    ChoiceMenu {
        title: qsTr("Add a mood property")
        enabled: choices.length > 0
        implicitWidth: 200
        choices: root.manner.missingMoods
        onPicked: index => root.manner.addMood(choices[index])
    }
    T.Action {
        text: qsTr("Clear styles, emotion and energy")
        onTriggered: root.manner.calmDown()
    }
}

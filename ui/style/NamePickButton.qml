import QtQuick
import Throng

// A button that offers a menu of names.
Button {
    id: root

    property var choices: []

    signal picked(string name)

    iconName: "plus"
    enabled: choices.length > 0
    onClicked: menu.popup(root, 0, height)

    ChoiceMenu {
        id: menu
        implicitWidth: 200
        choices: root.choices
        onPicked: index => root.picked(root.choices[index])
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Throng

// A menu of strings, with a tick at `current`.
Menu {
    id: root

    property var choices: []
    property int current: -1

    signal picked(int index)

    // The choice may change the list, so the menu must close first.
    Timer {
        id: afterClosing

        property int index

        interval: 0
        onTriggered: root.picked(index)
    }
    Instantiator {
        model: root.choices
        onObjectAdded: (index, object) => root.insertItem(index, object as Item)
        onObjectRemoved: (index, object) => root.removeItem(object as Item)

        MenuItem {
            required property int index
            required property string modelData

            text: modelData
            checked: index === root.current
            onTriggered: {
                afterClosing.index = index;
                afterClosing.start();
            }
        }
    }
}

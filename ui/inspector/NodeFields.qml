pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The controls for all the properties and tables of a node, a transition or an item of the scene.
ColumnLayout {
    id: root

    required property NodeProperties owner
    property bool tablesFirst: false

    Layout.fillWidth: true
    spacing: Theme.gap

    Repeater {
        model: root.tablesFirst ? root.owner.tables : null

        TableEditor {
            owner: root.owner
        }
    }
    Repeater {
        model: root.owner.basic

        PropertyEditor {
            owner: root.owner
        }
    }
    Repeater {
        model: root.tablesFirst ? null : root.owner.tables

        TableEditor {
            owner: root.owner
        }
    }
    Section {
        title: qsTr("Advanced")
        visible: root.owner.advanced.count > 0
        expanded: false

        Repeater {
            model: root.owner.advanced

            PropertyEditor {
                owner: root.owner
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// The library's styles. A click opens one, and its button puts it on the crowd.
ColumnLayout {
    id: root

    required property Models models
    required property DragGhost ghost

    spacing: 0

    StyleList {
        id: styles
        shelf: root.models.styles
        active: root.visible
        bodyColor: Theme.textMuted
        leftColor: Theme.leftFoot
        rightColor: Theme.rightFoot
    }

    Button {
        objectName: "newStyle"
        Layout.fillWidth: true
        Layout.margins: Theme.gap
        text: qsTr("New style from two clips")
        iconName: "plus"
        onClicked: root.models.styles.open("")
    }
    ListView {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        cacheBuffer: 0 // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
        clip: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        currentIndex: Array.from(root.models.styles.names).indexOf(root.models.styles.openName)
        boundsBehavior: Flickable.StopAtBounds
        model: styles.rows
        Accessible.role: Accessible.List
        Accessible.name: qsTr("List of styles")
        T.ScrollBar.vertical: ScrollBar {}
        Keys.onUpPressed: root.models.styles.open(root.models.styles.names[Math.max(currentIndex - 1, 0)])
        Keys.onDownPressed: root.models.styles.open(root.models.styles.names[Math.min(currentIndex + 1, count - 1)])

        delegate: LibraryRow {
            width: list.width
            ghost: root.ghost
            onPicked: {
                list.forceActiveFocus();
                root.models.styles.open(name);
            }
            onUseToggled: root.models.manner.setWorn(name, !used)
        }
    }
}

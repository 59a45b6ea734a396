pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// A choice among the strings of `model`. It shows `value`, an index; `activated` asks for another.
T.ComboBox {
    id: root

    property string label
    property int value: 0
    property real widestChoice: 0

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.gap
    rightPadding: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Keys.onShortcutOverride: event => event.accepted = visualFocus && event.key === Qt.Key_Space
    currentIndex: value
    displayText: value >= 0 && value < count ? model[value] : ""
    Accessible.name: label
    onDownChanged: if (down) {
        currentIndex = Qt.binding(() => root.value);
    }

    contentItem: Label {
        text: root.displayText
    }
    indicator: Icon {
        x: root.width - width - Theme.gapSmall
        y: (root.height - height) / 2
        name: "chevron-down"
        color: Theme.textMuted
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.control
        border.color: root.down ? Theme.accent : root.hovered ? Theme.textDisabled : Theme.border
    }
    delegate: T.ItemDelegate {
        id: choice

        required property int index
        required property string modelData

        width: root.popup.availableWidth
        height: Theme.controlHeight
        horizontalPadding: Theme.gap
        hoverEnabled: true
        text: modelData
        Accessible.name: text

        contentItem: Label {
            text: choice.text
            color: choice.index === root.value ? Theme.accent : Theme.text
            onImplicitWidthChanged: root.widestChoice = Math.max(root.widestChoice, implicitWidth)
        }
        background: Rectangle {
            radius: Theme.radius
            color: root.highlightedIndex === choice.index ? Theme.hover : "transparent"
        }
    }
    popup: T.Popup {
        y: root.height + 2
        width: Math.max(root.width, Math.min(root.widestChoice + 32, 420))
        height: Math.min(root.count * Theme.controlHeight + 2 * padding, 320)
        padding: Theme.gapSmall
        margins: Theme.gapSmall

        contentItem: ListView {
            clip: true
            model: root.delegateModel
            currentIndex: root.highlightedIndex
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ScrollBar {}
        }
        background: Card {}
    }

    Tip {
        text: root.label
        shown: root.hovered && !root.down
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// A choice among the strings of `model`. It shows `value`, an index; `activated` asks for another.
T.ComboBox {
    id: root

    property string label
    property int value: 0

    function showValue(): void {
        currentIndex = Qt.binding(() => root.value);
    }

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.gap
    rightPadding: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    currentIndex: value
    Accessible.name: label
    onActivated: Qt.callLater(showValue)
    onModelChanged: Qt.callLater(showValue)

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
        border.color: root.visualFocus || root.down ? Theme.accent : root.hovered ? Theme.textDisabled : "transparent"
    }
    delegate: T.ItemDelegate {
        id: choice

        required property int index
        required property string modelData

        width: list.width
        height: Theme.controlHeight
        horizontalPadding: Theme.gap
        hoverEnabled: true
        text: modelData
        Accessible.name: text

        contentItem: Label {
            text: choice.text
            color: choice.index === root.currentIndex ? Theme.accent : Theme.text
            onImplicitWidthChanged: list.widest = Math.max(list.widest, implicitWidth)
        }
        background: Rectangle {
            radius: Theme.radius
            color: root.highlightedIndex === choice.index ? Theme.hover : "transparent"
        }
    }
    popup: T.Popup {
        y: root.height + 2
        width: Math.max(root.width, Math.min(list.widest + 32, 420))
        height: Math.min(list.contentHeight + 2 * padding, 320)
        padding: Theme.gapSmall
        margins: Theme.gapSmall

        contentItem: ListView {
            id: list

            property real widest: 0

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

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// One table of a node or a transition, a card for each row. In a long one the cards start folded.
ColumnLayout {
    id: root

    required property NodeProperties owner
    required property string key
    required property string label
    required property string help
    required property int size
    required property bool picks
    required property var choices
    property bool showsAll: false
    readonly property int mostAtFirst: 16

    Layout.fillWidth: true
    spacing: Theme.gapSmall

    RowLayout {
        Label {
            Layout.fillWidth: true
            text: root.label
            heading: true

            HoverHandler {
                id: hover
            }
            Tip {
                text: root.help
                shown: hover.hovered
            }
        }
        ComboBox {
            implicitWidth: 72
            visible: root.picks
            label: qsTr("Add to %1").arg(root.label)
            enabled: root.choices.length > 0
            model: root.choices
            value: -1
            displayText: qsTr("Add")
            onActivated: index => root.owner.addRow(root.key, index)
        }
        Button {
            visible: !root.picks
            text: qsTr("Add")
            Accessible.name: qsTr("Add to %1").arg(root.label)
            onClicked: root.owner.addRow(root.key, 0)
        }
    }
    Repeater {
        model: root.showsAll ? root.size : Math.min(root.size, root.mostAtFirst)

        Rectangle {
            id: card

            required property int index
            property bool unfolded: root.size <= 6

            Layout.fillWidth: true
            implicitHeight: column.implicitHeight + Theme.gapSmall + (unfolded ? Theme.gap : Theme.gapSmall)
            radius: Theme.radius
            color: Theme.raised
            border.color: Theme.border

            NodeProperties {
                id: cells
                subject: root.owner.subject
                table: root.key
                row: card.index
                studio: root.owner.studio
            }
            ColumnLayout {
                id: column
                x: Theme.gap
                y: Theme.gapSmall
                width: card.width - 2 * x
                spacing: Theme.gapSmall

                RowLayout {
                    Layout.leftMargin: -Theme.gapSmall
                    Layout.rightMargin: -Theme.gapSmall
                    spacing: 0

                    IconButton {
                        text: card.unfolded ? qsTr("Fold %1").arg(cells.title) : qsTr("Unfold %1").arg(cells.title)
                        iconName: card.unfolded ? "chevron-down" : "chevron-right"
                        onClicked: card.unfolded = !card.unfolded
                    }
                    Label {
                        Layout.fillWidth: true
                        text: cells.title
                    }
                    IconButton {
                        text: qsTr("Remove %1").arg(cells.title)
                        iconName: "trash"
                        onClicked: root.owner.removeRow(root.key, card.index)
                    }
                }
                Repeater {
                    model: card.unfolded ? cells.basic : null

                    PropertyEditor {
                        owner: cells
                    }
                }
                Repeater {
                    model: card.unfolded ? cells.advanced : null

                    PropertyEditor {
                        owner: cells
                    }
                }
            }
        }
    }
    Button {
        visible: root.size > root.mostAtFirst
        text: root.showsAll ? qsTr("Show fewer") : qsTr("Show all %1").arg(root.size)
        flat: true
        onClicked: root.showsAll = !root.showsAll
    }
}

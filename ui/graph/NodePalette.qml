pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// Lists what can be added, and searches it as the user types.
T.Popup {
    id: root

    required property GraphEditor editor
    // Where the new node goes, in the scene.
    property point place
    property string help

    function openAt(corner: point, where: point): void {
        x = corner.x;
        y = corner.y;
        place = where;
        search.text = "";
        list.show("");
        open();
        search.forceActiveFocus();
    }
    function take(row: int): void {
        editor.addOffer(row, place);
        close();
    }

    width: 264
    height: column.implicitHeight + 2 * padding
    padding: Theme.gap
    margins: Theme.gapSmall
    focus: true
    background: Card {}
    onClosed: editor.dropLooseEnd()

    ColumnLayout {
        id: column
        width: parent.width
        spacing: Theme.gap

        TextField {
            id: search
            Layout.fillWidth: true
            label: qsTr("Search nodes and clips")
            placeholderText: label
            iconName: "search"
            keepsText: true
            onTextEdited: list.show(text)
            onAccepted: root.take(list.currentIndex)
            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()
        }
        ListView {
            id: list

            function show(words: string): void {
                root.editor.search(words);
                currentIndex = 0;
                positionViewAtBeginning();
            }

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count, 20) * Theme.controlHeight
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            model: root.editor.offers
            T.ScrollBar.vertical: ScrollBar {}

            delegate: Rectangle {
                id: offer

                required property int index
                required property string label
                required property string category
                required property string help

                width: list.width
                height: Theme.controlHeight
                radius: Theme.radius
                color: index === list.currentIndex ? Theme.accentSoft : "transparent"
                Accessible.role: Accessible.MenuItem
                Accessible.name: label
                Accessible.onPressAction: root.take(index)

                Binding {
                    target: root
                    property: "help"
                    value: offer.help
                    when: offer.index === list.currentIndex
                    restoreMode: Binding.RestoreNone
                }
                Label {
                    x: Theme.gap
                    width: group.x - 2 * x
                    height: offer.height
                    text: offer.label
                }
                Label {
                    id: group
                    x: offer.width - width - Theme.gap
                    height: offer.height
                    text: offer.category
                    muted: true
                    font.pixelSize: Theme.fontSmall
                }
                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                    onPositionChanged: list.currentIndex = offer.index
                    onClicked: root.take(offer.index)
                }
            }
        }
        // Of one height, so that the list stays where it is under the pointer.
        Note {
            Layout.preferredHeight: 60
            Layout.leftMargin: Theme.gap
            text: list.count > 0 ? root.help : qsTr("Nothing of that name can go here.")
            font.pixelSize: Theme.fontSmall
            verticalAlignment: Text.AlignTop
            maximumLineCount: 4
            elide: Text.ElideRight
        }
    }
}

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
        open();
        list.begin();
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

        SearchList {
            id: list
            label: qsTr("Search nodes and clips")
            model: root.editor.offers
            onSearched: words => root.editor.search(words)
            onTaken: row => root.take(row)

            delegate: SearchRow {
                id: offer

                required property string category
                required property string help

                owner: list
                aside: category
                Accessible.description: help

                Binding {
                    target: root
                    property: "help"
                    value: offer.help
                    when: offer.current
                    restoreMode: Binding.RestoreNone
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

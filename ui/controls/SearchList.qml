import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// A field over a list of SearchRows. The arrow keys choose a row while the user types, and Enter takes it.
ColumnLayout {
    id: root

    property alias label: field.label
    property alias model: list.model
    property alias delegate: list.delegate
    property alias currentIndex: list.currentIndex
    readonly property alias count: list.count
    readonly property real rowWidth: list.width
    property int rowHeight: Theme.controlHeight
    property int mostRows: 20
    // Whether the pointer chooses the row that it moves over.
    property bool followsPointer: true

    // The model should follow at once.
    signal searched(string words)
    signal taken(int row)

    function begin(): void {
        field.text = "";
        show("");
        field.forceActiveFocus();
    }
    function show(words: string): void {
        searched(words);
        list.forceLayout();
        list.currentIndex = 0;
        list.positionViewAtBeginning();
    }
    function reveal(row: int): void {
        list.currentIndex = row;
        list.positionViewAtIndex(row, ListView.Center);
    }

    spacing: Theme.gap

    TextField {
        id: field
        Layout.fillWidth: true
        implicitHeight: root.rowHeight
        placeholderText: label
        iconName: "search"
        keepsText: true
        onTextEdited: root.show(text)
        onAccepted: root.taken(list.currentIndex)
        Keys.onDownPressed: list.incrementCurrentIndex()
        Keys.onUpPressed: list.decrementCurrentIndex()
    }
    ListView {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: Math.min(count, root.mostRows) * root.rowHeight
        // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        T.ScrollBar.vertical: ScrollBar {}
    }
}

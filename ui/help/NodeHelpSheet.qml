pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Every type of node at the left, and what the chosen one does at the right.
Sheet {
    id: root

    required property Studio studio

    // A node, a transition or an item of the scene; or 0.
    function openOn(item: int): void {
        open();
        list.begin();
        list.reveal(book.rowOf(item));
        turn();
    }
    function turn(): void {
        book.show(list.currentIndex);
        page.contentY = 0;
    }

    title: qsTr("Node reference")
    implicitWidth: 860
    implicitHeight: 620

    NodeHelp {
        id: book
        studio: root.studio
    }
    SearchList {
        id: list
        x: Theme.gapLarge
        y: Theme.gapLarge
        width: 256
        height: parent.height - 2 * y
        label: qsTr("Search the nodes")
        followsPointer: false
        model: book.types
        onSearched: words => {
            book.search(words);
            root.turn();
        }
        onCurrentIndexChanged: root.turn()

        delegate: SearchRow {
            required property string category

            owner: list
            aside: category
        }
    }
    Rectangle {
        id: rule
        x: list.width + 2 * list.x
        width: 1
        height: parent.height
        color: Theme.border
    }
    ScrollView {
        id: page
        anchors.fill: parent
        anchors.leftMargin: rule.x + 1
        padding: 20
        readingName: qsTr("Help on %1").arg(book.title)

        RowLayout {
            spacing: Theme.gap

            Label {
                Layout.fillWidth: true
                text: book.title || qsTr("No node has those words.")
                heading: book.title !== ""
                font.pixelSize: Theme.fontLarge
            }
            Label {
                text: Array.from(book.places).join(" · ")
                muted: true
                font.pixelSize: Theme.fontSmall
            }
        }
        Note {
            text: book.help
            muted: false
        }
        Repeater {
            model: book.parts

            GridLayout {
                id: part

                required property string heading
                required property string label
                required property string help
                required property string values

                columns: 2
                columnSpacing: Theme.gapLarge
                rowSpacing: Theme.gap

                Label {
                    Layout.columnSpan: 2
                    Layout.topMargin: Theme.gapLarge
                    visible: part.heading !== ""
                    text: part.heading
                    heading: true
                    color: Theme.accent
                }
                Note {
                    Layout.alignment: Qt.AlignTop
                    Layout.fillWidth: false
                    Layout.preferredWidth: 168
                    text: part.label
                    muted: false
                }
                Note {
                    Layout.alignment: Qt.AlignTop
                    text: `${part.help}\n${part.values}`.trim()
                }
            }
        }
    }
}

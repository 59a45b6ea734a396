import QtQuick
import Throng

// Two clips in, and a style out.
ScrollView {
    id: root

    required property StyleShelf shelf
    required property ProjectFiles files

    function askFile(slot: int): void {
        dialog.slot = slot;
        dialog.ask();
    }

    StyleMaker {
        id: styleMaker
        shelf: root.shelf
    }
    FileChooser {
        id: dialog

        property int slot

        title: qsTr("Choose a clip")
        nameFilters: root.files.importFilters
        onChosen: path => styleMaker.takeFiles(slot, [path])
    }

    Note {
        text: qsTr("A style is how one clip differs from another. Give the same action twice: two walks, or two idles. They may differ in skeleton, length and tempo.")
    }
    StyleSlot {
        maker: styleMaker
        slot: 0
        title: qsTr("Neutral clip")
        hint: qsTr("Drop the plain one here, as a file or from the library.")
        onFileRequested: root.askFile(slot)
    }
    StyleSlot {
        maker: styleMaker
        slot: 1
        title: qsTr("Styled clip")
        hint: qsTr("Drop the sad, proud or limping one here.")
        onFileRequested: root.askFile(slot)
    }
    Note {
        objectName: "styleMakerNews"
        text: styleMaker.working ? qsTr("Comparing the clips…") : styleMaker.fault
        color: styleMaker.working ? Theme.text : Theme.error
    }
}

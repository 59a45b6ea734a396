pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The templates, over the view of a project that has just been started.
ViewOverlay {
    id: root

    required property ProjectFiles files

    objectName: "templateOffer"
    solid: true
    padding: Theme.gap

    RowLayout {
        spacing: Theme.gapSmall

        Label {
            Layout.margins: Theme.gapSmall
            text: qsTr("Start from")
            heading: true
        }
        Repeater {
            model: root.files.templates

            Button {
                required property int index
                required property string modelData

                text: modelData
                tip: root.files.templateHelp(index)
                primary: index === root.files.currentTemplate
                Accessible.name: qsTr("Start from %1").arg(text)
                onClicked: root.files.startFrom(index)
            }
        }
        IconButton {
            text: qsTr("Close the templates")
            iconName: "close"
            onClicked: root.files.offersTemplates = false
        }
    }
}

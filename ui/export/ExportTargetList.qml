pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

ColumnLayout {
    id: root

    required property ExportPresets presets

    component Entry: Button {
        id: entry
        Layout.fillWidth: true
        implicitHeight: 28
        flat: true
        Accessible.role: Accessible.PageTab

        contentItem: Label {
            text: entry.text
        }
    }

    spacing: 2

    Label {
        Layout.bottomMargin: Theme.gapSmall
        text: qsTr("For an engine")
        muted: true
    }
    Repeater {
        model: root.presets.folderExport?.targets

        Entry {
            required property int index
            required property string modelData

            text: modelData
            checked: !root.presets.reviewing && index === root.presets.folderExport.target
            onClicked: {
                root.presets.folderExport.target = index;
                root.presets.reviewing = false;
            }
        }
    }
    Label {
        Layout.topMargin: Theme.gapLarge
        Layout.bottomMargin: Theme.gapSmall
        text: qsTr("For review")
        muted: true
    }
    Repeater {
        model: [qsTr("Picture"), qsTr("Video")]

        Entry {
            required property int index
            required property string modelData

            text: modelData
            checked: root.presets.reviewing && root.presets.reviewExport.video === (index === 1)
            onClicked: {
                root.presets.reviewExport.video = index === 1;
                root.presets.reviewing = true;
            }
        }
    }
}

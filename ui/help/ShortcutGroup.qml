pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// A heading over its shortcuts.
ColumnLayout {
    id: root

    // It has `title`, and `entries` of `label` and `keys`.
    required property var modelData

    spacing: Theme.gapSmall

    Label {
        Layout.fillWidth: true
        text: root.modelData.title
        heading: true
    }
    Repeater {
        model: root.modelData.entries

        RowLayout {
            id: entry

            required property var modelData

            Label {
                Layout.fillWidth: true
                text: entry.modelData.label
                muted: true
            }
            KeyCaps {
                keys: entry.modelData.keys
            }
        }
    }
}

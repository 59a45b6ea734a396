import QtQuick
import QtQuick.Layouts
import Throng

// The export dialog's heading, with its presets.
RowLayout {
    id: root

    required property ExportPresets presets
    readonly property string currentName: presets.current >= 0 ? presets.names[presets.current] : ""

    onCurrentNameChanged: name.text = currentName
    spacing: Theme.gapSmall

    Label {
        Layout.fillWidth: true
        text: qsTr("Export")
        heading: true
        font.pixelSize: Theme.fontLarge
    }
    ComboBox {
        implicitWidth: 160
        visible: count > 0
        label: qsTr("Saved presets")
        model: root.presets.names
        value: root.presets.current
        displayText: root.currentName || qsTr("Load a preset")
        onActivated: index => root.presets.load(index)
    }
    IconButton {
        visible: root.presets.names.length > 0
        enabled: root.presets.current >= 0
        text: qsTr("Delete the preset")
        iconName: "trash"
        onClicked: root.presets.removeCurrent()
    }
    TextField {
        id: name
        Layout.leftMargin: Theme.gap
        implicitWidth: 140
        label: qsTr("Name of the preset")
        placeholderText: label
        keepsText: true
        onAccepted: root.presets.save(text)
    }
    Button {
        text: qsTr("Save the preset")
        tip: qsTr("Keep these settings in the project, under this name.")
        enabled: name.text.trim() !== ""
        onClicked: root.presets.save(name.text)
    }
}

import QtQuick
import QtQuick.Layouts
import Throng

ScrollView {
    id: root

    required property ReviewExport job

    component Entry: Setting {
        id: entry

        property alias value: field.value
        property alias from: field.from
        property alias to: field.to
        property alias decimals: field.decimals

        signal edited(real value)

        NumberField {
            id: field
            implicitWidth: 72
            label: entry.label
            to: 3600
            onEdited: value => entry.edited(value)
        }
    }

    Note {
        text: root.job.video ? qsTr("The crowd from its start, drawn frame by frame at full quality.") : qsTr("One moment of the crowd, run from its start and drawn at full quality.")
        muted: false
    }
    Note {
        visible: root.job.video && !root.job.hasEncoder
        text: qsTr("A video needs the program ffmpeg, which is not installed.")
        color: Theme.warning
    }
    RowLayout {
        spacing: Theme.gap

        Label {
            text: qsTr("File")
        }
        TextField {
            Layout.fillWidth: true
            label: qsTr("File to export to")
            maximumLength: 4000
            value: root.job.file
            onEdited: text => root.job.file = text
        }
        Button {
            text: qsTr("Choose…")
            onClicked: fileDialog.ask()
        }
    }
    Setting {
        label: qsTr("Camera")

        ComboBox {
            implicitWidth: 180
            label: qsTr("Camera of the export")
            model: root.job.cameras
            value: root.job.camera
            onActivated: index => root.job.camera = index
        }
    }
    Entry {
        label: qsTr("Width, pixels")
        from: 16
        to: 8192
        decimals: 0
        value: root.job.width
        onEdited: value => root.job.width = value
    }
    Entry {
        label: qsTr("Height, pixels")
        from: 16
        to: 8192
        decimals: 0
        value: root.job.height
        onEdited: value => root.job.height = value
    }
    Entry {
        visible: !root.job.video
        label: qsTr("Time, seconds")
        value: root.job.pictureTime
        onEdited: value => root.job.pictureTime = value
    }
    Entry {
        visible: root.job.video
        label: qsTr("From, seconds")
        value: root.job.startTime
        onEdited: value => root.job.startTime = value
    }
    Entry {
        visible: root.job.video
        label: qsTr("To, seconds")
        value: root.job.endTime
        onEdited: value => root.job.endTime = value
    }
    Entry {
        visible: root.job.video
        label: qsTr("Frames per second")
        from: 1
        to: 120
        decimals: 0
        value: root.job.fps
        onEdited: value => root.job.fps = value
    }
    FileChooser {
        id: fileDialog
        title: qsTr("Choose the file to export to")
        mode: FolderListing.NewFile
        acceptLabel: qsTr("Choose")
        nameFilters: root.job.video ? [qsTr("Videos (*.mp4 *.mov *.mkv *.webm)")] : [qsTr("Pictures (*.png *.jpg)")]
        onChosen: path => root.job.chooseFile(path)
    }
}

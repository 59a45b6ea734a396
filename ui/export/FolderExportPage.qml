pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

ScrollView {
    id: root

    required property FolderExport job
    required property Problems problems
    readonly property bool bakes: job.crowdSeconds > 0

    // A problem is to be mended in the window behind.
    signal leaveRequested

    component Line: RowLayout {
        id: line

        property string text
        property string iconName
        property color tint: Theme.textMuted

        spacing: Theme.gap

        Icon {
            Layout.alignment: Qt.AlignTop
            name: line.iconName
            color: line.tint
        }
        Note {
            text: line.text
        }
    }

    Note {
        text: root.job.summary
        muted: false
    }
    RowLayout {
        spacing: Theme.gap

        Label {
            text: qsTr("Folder")
        }
        TextField {
            Layout.fillWidth: true
            label: qsTr("Folder to export to")
            maximumLength: 4000
            value: root.job.folder
            onEdited: text => root.job.folder = text
        }
        Button {
            text: qsTr("Choose…")
            onClicked: folderDialog.ask()
        }
    }
    CheckBox {
        visible: root.job.canBakeCrowd
        text: qsTr("Bake the simulated crowd, instead of clips")
        checked: root.bakes
        onEdited: value => root.job.crowdSeconds = value ? 5 : 0
    }
    Setting {
        visible: root.bakes
        label: qsTr("Length, seconds")

        NumberField {
            label: qsTr("Length of the baked crowd, seconds")
            from: 0.1
            to: 3600
            decimals: 1
            value: root.job.crowdSeconds
            onEdited: value => root.job.crowdSeconds = value
        }
    }
    Setting {
        visible: root.bakes
        label: qsTr("Keys per second")

        NumberField {
            label: qsTr("Keys per second")
            from: 1
            to: 60
            decimals: 0
            value: root.job.crowdFps
            onEdited: value => root.job.crowdFps = value
        }
    }
    Setting {
        visible: root.bakes || root.job.runsCrowd
        label: qsTr("Agents")

        NumberField {
            label: qsTr("Agents to export")
            from: 1
            to: 10000
            decimals: 0
            value: root.job.agents
            onEdited: value => root.job.agents = value
        }
    }
    Section {
        title: root.job.blocked ? qsTr("Mend first") : qsTr("Worth mending first")
        visible: root.job.troubled || root.job.uncredited !== ""

        Repeater {
            model: root.visible ? root.problems.rows : null

            Line {
                id: problem

                required property int index
                required property string severity
                required property string message
                required property string fix
                required property string otherFix

                visible: severity !== "note"
                text: message
                iconName: severity
                tint: severity === "error" ? Theme.error : Theme.warning

                Button {
                    Layout.alignment: Qt.AlignTop
                    text: problem.fix || qsTr("Show")
                    onClicked: {
                        if (problem.fix === "") {
                            root.problems.show(problem.index);
                            root.leaveRequested();
                        } else {
                            root.problems.fix(problem.index);
                        }
                    }
                }
                Button {
                    Layout.alignment: Qt.AlignTop
                    visible: problem.otherFix !== ""
                    text: problem.otherFix
                    onClicked: root.problems.fixOtherwise(problem.index)
                }
            }
        }
        Line {
            visible: text !== ""
            text: root.job.uncredited
            iconName: "note"
        }
    }
    Section {
        title: qsTr("What goes in: %1").arg(root.job.size)
        visible: root.job.size !== ""

        Repeater {
            model: root.job.contents

            Line {
                required property string modelData

                text: modelData
                iconName: "check"
                tint: Theme.good
            }
        }
    }
    Section {
        title: qsTr("What this target cannot express")
        visible: root.job.leftOut.length > 0

        Repeater {
            model: root.job.leftOut

            Line {
                required property string modelData

                text: modelData
                iconName: "note"
            }
        }
    }
    Section {
        title: qsTr("Advanced")
        visible: root.job.runsCrowd
        expanded: false

        Setting {
            label: qsTr("Compression may move a joint by, millimetres")

            NumberField {
                label: qsTr("Most error of compression, millimetres")
                to: 10
                decimals: 1
                value: root.job.toleranceMm
                onEdited: value => root.job.toleranceMm = value
            }
        }
    }
    FileChooser {
        id: folderDialog
        title: qsTr("Choose the folder to export to")
        mode: FolderListing.Folder
        onChosen: path => root.job.chooseFolder(path)
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

// The targets down the left, the chosen one's page at the right, and progress and outcome below.
T.Popup {
    id: root

    required property Models models
    required property SceneView view
    readonly property bool reviewing: presets.reviewing
    readonly property bool exporting: folder.exporting || review.exporting
    property bool wasPlaying: false

    function cancel(): void {
        if (reviewing) {
            review.cancel();
        } else {
            folder.cancel();
        }
    }

    anchors.centerIn: T.Overlay.overlay
    width: 780
    height: 540
    padding: 20
    modal: true
    focus: true
    closePolicy: exporting ? T.Popup.NoAutoClose : T.Popup.CloseOnEscape
    // The preview rests meanwhile, and leaves the processor to the export.
    onAboutToShow: {
        wasPlaying = models.crowd.playing;
        models.crowd.playing = false;
        review.takePresentTime();
    }
    onClosed: models.crowd.playing = wasPlaying

    FolderExport {
        id: folder
        studio: root.models.studio
        active: root.visible && !root.reviewing
        onConflicted: files => conflictPrompt.ask(files)
    }
    ReviewExport {
        id: review
        studio: root.models.studio
        view: root.view
        onConflicted: message => conflictPrompt.ask(message)
    }
    ExportPresets {
        id: presets
        studio: root.models.studio
        folderExport: folder
        reviewExport: review
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gapLarge
        Accessible.role: Accessible.Dialog
        Accessible.name: qsTr("Export settings")

        ExportPresetBar {
            enabled: !root.exporting
            presets: presets
        }
        RowLayout {
            enabled: !root.exporting
            spacing: Theme.gapLarge

            ExportTargetList {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: false
                Layout.preferredWidth: 148
                presets: presets
            }
            Rectangle {
                Layout.fillWidth: true
                Layout.fillHeight: true
                radius: Theme.radius
                color: Theme.panel

                FolderExportPage {
                    anchors.fill: parent
                    visible: !root.reviewing
                    job: folder
                    problems: root.models.problems
                    onLeaveRequested: root.close()
                }
                ReviewExportPage {
                    anchors.fill: parent
                    visible: root.reviewing
                    job: review
                }
            }
        }
        RowLayout {
            spacing: Theme.gap

            ExportStatus {
                activity: root.reviewing ? review.activity : folder.activity
                progress: root.reviewing ? review.progress : folder.progress
                outcome: root.reviewing ? review.outcome : folder.outcome
                failed: root.reviewing ? review.failed : folder.failed
                written: root.reviewing ? review.written : folder.written
                onCancelRequested: root.cancel()
            }
            Button {
                text: qsTr("Close")
                enabled: !root.exporting
                onClicked: root.close()
            }
            Button {
                objectName: "startExport"
                text: qsTr("Export")
                primary: true
                enabled: !root.exporting && (root.reviewing ? !review.video || review.hasEncoder : !folder.blocked)
                onClicked: root.reviewing ? review.start() : folder.start()
            }
        }
    }
    Prompt {
        id: conflictPrompt

        function ask(files: string): void {
            message = files;
            open();
        }

        title: root.reviewing ? qsTr("Replace the file?") : qsTr("Replace these files?")

        Button {
            text: qsTr("Cancel")
            onClicked: conflictPrompt.close()
        }
        Button {
            visible: !root.reviewing
            text: qsTr("Keep them, export the rest")
            onClicked: {
                conflictPrompt.close();
                folder.keepConflicts();
            }
        }
        Button {
            text: qsTr("Replace")
            onClicked: {
                conflictPrompt.close();
                if (root.reviewing) {
                    review.replaceConflicts();
                } else {
                    folder.replaceConflicts();
                }
            }
        }
    }

    background: Card {}
    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Throng

Panel {
    id: root

    required property Problems problems
    required property PanelLayout layout
    readonly property bool unfolded: layout.problemsShown && problems.rows.count > 0

    title: problems.rows.count > 0 ? qsTr("Problems (%1)").arg(problems.rows.count) : qsTr("Problems")

    tools: [
        Label {
            Layout.rightMargin: Theme.gap
            visible: root.problems.rows.count === 0
            text: qsTr("None")
            muted: true
        },
        Button {
            visible: root.problems.dismissible
            text: qsTr("Dismiss errors")
            tip: qsTr("Forget the files that could not be imported")
            flat: true
            onClicked: root.problems.dismissImportErrors()
        },
        IconButton {
            visible: root.problems.rows.count > 0
            text: root.unfolded ? qsTr("Fold the problems") : qsTr("Unfold the problems")
            iconName: root.unfolded ? "chevron-down" : "chevron-right"
            onClicked: root.layout.problemsShown = !root.layout.problemsShown
        }
    ]

    ListView {
        anchors.fill: parent
        // Qt 6.4 keeps waiting for a row beyond the edge after that row is gone.
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: root.problems.rows
        T.ScrollBar.vertical: ScrollBar {}

        delegate: Rectangle {
            id: row

            required property int index
            required property string severity
            required property string message
            required property string fix

            width: ListView.view.width
            height: column.implicitHeight + 2 * Theme.gap
            color: area.containsMouse ? Theme.hover : "transparent"

            MouseArea {
                id: area
                anchors.fill: parent
                hoverEnabled: true
                onPressed: forceActiveFocus()
                onClicked: root.problems.show(row.index)
            }
            Icon {
                x: Theme.gapLarge
                y: Theme.gap
                name: row.severity
                color: row.severity === "error" ? Theme.error : row.severity === "warning" ? Theme.warning : Theme.textMuted
                Accessible.name: row.severity
            }
            ColumnLayout {
                id: column
                x: 36
                y: Theme.gap
                width: row.width - x - Theme.gapLarge
                spacing: Theme.gapSmall

                Note {
                    text: row.message
                    muted: false
                }
                Button {
                    visible: row.fix !== ""
                    text: row.fix
                    onClicked: root.problems.fix(row.index)
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// One muscle: a slider that previews it, and under that one slider for each limit, which meet at the T-pose.
ColumnLayout {
    id: root

    required property MuscleSettings page
    required property int muscle
    required property string name
    required property real share
    required property int low
    required property int high
    required property bool limited

    function setLimit(isHigh: bool, angle: real): void {
        page.setLimit(muscle, isHigh, angle);
    }
    function finish(): void {
        page.studio.endGesture();
    }

    Layout.fillWidth: true
    Layout.bottomMargin: Theme.gapSmall
    spacing: 0

    RowLayout {
        spacing: Theme.gapSmall

        Label {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.controlHeight
            text: root.name
            heading: root.limited
        }
        IconButton {
            visible: root.limited
            iconName: "undo"
            text: qsTr("Remove the limits of: %1").arg(root.name)
            onClicked: root.page.resetLimit(root.muscle)
        }
        CentredSlider {
            objectName: "preview " + root.name
            implicitWidth: 72
            label: qsTr("Preview: %1").arg(root.name)
            value: root.share
            onEdited: value => root.page.previewMuscle(root.muscle, value)
        }
    }
    RowLayout {
        spacing: 0

        NumberField {
            implicitWidth: 48
            Layout.rightMargin: Theme.gap
            label: qsTr("Low limit in degrees: %1").arg(root.name)
            from: -180
            to: 0
            decimals: 0
            value: root.low
            onEdited: value => {
                root.setLimit(false, value);
                root.finish();
            }
        }
        CentredSlider {
            objectName: "low " + root.name
            Layout.fillWidth: true
            stepSize: 1
            lit: root.limited
            label: qsTr("Low limit: %1").arg(root.name)
            from: -180
            to: 0
            value: root.low
            onEdited: value => root.setLimit(false, value)
            onFinished: root.finish()
        }
        CentredSlider {
            objectName: "high " + root.name
            Layout.fillWidth: true
            stepSize: 1
            lit: root.limited
            label: qsTr("High limit: %1").arg(root.name)
            from: 0
            to: 180
            value: root.high
            onEdited: value => root.setLimit(true, value)
            onFinished: root.finish()
        }
        NumberField {
            implicitWidth: 48
            Layout.leftMargin: Theme.gap
            label: qsTr("High limit in degrees: %1").arg(root.name)
            from: 0
            to: 180
            decimals: 0
            value: root.high
            onEdited: value => {
                root.setLimit(true, value);
                root.finish();
            }
        }
    }
}

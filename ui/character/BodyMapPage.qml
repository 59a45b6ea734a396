pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The body diagram beside the bones, which are dragged onto it.
Item {
    id: root

    required property BodyMap map
    property bool holdsPreview: false
    readonly property Item previewSlot: slot

    component LegendEntry: Row {
        property alias finding: sample.finding
        property alias needed: sample.needed
        property alias text: caption.text

        spacing: Theme.gapSmall

        RoleSpot {
            id: sample
            anchors.verticalCenter: parent.verticalCenter
        }
        Label {
            id: caption
            height: 16
            muted: true
            font.pixelSize: Theme.fontSmall
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gapLarge
        spacing: Theme.gap

        Note {
            objectName: "rigSummary"
            text: root.map.summary + " " + (root.map.correctable ? qsTr("To mend a role, drag a bone onto its spot.") : qsTr("The built-in skeleton needs no mending."))
        }
        Note {
            objectName: "rigWarnings"
            text: root.map.warnings
            color: Theme.warning
            maximumLineCount: 6
        }
        RowLayout {
            spacing: Theme.gapLarge

            BodyDiagram {
                id: diagram
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 100
                map: root.map
            }
            ColumnLayout {
                Layout.preferredWidth: 100
                spacing: Theme.gapSmall

                Item {
                    id: slot
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.round(0.3 * root.height)
                    visible: root.holdsPreview
                }
                TextField {
                    objectName: "boneSearch"
                    Layout.fillWidth: true
                    label: qsTr("Search bones")
                    placeholderText: label
                    iconName: "search"
                    keepsText: true
                    onTextChanged: root.map.search = text
                }
                BoneList {
                    id: bones
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    map: root.map
                    onDragged: (name, place) => {
                        const here = bones.mapToItem(root, place);
                        ghostName.text = name;
                        ghost.x = here.x + Theme.gapLarge;
                        ghost.y = here.y - ghost.height - Theme.gapSmall;
                        ghost.visible = true;
                        diagram.aimedRole = diagram.roleAt(bones.mapToItem(diagram, place));
                    }
                    onDropped: joint => root.map.assign(diagram.aimedRole, joint)
                    onDragEnded: {
                        ghost.visible = false;
                        diagram.aimedRole = -1;
                    }
                }
            }
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.gapLarge

            LegendEntry {
                text: qsTr("Found")
            }
            LegendEntry {
                finding: BodyMap.Corrected
                text: qsTr("Corrected")
            }
            LegendEntry {
                finding: BodyMap.Missing
                text: qsTr("Missing")
            }
            LegendEntry {
                finding: BodyMap.Missing
                needed: false
                text: qsTr("Small spots are optional")
            }
        }
        Label {
            Layout.fillWidth: true
            text: root.map.role < 0 ? qsTr("Click a spot to see its bone.") : root.map.roleText
            muted: root.map.role < 0
            heading: !muted
        }
        Flow {
            Layout.fillWidth: true
            visible: root.map.correctable
            spacing: Theme.gapSmall

            Button {
                text: qsTr("Use selected bone")
                enabled: root.map.role >= 0 && root.map.joint >= 0
                onClicked: root.map.assign(root.map.role, root.map.joint)
            }
            Button {
                objectName: "clearRole"
                text: qsTr("Clear")
                tip: qsTr("Leave this role without a bone")
                enabled: root.map.roleFilled
                onClicked: root.map.assign(root.map.role, -1)
            }
            Button {
                objectName: "resetRole"
                text: qsTr("Automatic")
                tip: qsTr("Let Throng find this role's bone")
                enabled: root.map.roleCorrected
                onClicked: root.map.resetRole(root.map.role)
            }
            Button {
                objectName: "resetRoles"
                text: qsTr("All automatic")
                enabled: root.map.corrected
                onClicked: root.map.resetAll()
            }
        }
    }
    Card {
        id: ghost
        visible: false
        width: ghostName.implicitWidth + 2 * Theme.gap
        height: Theme.controlHeight
        border.color: Theme.accent

        Label {
            id: ghostName
            anchors.centerIn: parent
        }
    }
}

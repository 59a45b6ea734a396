pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The pages for the selected character or skeleton, beside a preview of it.
Rectangle {
    id: root

    required property Studio studio
    property int tab: 0
    // With no room beside a page, the preview goes above it, or above the body map's bones.
    readonly property bool narrow: width < 720

    objectName: "characterEditor"
    color: Theme.panel

    BodyMap {
        id: bodyMap
        studio: root.studio
        active: root.visible && root.tab === 0
    }
    Retargeting {
        id: retargeting
        studio: root.studio
        active: root.visible && root.tab === 1
    }
    MuscleSettings {
        id: muscles
        studio: root.studio
        active: root.visible && root.tab === 2
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Tabs {
            objectName: "characterTabs"
            Layout.margins: Theme.gapSmall
            labels: [qsTr("Body map"), qsTr("Retargeting"), qsTr("Muscles")]
            current: root.tab
            onPicked: index => root.tab = index
        }
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 1
            color: Theme.border
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            StackLayout {
                id: pages
                y: root.narrow && root.tab !== 0 ? Math.round(0.48 * parent.height) : 0
                width: root.narrow ? parent.width : root.tab === 0 ? Math.min(Math.round(0.62 * parent.width), 640) : 320
                height: parent.height - y
                currentIndex: root.tab

                BodyMapPage {
                    id: mapPage
                    map: bodyMap
                    holdsPreview: root.narrow
                }
                RetargetingPage {
                    page: retargeting
                }
                MusclesPage {
                    page: muscles
                }
            }
            Item {
                id: besidePage
                x: root.narrow ? 0 : pages.width
                width: parent.width - x
                height: root.narrow ? pages.y : parent.height
            }
        }
    }
    PreviewViewport {
        objectName: "characterPreview"
        parent: root.narrow && root.tab === 0 ? mapPage.previewSlot : besidePage
        anchors.fill: parent
        homeAngle: root.tab === 2 ? 35 : root.tab === 1 ? 20 : 0
        scene: root.tab === 0 ? bodyMap.scene : root.tab === 1 ? retargeting.scene : muscles.scene
    }
}

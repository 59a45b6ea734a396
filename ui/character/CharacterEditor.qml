pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// The pages for the selected character or skeleton, beside a preview of it.
Rectangle {
    id: root

    required property Studio studio
    property int tab: 0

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
                width: Math.round(root.tab === 0 ? Math.min(0.62 * parent.width, 640) : Math.min(0.45 * parent.width, 320))
                height: parent.height
                currentIndex: root.tab

                BodyMapPage {
                    map: bodyMap
                }
                RetargetingPage {
                    page: retargeting
                }
                MusclesPage {
                    page: muscles
                }
            }
            PreviewViewport {
                objectName: "characterPreview"
                x: pages.width
                width: parent.width - x
                height: parent.height
                homeAngle: root.tab === 2 ? 35 : root.tab === 1 ? 20 : 0
                scene: root.tab === 0 ? bodyMap.scene : root.tab === 1 ? retargeting.scene : muscles.scene
                onSceneChanged: resetCamera()
            }
        }
    }
}

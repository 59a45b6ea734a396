pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Throng

// A body that faces the viewer, with a spot for each role.
Item {
    id: root

    required property BodyMap map
    // The role that a dragged bone is over, or -1.
    property int aimedRole: -1

    // Where the roles are in body.svg, in their order: x from the centre line, and y.
    readonly property var places: [[0, 196], [0, 165], [0, 135], [0, 105], [0, 72], [0, 36], [23, 91], [48, 101], [65, 156], [85, 211], [-23, 91], [-48, 101], [-65, 156], [-85, 211], [21, 219], [25, 298], [27, 373], [36, 400], [-21, 219], [-25, 298], [-27, 373], [-36, 400]]
    readonly property real unit: Math.max(0.1, Math.min(width / 210, height / 420))

    function placeOf(role: int): point {
        return Qt.point(width / 2 + places[role][0] * unit, height / 2 + (places[role][1] - 210) * unit);
    }
    // The nearest role within easy reach, or -1.
    function roleAt(spot: point): int {
        let nearest = -1;
        let reach = 28 * unit;
        for (let role = 0; role < places.length; ++role) {
            const gap = Math.hypot(placeOf(role).x - spot.x, placeOf(role).y - spot.y);
            if (gap < reach) {
                nearest = role;
                reach = gap;
            }
        }
        return nearest;
    }

    Icon {
        anchors.centerIn: parent
        width: Math.round(420 * root.unit)
        height: width
        name: "body"
        color: Theme.control
    }
    Repeater {
        model: [qsTr("Right"), qsTr("Left")]

        Label {
            required property int index
            required property string modelData

            x: root.width / 2 + (index === 0 ? -72 : 72) * root.unit - width / 2
            y: root.height / 2 + 160 * root.unit
            text: modelData
            color: Theme.footColor(1 - index)
            font.pixelSize: Theme.fontSmall
        }
    }
    Repeater {
        model: root.map.roles

        T.AbstractButton {
            id: spot

            required property int index
            required property string name
            required property string bone
            required property bool needed
            required property int finding
            readonly property bool aimed: root.aimedRole === index

            objectName: "role " + name
            x: Math.round(root.placeOf(index).x - width / 2)
            y: Math.round(root.placeOf(index).y - height / 2)
            width: 24
            height: 24
            text: name + ": " + bone
            hoverEnabled: true
            focusPolicy: Qt.StrongFocus
            Accessible.role: Accessible.Button
            Accessible.name: text
            onClicked: root.map.selectRole(index)

            background: Rectangle {
                radius: width / 2
                visible: spot.aimed || spot.hovered || spot.visualFocus || root.map.role === spot.index
                color: Theme.accentSoft
                border.color: spot.aimed || root.map.role === spot.index ? Theme.text : "transparent"
                border.width: 1.5
            }

            RoleSpot {
                anchors.centerIn: parent
                finding: spot.finding
                needed: spot.needed
            }
            Tip {
                text: spot.text
                shown: spot.hovered || spot.aimed
                delay: spot.aimed ? 0 : 250
            }
        }
    }
}

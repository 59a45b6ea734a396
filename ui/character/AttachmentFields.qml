pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Throng

// Where one prop sits on a character.
ColumnLayout {
    id: root

    required property CharacterSettings settings
    required property int index
    required property string name
    required property int bone
    required property vector3d offset
    required property vector3d angles
    required property real size

    function along(vector: vector3d, axis: int): real {
        return axis === 0 ? vector.x : axis === 1 ? vector.y : vector.z;
    }

    Layout.fillWidth: true
    spacing: Theme.gapSmall

    RowLayout {
        Label {
            Layout.fillWidth: true
            text: root.name
            heading: true
        }
        IconButton {
            objectName: "detach " + root.name
            iconName: "trash"
            text: qsTr("Detach %1").arg(root.name)
            onClicked: root.settings.detach(root.index)
        }
    }
    ComboBox {
        Layout.fillWidth: true
        label: qsTr("Bone that carries it")
        model: root.settings.bones
        value: root.bone
        onActivated: index => root.settings.setBone(root.index, index)
    }
    Note {
        visible: root.bone < 0
        text: qsTr("Its bone is gone. Choose another.")
        color: Theme.warning
    }
    Repeater {
        model: [qsTr("Left, cm"), qsTr("Up, cm"), qsTr("Forward, cm")]

        SliderField {
            required property int index
            required property string modelData

            objectName: "propOffset" + index
            label: modelData
            tip: qsTr("From the bone, with the character in its T-pose")
            from: -100
            to: 100
            decimals: 1
            value: root.along(root.offset, index)
            onEdited: value => root.settings.setOffset(root.index, index, value)
            onFinished: root.settings.studio.endGesture()
        }
    }
    Repeater {
        model: [qsTr("Tip forward, degrees"), qsTr("Turn left, degrees"), qsTr("Roll, degrees")]

        SliderField {
            required property int index
            required property string modelData

            objectName: "propAngle" + index
            label: modelData
            from: -180
            to: 180
            decimals: 0
            value: root.along(root.angles, index)
            onEdited: value => root.settings.setAngle(root.index, index, value)
            onFinished: root.settings.studio.endGesture()
        }
    }
    SliderField {
        label: qsTr("Size, per cent")
        from: 1
        to: 400
        decimals: 0
        value: root.size
        onEdited: value => root.settings.setSize(root.index, value)
        onFinished: root.settings.studio.endGesture()
    }
}

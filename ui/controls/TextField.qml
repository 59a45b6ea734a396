import QtQuick
import QtQuick.Templates as T
import Throng

// It shows `value`. Enter or leaving the field sends `edited`; Escape drops what was typed.
T.TextField {
    id: root

    property string label
    property string value
    property string iconName
    // For a field that is read through `text`, such as a search.
    property bool keepsText: false

    signal edited(string text)

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: iconName === "" ? Theme.gap : Theme.gap + 20
    rightPadding: Theme.gap
    verticalAlignment: TextInput.AlignVCenter
    color: enabled ? Theme.text : Theme.textDisabled
    selectionColor: Theme.accent
    selectedTextColor: Theme.textOnAccent
    font.family: Theme.fontFamily
    font.pixelSize: Theme.fontNormal
    selectByMouse: true
    hoverEnabled: true
    maximumLength: 200
    autoScroll: activeFocus
    text: value
    Accessible.name: label

    onEditingFinished: {
        if (keepsText) {
            return;
        }
        const typed = text;
        text = Qt.binding(() => root.value);
        if (typed !== value) {
            edited(typed);
        }
        focus = false;
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onEscapePressed: event => {
        text = Qt.binding(() => root.value);
        focus = false;
        event.accepted = !keepsText;
    }

    background: Rectangle {
        radius: Theme.radius
        color: Theme.field
        border.color: root.activeFocus ? Theme.accent : root.hovered ? Theme.textDisabled : Theme.border

        Icon {
            x: Theme.gap - 2
            anchors.verticalCenter: parent.verticalCenter
            name: root.iconName
            color: Theme.textMuted
        }
        Label {
            anchors.fill: parent
            leftPadding: root.leftPadding
            visible: root.text === ""
            text: root.placeholderText
            muted: true
        }
    }
}

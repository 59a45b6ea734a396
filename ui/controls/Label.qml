import QtQuick
import Throng

// Text that is never read as markup.
Text {
    property bool muted: false
    property bool heading: false

    textFormat: Text.PlainText
    color: !enabled ? Theme.textDisabled : muted ? Theme.textMuted : Theme.text
    font.pixelSize: Theme.fontNormal
    font.weight: heading ? Font.DemiBold : Font.Normal
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}

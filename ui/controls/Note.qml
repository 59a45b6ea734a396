import QtQuick
import QtQuick.Layouts
import Throng

// A muted paragraph in a column.
Label {
    Layout.fillWidth: true
    visible: text !== ""
    muted: true
    wrapMode: Text.Wrap
    elide: Text.ElideNone
    lineHeight: 1.1
}

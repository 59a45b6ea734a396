import QtQuick
import QtQuick.Templates as T
import Throng

T.ApplicationWindow {
    required property Studio studio

    width: 1366
    height: 768
    visible: true
    color: Theme.window
}

import QtQuick
import Throng

StillView {
    id: root

    Stage {
        anchors.fill: parent
        view: root
    }
}

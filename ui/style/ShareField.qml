import QtQuick
import Throng

// How many of the agents have a style.
SliderField {
    id: root

    required property CrowdManner manner
    required property string styleName

    tip: qsTr("Styles that only some agents have go to different agents, as far as their shares leave room.")
    to: 100
    decimals: 0
    value: Math.round(100 * (manner.shares[styleName] || 0))
    onEdited: value => manner.setShare(styleName, value / 100)
    onFinished: manner.studio.endGesture()
}

import QtQuick
import Throng

// A range of time that is only shown.
Rectangle {
    required property TimeScale timeScale
    required property real start
    required property real end

    x: timeScale.xOf(start)
    width: Math.max(timeScale.xOf(end) - x, 2)
}

import QtQuick
import Throng

// The surface of whatever floats.
Rectangle {
    color: Theme.raised
    border.color: Theme.border
    radius: Theme.radius + 2
}

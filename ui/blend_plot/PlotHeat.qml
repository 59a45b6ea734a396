import QtQuick
import Throng

// A heat map in the theme's colours.
HeatMap {
    worst: measure === HeatMap.FootSlide ? 0.3 : 1
    coolColor: Qt.rgba(Theme.heatWarm.r, Theme.heatWarm.g, Theme.heatWarm.b, 0)
    warmColor: Theme.heatWarm
    hotColor: Theme.heatHot
}

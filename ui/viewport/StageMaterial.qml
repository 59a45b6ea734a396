import QtQuick
import QtQuick3D
import Throng

// The uniforms that a Stage's shaders share. Colours go as vectors, since a colour would be made linear.
CustomMaterial {
    property vector3d eye
    property real viewDistance
    property real hazeDistance: 70 + 3 * viewDistance
    property vector3d sun: Qt.vector3d(-0.32, 0.8, 0.5).normalized()
    property vector3d sky: Qt.vector3d(Theme.skyTop.r, Theme.skyTop.g, Theme.skyTop.b)
    property vector3d horizon: Qt.vector3d(Theme.skyHorizon.r, Theme.skyHorizon.g, Theme.skyHorizon.b)
    property vector3d ground: Qt.vector3d(Theme.ground.r, Theme.ground.g, Theme.ground.b)
    property vector3d gridLine: Qt.vector3d(Theme.gridLine.r, Theme.gridLine.g, Theme.gridLine.b)

    shadingMode: CustomMaterial.Unshaded
    cullMode: Material.NoCulling
}

import QtQuick
import QtQuick3D
import Throng

// The uniforms that a Stage's shaders share. Colours go as vectors, since a colour would be made linear.
CustomMaterial {
    required property SceneView view
    property vector3d eye: view.eye
    property real rain: view.scenery.rain
    property real hazeDistance: (70 + 3 * view.viewDistance) * (1 - 0.35 * rain)
    property vector3d sun: view.scenery.sun
    property vector2d floorSize: view.scenery.floorSize
    property vector4d shadeFrame: view.scenery.shadeFrame
    property vector3d shadeScale: view.scenery.shadeScale
    property vector3d shadeTint: Theme.dark ? Qt.vector3d(0.66, 0.68, 0.74) : Qt.vector3d(0.74, 0.76, 0.82)
    property vector3d sky: channels(Qt.tint(Theme.skyTop, Qt.alpha(Theme.rainCloud, rain)))
    property vector3d horizon: channels(Qt.tint(Theme.skyHorizon, Qt.alpha(Theme.rainCloud, 0.6 * rain)))
    property vector3d ground: channels(Theme.ground)
    property vector3d gridLine: channels(Theme.gridLine)
    property vector3d paving: channels(Theme.paving)

    function channels(paint: color): vector3d {
        return Qt.vector3d(paint.r, paint.g, paint.b);
    }

    shadingMode: CustomMaterial.Unshaded
    cullMode: Material.NoCulling
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Throng

// Draws what a view has composed. The shaders do their own lighting, which a software renderer can afford.
Item {
    id: root

    required property SceneView view

    component ShadeTexture: Texture {
        required property SceneView view

        textureData: view.scenery.shade
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }

    Component.onDestruction: groundShade.textureData = null

    // A View3D blends its picture into the window; a software renderer copies it in half the time. The
    // View3D has to stay visible to be drawn, so it is shrunk to nothing. OpenGL's pictures are upside down.
    ShaderEffect {
        id: copy

        property var source: picture3D

        anchors.fill: parent
        visible: Graphics.software
        blending: false
        transform: Scale {
            origin.y: root.height / 2
            yScale: -1
        }
    }
    View3D {
        id: picture3D
        width: Math.ceil(root.width * root.view.renderScale)
        height: Math.ceil(root.height * root.view.renderScale)
        smooth: root.view.renderScale < 1
        transform: Scale {
            xScale: copy.visible ? 0 : root.width / Math.max(1, picture3D.width)
            yScale: root.height / Math.max(1, picture3D.height)
        }
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: Theme.skyHorizon
            tonemapMode: SceneEnvironment.TonemapModeNone
            antialiasingMode: root.view.antialiased ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            position: root.view.eye
            rotation: root.view.viewRotation
            fieldOfView: root.view.fieldOfView
            clipNear: 0.03 * root.view.viewDistance
            clipFar: 3000 + 2 * root.view.viewDistance
        }
        ShadeTexture {
            id: groundShade
            view: root.view
        }
        Model {
            source: "#Cube"
            // Opaque models are drawn nearest first, so this goes last, and is not painted where it is hidden.
            depthBias: 1e5
            materials: StageMaterial {
                property TextureInput shade: TextureInput {
                    texture: groundShade
                }

                view: root.view
                vertexShader: "shaders/backdrop.vert"
                fragmentShader: "shaders/ground.frag"
            }
        }
        Repeater3D {
            model: root.view.renderer.batches

            Node {
                id: call

                required property Batch modelData

                // Qt 6.4 leaves these connected to the dead, and the renderer's objects live on.
                Component.onDestruction: {
                    bones.textureData = null;
                    picture.textureData = null;
                    figureShade.textureData = null;
                    mesh.geometry = null;
                    mesh.instancing = null;
                }

                // It also crashes if a Texture is destroyed after a material that used it, or by it.
                // So each material has its own, which come before it and so go first.
                Texture {
                    id: bones
                    textureData: root.view.renderer.poses
                    minFilter: Texture.Nearest
                    magFilter: Texture.Nearest
                }
                Texture {
                    id: picture
                    textureData: call.modelData?.texture ?? null
                    generateMipmaps: true
                    mipFilter: Texture.Nearest
                }
                ShadeTexture {
                    id: figureShade
                    view: root.view
                }
                Model {
                    id: mesh
                    visible: call.modelData !== null && !call.modelData.empty
                    depthBias: call.modelData?.shadow ? 5e4 : 0
                    geometry: call.modelData?.geometry ?? null
                    instancing: call.modelData
                    materials: StageMaterial {
                        readonly property bool flattened: call.modelData?.shadow ?? false
                        property TextureInput shade: TextureInput {
                            texture: figureShade
                        }
                        property TextureInput poses: TextureInput {
                            texture: bones
                        }
                        property TextureInput baseColor: TextureInput {
                            texture: picture
                        }

                        view: root.view
                        cullMode: call.modelData?.twoSided ? Material.NoCulling : Material.BackFaceCulling
                        vertexShader: flattened ? "shaders/shadow.vert" : "shaders/figure.vert"
                        fragmentShader: flattened ? "shaders/ground.frag" : call.modelData?.textured ? "shaders/textured.frag" : "shaders/solid.frag"
                    }
                }
            }
        }
        Repeater3D {
            model: root.view.scenery.batches

            // Made and unmade as a figure's call is, for the same reasons.
            Node {
                id: propCall

                required property Batch modelData

                Component.onDestruction: {
                    propPicture.textureData = null;
                    propShade.textureData = null;
                    propMesh.geometry = null;
                    propMesh.instancing = null;
                }

                Texture {
                    id: propPicture
                    textureData: propCall.modelData?.texture ?? null
                    generateMipmaps: true
                    mipFilter: Texture.Nearest
                }
                ShadeTexture {
                    id: propShade
                    view: root.view
                }
                Model {
                    id: propMesh
                    visible: propCall.modelData !== null && !propCall.modelData.empty
                    depthBias: 1e4
                    geometry: propCall.modelData?.geometry ?? null
                    instancing: propCall.modelData
                    materials: StageMaterial {
                        readonly property bool twoSided: propCall.modelData?.twoSided ?? false
                        property TextureInput shade: TextureInput {
                            texture: propShade
                        }
                        property TextureInput baseColor: TextureInput {
                            texture: propPicture
                        }

                        view: root.view
                        cullMode: twoSided ? Material.NoCulling : Material.BackFaceCulling
                        vertexShader: "shaders/prop.vert"
                        fragmentShader: propCall.modelData?.textured ? "shaders/prop_textured.frag" : "shaders/prop.frag"
                    }
                }
            }
        }
        Model {
            source: "#Rectangle"
            visible: !root.view.renderer.decals.empty
            instancing: root.view.renderer.decals
            materials: StageMaterial {
                view: root.view
                sourceBlend: CustomMaterial.One
                destinationBlend: CustomMaterial.OneMinusSrcAlpha
                vertexShader: "shaders/decal.vert"
                fragmentShader: "shaders/decal.frag"
            }
        }
    }
}

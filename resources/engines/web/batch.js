// Draws many copies of one model with a draw call for each mesh. Their matrices are rows of a texture.
// SPDX-License-Identifier: MIT
/* global THREE */
import { MATRIX_FLOATS, VERTEX_FLOATS } from './runtime.js';

/** Copies side by side in the texture, whose height is limited. */
const ABREAST = 4;

const VERTEX_SHADER = `
uniform sampler2D matrices;
uniform int jointCount;
attribute vec4 joints;
attribute vec4 weights;
attribute vec4 copy; // Its place in the texture, and its colour.
varying vec3 vNormal;
varying vec3 vColour;
varying vec2 vUv;

vec4 row(int index) {
  ivec2 first = ivec2(int(copy.x) % ${ABREAST} * jointCount * 3 + index, int(copy.x) / ${ABREAST});
  vec4 shares = weights == vec4(0.0) ? vec4(1.0, 0.0, 0.0, 0.0) : weights;
  vec4 sum = vec4(0.0);
  for (int slot = 0; slot < 4; ++slot) {
    sum += texelFetch(matrices, first + ivec2(3 * int(joints[slot]), 0), 0) * shares[slot];
  }
  return sum;
}

void main() {
  mat4 skin = mat4(row(0), row(1), row(2), vec4(0.0, 0.0, 0.0, 1.0));
  mat3 axes = mat3(skin);
  vNormal = normal * mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  vColour = copy.yzw;
  vUv = uv;
  gl_Position = projectionMatrix * viewMatrix * (vec4(position, 1.0) * skin);
}`;

const FRAGMENT_SHADER = `
uniform sampler2D picture;
uniform bool hasPicture;
varying vec3 vNormal;
varying vec3 vColour;
varying vec2 vUv;

void main() {
  vec3 normal = normalize(vNormal) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 colour = vColour * (hasPicture ? pow(texture2D(picture, vUv).rgb, vec3(2.2)) : vec3(1.0));
  float light = 0.36 + 0.14 * normal.y + 0.6 * max(dot(normal, normalize(vec3(0.5, 0.8, 0.6))), 0.0);
  gl_FragColor = vec4(pow(colour * light, vec3(1.0 / 2.2)), 1.0);
}`;

/** @param {Uint8Array} file @returns {THREE.Texture} */
function loadPicture(file) {
  const picture = new THREE.TextureLoader().load(URL.createObjectURL(new Blob([file.slice()])));
  picture.flipY = false;
  picture.wrapS = picture.wrapT = THREE.RepeatWrapping;
  return picture;
}

/** @param {import('./runtime.js').Mesh} mesh @returns {THREE.InstancedBufferGeometry} */
function makeGeometry(mesh) {
  const floats = new THREE.InterleavedBuffer(mesh.vertices, VERTEX_FLOATS);
  const shorts = new THREE.InterleavedBuffer(new Uint16Array(mesh.vertices.buffer), 2 * VERTEX_FLOATS);
  const geometry = new THREE.InstancedBufferGeometry();
  geometry.setAttribute('position', new THREE.InterleavedBufferAttribute(floats, 3, 0));
  geometry.setAttribute('normal', new THREE.InterleavedBufferAttribute(floats, 3, 3));
  geometry.setAttribute('uv', new THREE.InterleavedBufferAttribute(floats, 2, 6));
  geometry.setAttribute('joints', new THREE.InterleavedBufferAttribute(shorts, 4, 16));
  geometry.setAttribute('weights', new THREE.InterleavedBufferAttribute(floats, 4, 10));
  geometry.setIndex(new THREE.BufferAttribute(mesh.indices, 1));
  return geometry;
}

export class Batch {
  /**
   * @param {import('./runtime.js').Mesh[]} meshes
   * @param {number} joints 1 for a prop.
   * @param {number} capacity
   * @param {THREE.Scene} scene
   */
  constructor(meshes, joints, capacity, scene) {
    const height = Math.max(Math.ceil(capacity / ABREAST), 1);
    this.joints = joints;
    this.count = 0;
    this.matrices = new Float32Array(height * ABREAST * joints * MATRIX_FLOATS);
    this.texture = new THREE.DataTexture(this.matrices, ABREAST * joints * 3, height, THREE.RGBAFormat,
      THREE.FloatType);
    this.parts = meshes.map((mesh) => {
      const geometry = makeGeometry(mesh);
      const copies = new THREE.InstancedBufferAttribute(new Float32Array(4 * capacity), 4);
      geometry.setAttribute('copy', copies);
      const hasPicture = mesh.texture.length > 0;
      const drawn = new THREE.Mesh(geometry, new THREE.ShaderMaterial({
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        side: THREE.DoubleSide,
        uniforms: {
          matrices: { value: this.texture },
          jointCount: { value: joints },
          hasPicture: { value: hasPicture },
          picture: { value: hasPicture ? loadPicture(mesh.texture) : null },
        },
      }));
      drawn.frustumCulled = false;
      scene.add(drawn);
      return { mesh, geometry, copies };
    });
  }

  clear() {
    this.count = 0;
    this.texture.needsUpdate = true;
    for (const part of this.parts) {
      part.geometry.maxInstancedCount = 0;
      part.copies.needsUpdate = true;
    }
  }

  /**
   * @param {Float32Array} matrices One for each joint.
   * @param {(mesh: import('./runtime.js').Mesh, index: number) => number[] | null} colourOf Null hides the mesh.
   */
  add(matrices, colourOf) {
    this.matrices.set(matrices, this.count * this.joints * MATRIX_FLOATS);
    this.parts.forEach(({ mesh, geometry, copies }, index) => {
      const colour = colourOf(mesh, index);
      if (colour) {
        copies.setXYZW(geometry.maxInstancedCount++, this.count, colour[0], colour[1], colour[2]);
      }
    });
    ++this.count;
  }
}

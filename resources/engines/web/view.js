// Shows a runtime's crowd and scene with three.js.
// SPDX-License-Identifier: MIT
/* global THREE */
import { Batch } from './batch.js';
import { CHARACTERS, MATRIX_FLOATS, PROPS } from './runtime.js';

const SKY = 0xc9d8e6;
const GOLDEN_RATIO = 0.618034;

/** @param {number} serial @param {number} mesh @returns {number[]} Linear RGB. */
function variedColour(serial, mesh) {
  const hue = (serial * GOLDEN_RATIO + mesh * 0.37) % 1;
  const lightness = 0.3 + 0.35 * ((serial * 0.754877 + mesh * 0.5) % 1);
  return new THREE.Color().setHSL(hue, 0.4, lightness).convertSRGBToLinear().toArray();
}

/** @param {number} agents @returns {number} */
function levelOfDetail(agents) {
  return [40, 200, 1500].filter((limit) => agents > limit).length;
}

export class View {
  /** @param {import('./runtime.js').Runtime} runtime @param {HTMLCanvasElement} canvas */
  constructor(runtime, canvas) {
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) {
      throw new Error('This browser has no WebGL 2. Turn it on, or use another browser.');
    }
    this.runtime = runtime;
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.scene = new THREE.Scene();
    this.scene.background = new THREE.Color(SKY);
    this.camera = new THREE.PerspectiveCamera(40, 1, 0.3, 3000);
    this.controls = new THREE.OrbitControls(this.camera, canvas);
    this.controls.maxPolarAngle = 0.49 * Math.PI;

    const rows = Math.max(runtime.rows(), 1);
    const characters = runtime.count(CHARACTERS);
    this.characters = Array.from({ length: characters }, (_, index) => new Batch(
      runtime.meshes(CHARACTERS, index, levelOfDetail(rows)),
      runtime.module._throng_joint_count(runtime.bundle, index), Math.ceil(rows / characters), this.scene));
    this.props = Array.from({ length: runtime.count(PROPS) },
      (_, index) => new Batch(runtime.meshes(PROPS, index, 0), 1, 1, this.scene));
    const mostMatrices = Math.max(this.props.length, ...this.characters.map((batch) => batch.joints));
    this.scratch = runtime.module._malloc(4 * MATRIX_FLOATS * mostMatrices);
    this.shadows = new THREE.InstancedMesh(new THREE.CircleBufferGeometry(0.3, 12).rotateX(-Math.PI / 2),
      new THREE.MeshBasicMaterial({ color: 0, opacity: 0.2, transparent: true, depthWrite: false }), rows);
    this.shadows.frustumCulled = false;
    this.scene.add(this.shadows);
    this.addFloor();
    this.frameCrowd();
  }

  addFloor() {
    const [width, depth] = this.runtime.floor().map((size) => (size < 0 ? 2000 : size));
    if (width > 0 && depth > 0) {
      const floor = new THREE.PlaneBufferGeometry(width, depth).rotateX(-Math.PI / 2).translate(0, -0.005, 0);
      this.scene.add(new THREE.Mesh(floor, new THREE.MeshBasicMaterial({ color: 0xaaa9a4 })));
    }
  }

  frameCrowd() {
    const bounds = new THREE.Box3().expandByPoint(new THREE.Vector3());
    for (const { x, y, z } of this.runtime.agents()) {
      bounds.expandByPoint(new THREE.Vector3(x, y, z));
    }
    const span = Math.max(bounds.getSize(new THREE.Vector3()).length(), 0.8 * this.runtime.floor()[0], 10);
    bounds.getCenter(this.controls.target);
    this.camera.position.set(0.2, 0.3, 0.55).multiplyScalar(span).add(this.controls.target);
    this.controls.update();
  }

  /** @returns {number} How many agents it drew. */
  draw() {
    const { runtime, scratch } = this;
    const { module, crowd } = runtime;
    const agents = runtime.agents();
    const shadow = new THREE.Matrix4();
    [...this.characters, ...this.props].forEach((batch) => batch.clear());
    agents.forEach(({ row, serial, character, x, y, z, scale }, index) => {
      const batch = this.characters[character];
      runtime.check(module._throng_crowd_skin(crowd, row, scratch, batch.joints));
      batch.add(runtime.floats(scratch, batch.joints * MATRIX_FLOATS), (mesh, part) => {
        if (!module._throng_crowd_shows_mesh(crowd, row, part)) {
          return null;
        }
        return mesh.varied ? variedColour(serial, part) : mesh.colour;
      });
      this.shadows.setMatrixAt(index, shadow.makeScale(scale, 1, scale).setPosition(x, y + 0.02, z));
    });
    this.shadows.count = agents.length;
    this.shadows.instanceMatrix.needsUpdate = true;
    runtime.check(module._throng_crowd_props(crowd, scratch, this.props.length));
    this.props.forEach((batch, index) => {
      batch.add(runtime.floats(scratch + 4 * MATRIX_FLOATS * index, MATRIX_FLOATS), (mesh) => mesh.colour);
    });
    this.fitCanvas();
    this.renderer.render(this.scene, this.camera);
    return agents.length;
  }

  fitCanvas() {
    const { clientWidth, clientHeight, width, height } = this.renderer.domElement;
    const wanted = [clientWidth, clientHeight].map((size) => Math.max(Math.round(size * devicePixelRatio), 1));
    if (wanted[0] !== width || wanted[1] !== height) {
      this.renderer.setSize(wanted[0], wanted[1], false);
      this.camera.aspect = wanted[0] / wanted[1];
      this.camera.updateProjectionMatrix();
    }
  }
}

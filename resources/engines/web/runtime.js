// The part of Throng's C API that the page uses. Offsets are those of throng.h's structs in WebAssembly.
// SPDX-License-Identifier: MIT

export const CHARACTERS = 0;
export const PROPERTIES = 1;
export const PROPS = 3;
export const TICK_SECONDS = 1 / 60;
/** Of a vertex: position, normal, uv, four 16-bit joints, weights. */
export const VERTEX_FLOATS = 14;
export const MATRIX_FLOATS = 12;
const FLAG = 2;
const VECTOR = 3;

/**
 * @typedef {{vertices: Float32Array, indices: Uint32Array, texture: Uint8Array, colour: number[],
 *            varied: boolean}} Mesh
 * @typedef {{row: number, serial: number, character: number, x: number, y: number, z: number,
 *            scale: number}} Agent
 * @typedef {{index: number, name: string, isFlag: boolean}} Property
 */

export class Runtime {
  /**
   * @param {ThrongModule} module
   * @param {ArrayBuffer} bytes A bundle's file.
   */
  constructor(module, bytes) {
    this.module = module;
    /** Where functions put their results. */
    this.out = module._malloc(64);
    const copy = module._malloc(bytes.byteLength);
    module.HEAPU8.set(new Uint8Array(bytes), copy);
    this.check(module._throng_bundle_load(copy, bytes.byteLength, this.out));
    module._free(copy);
    this.bundle = this.whole(0);
    this.crowd = 0;
    this.restart();
  }

  /** @param {number} status */
  check(status) {
    if (status !== 0) {
      throw new Error(this.module.UTF8ToString(this.module._throng_last_error()));
    }
  }

  /** @param {number} field @returns {number} */
  whole(field) {
    return this.module.HEAP32[this.out / 4 + field];
  }

  /** @param {number} field @returns {number} */
  real(field) {
    return this.module.HEAPF32[this.out / 4 + field];
  }

  /**
   * It is stale once the module's memory has grown.
   * @param {number} pointer @param {number} count @returns {Float32Array}
   */
  floats(pointer, count) {
    return this.module.HEAPF32.subarray(pointer / 4, pointer / 4 + count);
  }

  restart() {
    this.module._throng_crowd_free(this.crowd);
    this.check(this.module._throng_crowd_create(this.bundle, 0, this.out));
    this.crowd = this.whole(0);
    this.tick();
  }

  tick() {
    this.check(this.module._throng_crowd_tick(this.crowd));
  }

  /** @param {number} list @returns {number} */
  count(list) {
    return this.module._throng_bundle_count(this.bundle, list);
  }

  /** @returns {number} */
  rows() {
    return this.module._throng_crowd_rows(this.crowd);
  }

  /** @returns {number[]} Width and depth: 0 for no floor, and -1 for an endless one. */
  floor() {
    this.check(this.module._throng_bundle_floor(this.bundle, this.out, this.out + 4));
    return [this.real(0), this.real(1)];
  }

  /** @param {number} list @param {number} index @param {number} level @returns {Mesh[]} */
  meshes(list, index, level) {
    const { module } = this;
    return Array.from({ length: module._throng_mesh_count(this.bundle, list, index) }, (_, mesh) => {
      this.check(module._throng_mesh(this.bundle, list, index, mesh, level, this.out));
      return {
        vertices: this.floats(this.whole(0), this.whole(3) * VERTEX_FLOATS).slice(),
        indices: module.HEAPU32.slice(this.whole(1) / 4, this.whole(1) / 4 + this.whole(4)),
        texture: module.HEAPU8.slice(this.whole(2), this.whole(2) + this.whole(5)),
        colour: [this.real(6), this.real(7), this.real(8)],
        varied: this.whole(10) !== 0,
      };
    });
  }

  /** @returns {Agent[]} Those who are present. */
  agents() {
    const agents = [];
    for (let row = 0; row < this.rows(); ++row) {
      this.check(this.module._throng_crowd_agent(this.crowd, row, this.out));
      if (this.whole(0) !== 0) {
        const [x, y, z] = [this.real(3), this.real(4), this.real(5)];
        agents.push({ row, serial: this.whole(1), character: this.whole(2), x, y, z, scale: this.real(10) });
      }
    }
    return agents;
  }

  /** @returns {Property[]} The scene's flags and numbers. */
  sceneProperties() {
    const properties = [];
    for (let index = 0; index < this.count(PROPERTIES); ++index) {
      this.check(this.module._throng_bundle_property(this.bundle, index, this.out));
      if (this.whole(1) !== 0 && this.whole(0) !== VECTOR) {
        const name = this.module.UTF8ToString(this.module._throng_bundle_name(this.bundle, PROPERTIES, index));
        properties.push({ index, name, isFlag: this.whole(0) === FLAG });
      }
    }
    return properties;
  }

  /** @param {number} index @returns {number} */
  sceneValue(index) {
    return this.module._throng_crowd_get_property(this.crowd, -1, index, this.out) === 0 ? this.real(0) : 0;
  }

  /** @param {number} index @param {number} value */
  setSceneValue(index, value) {
    this.floats(this.out, 4).set([value, 0, 0, 0]);
    this.check(this.module._throng_crowd_set_property(this.crowd, -1, index, this.out));
  }
}

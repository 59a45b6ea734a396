// What the web export's classic scripts define, for checking the types of its modules.
import * as Three from 'three-r111';
import { OrbitControls as Orbit } from 'three-r111/examples/jsm/controls/OrbitControls';

declare global {
  const THREE: typeof Three & { OrbitControls: typeof Orbit };
  namespace THREE {
    type InstancedBufferGeometry = Three.InstancedBufferGeometry;
    type Scene = Three.Scene;
    type Texture = Three.Texture;
  }

  interface ThrongModule {
    [cFunction: `_${string}`]: (...values: number[]) => number;
    HEAP32: Int32Array;
    HEAPF32: Float32Array;
    HEAPU32: Uint32Array;
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
  }
  function createThrong(): Promise<ThrongModule>;
}

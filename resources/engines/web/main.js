// Loads the bundle that crowd.json names, and runs it.
// SPDX-License-Identifier: MIT
/* global createThrong */
import { Runtime, TICK_SECONDS } from './runtime.js';
import { View } from './view.js';

/** A machine too slow for real time runs the crowd slowly, with the same steps. */
const MOST_TICKS_A_FRAME = 8;

/** @param {string} selector @returns {HTMLElement} */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} path @returns {Promise<Response>} */
async function fetchFile(path) {
  const response = await fetch(encodeURIComponent(path));
  if (!response.ok) {
    throw new Error(`${path} is missing from the server. Copy the whole exported folder.`);
  }
  return response;
}

/**
 * @param {Runtime} runtime @param {import('./runtime.js').Property} property
 * @returns {() => void} Shows its present value, which cues and behaviours change too.
 */
function addPropertyField(runtime, { index, name, isFlag }) {
  const label = element('#properties').appendChild(document.createElement('label'));
  label.textContent = name;
  const input = label.appendChild(document.createElement('input'));
  input.type = isFlag ? 'checkbox' : 'number';
  input.onchange = () => runtime.setSceneValue(index, isFlag ? Number(input.checked) : input.valueAsNumber || 0);
  return () => {
    if (isFlag) {
      input.checked = runtime.sceneValue(index) !== 0;
    } else if (document.activeElement !== input) {
      input.value = String(Number(runtime.sceneValue(index).toFixed(3)));
    }
  };
}

/** @param {unknown} error */
function showFailure(error) {
  element('#status').textContent = error instanceof Error ? error.message : String(error);
  console.error(error);
}

/** @param {Runtime} runtime */
function run(runtime) {
  const view = new View(runtime, /** @type {HTMLCanvasElement} */ (element('canvas')));
  const fields = runtime.sceneProperties().map((property) => addPropertyField(runtime, property));
  let paused = false;
  let seconds = 0;
  let owed = 0;
  let last = performance.now();
  let stale = true;
  view.controls.addEventListener('change', () => (stale = true));
  window.onresize = () => (stale = true);
  element('#pause').onclick = () => {
    paused = !paused;
    element('#pause').textContent = paused ? 'Play' : 'Pause';
  };
  element('#restart').onclick = () => {
    runtime.restart();
    seconds = 0;
    stale = true;
  };

  /** @param {number} now */
  const frame = (now) => {
    owed = paused ? 0 : Math.min(owed + (now - last) / 1000, MOST_TICKS_A_FRAME * TICK_SECONDS);
    last = now;
    try {
      for (; owed >= TICK_SECONDS; owed -= TICK_SECONDS, seconds += TICK_SECONDS) {
        runtime.tick();
        stale = true;
      }
      if (stale) {
        element('#status').textContent = `${view.draw()} agents, ${Math.floor(seconds)} s`;
        fields.forEach((show) => show());
        stale = false;
      }
      requestAnimationFrame(frame);
    } catch (error) {
      showFailure(error);
    }
  };
  requestAnimationFrame(frame);
}

try {
  /** @type {{name: string, bundle: string}} */
  const about = await (await fetchFile('crowd.json')).json();
  document.title = element('h1').textContent = about.name;
  const [module, bundle] = await Promise.all([createThrong(), fetchFile(about.bundle)]);
  run(new Runtime(module, await bundle.arrayBuffer()));
} catch (error) {
  showFailure(error);
}

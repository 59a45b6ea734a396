// Usage: node read_glb.js FILE [QUESTIONS]
// Prints, as JSON, what Khronos' validator finds in a .glb, and what three.js shows at the moments that the
// JSON file QUESTIONS lists.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";
import { AnimationMixer, Box3, LoopOnce, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** @typedef {import("three/addons/loaders/GLTFLoader.js").GLTF} GLTF */
/** @typedef {{animation: string, time_s: number}} Question */
/** @typedef {{name: string, scale: number, joints: number[][], low: number[], high: number[]}} Skin */

/**
 * @param {Buffer} bytes
 * @returns {Promise<GLTF>}
 */
function load(bytes) {
    // Node decodes no images. The validator checks them.
    const loader = new GLTFLoader().register(() => ({ name: "no_images", loadTexture: async () => null }));
    return loader.parseAsync(new Uint8Array(bytes).buffer, "");
}

/**
 * A skin's joints in the world, and the box round the vertices that it moves.
 * @param {GLTF} gltf
 * @param {number} index
 * @returns {Promise<Skin>}
 */
async function readSkin(gltf, index) {
    const { bones } = await gltf.parser.getDependency("skin", index);
    const box = new Box3();
    gltf.scene.traverse((node) => {
        if (node.isSkinnedMesh && node.skeleton.bones[0] === bones[0]) {
            node.computeBoundingBox();
            box.union(node.boundingBox);
        }
    });
    return {
        name: gltf.parser.json.skins[index].name,
        scale: new Vector3().setFromMatrixScale(bones[0].matrixWorld).y,
        joints: bones.map((bone) => new Vector3().setFromMatrixPosition(bone.matrixWorld).toArray()),
        low: box.min.toArray(),
        high: box.max.toArray(),
    };
}

/**
 * @param {GLTF} gltf
 * @param {Question} question
 * @returns {Promise<Skin[]>}
 */
async function answer(gltf, question) {
    const mixer = new AnimationMixer(gltf.scene);
    const action = mixer.clipAction(gltf.animations.find((clip) => clip.name === question.animation));
    action.clampWhenFinished = true;
    action.setLoop(LoopOnce, 1).play();
    mixer.update(question.time_s);
    gltf.scene.updateMatrixWorld(true);
    const skins = await Promise.all(gltf.parser.json.skins.map((_, index) => readSkin(gltf, index)));
    mixer.stopAllAction();
    return skins;
}

const [file, questions] = process.argv.slice(2);
const bytes = readFileSync(file);
const report = await validator.validateBytes(new Uint8Array(bytes), { maxIssues: 0 });
const gltf = await load(bytes);
const answers = [];
for (const question of questions ? JSON.parse(readFileSync(questions, "utf8")) : []) {
    answers.push(await answer(gltf, question));
}
console.log(
    JSON.stringify({
        faults: report.issues.messages.filter((message) => message.severity <= 1).slice(0, 10),
        nodes: gltf.parser.json.nodes.map((node) => node.name),
        animations: gltf.animations.map((clip) => ({
            name: clip.name,
            start_s: Math.min(...clip.tracks.map((track) => track.times[0])),
            duration_s: clip.duration,
        })),
        answers,
    }),
);

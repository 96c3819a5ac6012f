// Usage: node play_gltf.js FILE SECONDS...
// Prints the Khronos validator's errors, and the world matrices that three.js gives each node at those times.
import { readFileSync } from 'node:fs';
import validator from 'gltf-validator';
import { AnimationMixer, LoopOnce } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const [path, ...times] = process.argv.slice(2);
const bytes = new Uint8Array(readFileSync(path));
const report = await validator.validateBytes(bytes);
const errors = report.issues.messages.filter((message) => message.severity === 0);

const poses = [];
if (times.length > 0) {
    const gltf = await new GLTFLoader().parseAsync(bytes.buffer, '');
    const nodes = await gltf.parser.getDependencies('node');
    for (const seconds of times) {
        const mixer = new AnimationMixer(gltf.scene);
        for (const clip of gltf.animations) {
            Object.assign(mixer.clipAction(clip).setLoop(LoopOnce), { clampWhenFinished: true }).play();
        }
        mixer.update(Number(seconds));
        gltf.scene.updateMatrixWorld();
        poses.push(nodes.map((node) => ({ name: node.userData.name, matrix: [...node.matrixWorld.elements] })));
        mixer.stopAllAction();
    }
}
console.log(JSON.stringify({ errors, poses }));

// Usage: node play_gltf.js FILE SECONDS[@CLIP]...
// Prints the Khronos validator's errors, the clips' names, and the world matrices that three.js gives each node at
// those times. CLIP is an index, by default 0.
import { readFileSync } from 'node:fs';
import validator from 'gltf-validator';
import { AnimationMixer, LoopOnce } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

// Only a browser can decode them.
const withoutTextures = { name: 'withoutTextures', loadTexture: () => Promise.resolve(null) };

const [path, ...times] = process.argv.slice(2);
const bytes = new Uint8Array(readFileSync(path));
const report = await validator.validateBytes(bytes);
const errors = report.issues.messages.filter((message) => message.severity === 0);

const poses = [];
const clips = [];
if (times.length > 0) {
  const gltf = await new GLTFLoader().register(() => withoutTextures).parseAsync(bytes.buffer, '');
  clips.push(...gltf.animations.map((clip) => clip.name));
  const nodes = await gltf.parser.getDependencies('node');
  for (const time of times) {
    const [seconds, index = 0] = time.split('@').map(Number);
    const mixer = new AnimationMixer(gltf.scene);
    for (const clip of gltf.animations.slice(index, index + 1)) {
      Object.assign(mixer.clipAction(clip).setLoop(LoopOnce), { clampWhenFinished: true }).play();
    }
    mixer.update(seconds);
    gltf.scene.updateMatrixWorld();
    poses.push(nodes.map((node) => ({ name: node.userData.name, matrix: [...node.matrixWorld.elements] })));
    mixer.stopAllAction();
  }
}
console.log(JSON.stringify({ errors, clips, poses }));

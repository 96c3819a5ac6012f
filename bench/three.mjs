// node three.mjs PACKAGES JOB FILE COUNT
// "write" saves the tree in three.js's own format. The other jobs print the seconds that they took, and where the last
// node is afterwards.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

const [packages, job, file, count] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(`${packages}/node_modules/three/${path}`));
const THREE = await load('build/three.module.js');

function timed(work) {
  const start = performance.now();
  const result = work();
  return [(performance.now() - start) / 1000, result];
}

function print(seconds, node) {
  console.log(seconds, ...node.getWorldPosition(new THREE.Vector3()).toArray());
}

function write() {
  const geometry = new THREE.BoxGeometry(0.1, 0.1, 0.1);
  const material = new THREE.MeshStandardMaterial();
  const nodes = [];
  for (let index = 0; index < count; ++index) {
    const node = new THREE.Mesh(geometry, material);
    node.name = `n${index}`;
    node.position.set(1, 0.5, 0);
    node.userData.rate = 30 + (index % 60);
    nodes[Math.floor((index - 1) / 4)]?.add(node);
    nodes.push(node);
  }
  nodes[0].updateMatrixWorld();
  fs.writeFileSync(file, JSON.stringify(nodes[0].toJSON()));
}

function open() {
  const [seconds, root] = timed(() => new THREE.ObjectLoader().parse(JSON.parse(fs.readFileSync(file, 'utf8'))));
  root.traverse((node) => (node.rotation.y = THREE.MathUtils.degToRad(node.userData.rate)));
  print(seconds, root.getObjectByName(`n${count - 1}`));
}

function crowd() {
  const world = new THREE.Object3D();
  const times = Array.from({ length: 61 }, (_, key) => key / 30);
  const mixers = [];
  let bones;
  for (let character = 0; character < count; ++character) {
    bones = [];
    const tracks = [];
    for (let joint = 0; joint < 50; ++joint) {
      const bone = new THREE.Bone();
      bone.name = `j${joint}`;
      bone.position.set(0.1, 0.2, 0);
      (bones[Math.floor((joint - 1) / 2)] ?? world).add(bone);
      bones.push(bone);
      const values = times.flatMap((_, key) => {
        const angle = 0.4 * Math.sin(0.2 * key + character + joint);
        return [0.6 * Math.sin(angle), 0, 0.8 * Math.sin(angle), Math.cos(angle)];
      });
      tracks.push(new THREE.QuaternionKeyframeTrack(`${bone.name}.quaternion`, times, values));
    }
    mixers.push(new THREE.AnimationMixer(bones[0]));
    mixers[character].clipAction(new THREE.AnimationClip('sway', 2, tracks)).play();
  }
  const play = () => {
    for (const mixer of mixers) {
      mixer.setTime(0);
    }
    return timed(() => {
      for (let tick = 1; tick <= 115; ++tick) {
        for (const mixer of mixers) {
          mixer.update(1 / 60);
        }
        world.updateMatrixWorld();
      }
    })[0];
  };
  print(Math.min(play(), play()), bones[49]);
}

async function bvh() {
  const { BVHLoader } = await load('examples/jsm/loaders/BVHLoader.js');
  const [seconds, { skeleton, clip }] = timed(() => new BVHLoader().parse(fs.readFileSync(file, 'utf8')));
  const mixer = new THREE.AnimationMixer(skeleton.bones[0]);
  mixer.clipAction(clip).play();
  mixer.setTime(50 * 0.0083333);
  print(seconds, skeleton.getBoneByName('j59'));
}

await { write, open, crowd, bvh }[job]();

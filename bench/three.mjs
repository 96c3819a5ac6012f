// node three.mjs PACKAGES write|open FILE COUNT
// Writes the tree in three.js's own format, or opens it and prints the seconds that took and the last node's position.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

const [packages, job, file, count] = process.argv.slice(2);
const THREE = await import(pathToFileURL(`${packages}/node_modules/three/build/three.module.js`));

if (job === 'write') {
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
} else {
  const start = performance.now();
  const root = new THREE.ObjectLoader().parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  const seconds = (performance.now() - start) / 1000;
  root.traverse((node) => (node.rotation.y = THREE.MathUtils.degToRad(node.userData.rate)));
  console.log(
    seconds,
    ...root
      .getObjectByName(`n${count - 1}`)
      .getWorldPosition(new THREE.Vector3())
      .toArray(),
  );
}

import { Box3, Matrix4, Vector3 } from 'three';
import type { MeshData, PaneData } from '../data';
import { inverseOf, originOf, times } from '../motion/matrices';
import type { Stage } from '../motion/stage';
import { clamp, range } from '../numbers';

/** What a pane shows at one moment, before there is a camera. */
export interface Posed {
  /** By slot, in the pane's frame. */
  pose: Matrix4[];
  /** The nodes that are neither hidden nor left out by isolation, in tree order. */
  shown: number[];
  isIsolated: boolean;
}

/** Null if the pane's frame has no inverse. */
export function posedFor(stage: Stage, pane: PaneData, tick: number): Posed | null {
  const world = stage.poseAt(tick);
  const paneFromWorld = inverseOf(world[pane.from]);
  if (!paneFromWorld) {
    return null;
  }
  const pose = world.map((matrix, slot) => (slot === pane.from ? new Matrix4() : times(paneFromWorld, matrix)));
  const isIsolated = pane.from !== 0 && pane.isolate !== 'off';
  const top = isIsolated ? pane.from : 0;
  const end = isIsolated && pane.isolate === 'node' ? top + 1 : stage.nodes[top].end;
  const shown: number[] = [];
  for (let slot = Math.max(top, 1); slot < end; slot = stage.nodes[slot].isVisible ? slot + 1 : stage.nodes[slot].end) {
    if (stage.nodes[slot].isVisible && pose[slot].elements.every(Number.isFinite)) {
      shown.push(slot);
    }
  }
  return { pose, shown, isIsolated };
}

function cornersOf(center: Vector3, halfSize: Vector3): Vector3[] {
  return range(0, 8).map((corner) =>
    new Vector3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1).multiply(halfSize).add(center),
  );
}

export function boxCorners(mesh: MeshData, paneFromMesh: Matrix4): Vector3[] {
  return cornersOf(new Vector3(...mesh.center), new Vector3(...mesh.halfSize)).map((corner) =>
    corner.applyMatrix4(paneFromMesh),
  );
}

/** Points that a camera should take in, over the timeline. They are sampled as the editor samples them. */
export function extentOf(stage: Stage, pane: PaneData, meshes: MeshData[]): Vector3[] {
  const samples = clamp(Math.floor(20_000 / stage.nodes.length), 2, 48);
  const corners: Vector3[] = [];
  const origins = [new Vector3()];
  const others = pane.from === 0 ? [] : [new Vector3()];
  for (let sample = 0; sample < samples; sample += 1) {
    // Steps of the golden ratio never fall in time with a motion that repeats.
    const posed = posedFor(stage, pane, ((sample * 0.6180339887) % 1) * stage.data.length);
    for (const slot of posed?.shown ?? []) {
      const { shapes, rail = [], parent } = stage.nodes[slot];
      const pose = posed?.pose ?? [];
      origins.push(originOf(pose[slot]));
      corners.push(
        ...shapes.flatMap((shape) =>
          boxCorners(meshes[shape.mesh], times(pose[slot], new Matrix4().fromArray(shape.matrix))),
        ),
      );
      others.push(...(sample === 0 ? rail : []).map((point) => new Vector3(...point).applyMatrix4(pose[parent])));
    }
  }
  // A model brings cameras, lights and targets that stand well away from it.
  const box = new Box3().setFromPoints(corners);
  const diagonal = box.getSize(new Vector3()).length();
  const near = (points: Vector3[], diagonals: number): Vector3[] =>
    points.filter((point) => diagonal === 0 || box.distanceToPoint(point) <= diagonals * diagonal);
  const extent = corners.concat(near(origins, stage.tree.hasModels ? 0.35 : 1000), near(others, 1000));
  const isOnePoint = extent.every((point) => point.equals(extent[0]));
  return isOnePoint ? extent.concat(cornersOf(new Vector3(), new Vector3().setScalar(1.5))) : extent;
}

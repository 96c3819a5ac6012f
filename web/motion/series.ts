import { Euler, type EulerOrder, MathUtils, type Matrix4 } from 'three';
import type { JointData, PlotData } from '../data';
import { range } from '../numbers';
import { originOf, rotationOf } from './matrices';
import type { Stage } from './stage';

export interface Series {
  ticks: number[];
  /** `axis` is null for a quantity of one number. */
  curves: { node: number; axis: number | null; values: number[]; joint?: JointData }[];
}

/** Of all the angles that give this rotation, those closest to `nearby`, so that a spin is a straight line. */
function anglesOf(matrix: Matrix4, order: string, nearby: number[]): number[] {
  // three.js names the turns from the left, and Orrery in the order in which they act.
  const euler = new Euler().setFromRotationMatrix(
    rotationOf(matrix),
    [...order].reverse().join('').toUpperCase() as EulerOrder,
  );
  const plain = [euler.x, euler.y, euler.z].map(MathUtils.radToDeg);
  const other = plain.map((degrees, axis) => (order[1] === 'xyz'[axis] ? 180 - degrees : degrees + 180));
  const [first, second] = [plain, other].map((angles) =>
    angles.map((degrees, axis) => degrees - 360 * Math.round((degrees - nearby[axis]) / 360)),
  );
  const distance = (angles: number[]): number => Math.hypot(...angles.map((degrees, axis) => degrees - nearby[axis]));
  return distance(first) <= distance(second) ? first : second;
}

function reading(stage: Stage, plot: PlotData, node: number, tick: number, last: number[]): number[] {
  if (plot.quantity === 'speed' || plot.quantity === 'angularSpeed') {
    const rates = stage.ratesAt(node, plot.in, tick);
    return rates ? [plot.quantity === 'speed' ? rates.speed : rates.turning] : [];
  }
  const matrix = stage.transform(node, plot.in, tick);
  if (!matrix) {
    return [];
  }
  if (plot.quantity === 'angles') {
    return anglesOf(matrix, stage.nodes[node].order, last);
  }
  return plot.quantity === 'distance' ? [originOf(matrix).length()] : originOf(matrix).toArray();
}

export function seriesOf(stage: Stage, plot: PlotData): Series {
  const { length } = stage.data;
  const stride = Math.max(1, Math.ceil(length / stage.affordableSamples(900)));
  const ticks = range(0, Math.ceil(length / stride) + 1).map((count) => Math.min(count * stride, length));
  if (plot.quantity === 'joints') {
    const rows = ticks.map((tick) => stage.jointsAt(tick));
    const curves = stage.data.joints
      .map((joint, index) => ({ node: joint.slot, axis: null, values: rows.map((row) => row[index]), joint }))
      .filter(({ node }) => [plot.node, ...plot.with].includes(node));
    return { ticks, curves };
  }
  const axes = plot.quantity === 'position' || plot.quantity === 'angles' ? [0, 1, 2] : [null];
  const curves = [...new Set([plot.node, ...plot.with])].flatMap((node) => {
    let last: number[] = stage.nodes[node].rotation;
    const rows = ticks.map((tick) => {
      const row = reading(stage, plot, node, tick, last);
      last = row.length > 0 ? row : last;
      return row;
    });
    return axes.map((axis) => ({ node, axis, values: rows.map((row) => row[axis ?? 0] ?? Number.NaN) }));
  });
  return { ticks, curves };
}

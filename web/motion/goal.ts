import { Matrix4 } from 'three';
import type { GoalData } from '../data';
import { degreesBetween, originOf } from './matrices';
import type { Stage } from './stage';

export interface Nearness {
  isMet: boolean;
  /** From 0 to 1, which it is only when the goal is met. */
  share: number;
  distance?: number;
  degrees?: number;
  gap?: number;
}

export function nearnessOf({ ghost, condition }: GoalData, stage: Stage, tick: number): Nearness {
  const found: Nearness = { isMet: true, share: 1 };
  let misses = 0;
  const require = (amount: number, tolerance: number): number => {
    found.isMet &&= amount <= tolerance;
    misses += amount / tolerance;
    return amount;
  };
  if (ghost) {
    const node = stage.transform(ghost.node, ghost.frame, tick);
    const wanted = new Matrix4().fromArray(ghost.matrix);
    found.distance = require(node ? originOf(node).distanceTo(originOf(wanted)) : Number.NaN, ghost.distance);
    if (node && ghost.angle !== null) {
      found.degrees = require(degreesBetween(node, wanted), ghost.angle);
    }
  }
  if (condition) {
    found.isMet &&= condition.isMet !== null && Math.abs(stage.formulaAt(condition.isMet, tick)) > 0;
    if (condition.gap !== null) {
      found.gap = stage.formulaAt(condition.gap, tick);
      misses += found.gap / condition.tolerance;
    }
  }
  if (!found.isMet) {
    found.share = misses > 0 ? 0.9 / (1 + Math.log10(Math.max(1, misses))) : 0;
  }
  return found;
}

// The helpers that the page's generated code calls. Each matrix remembers how it was made, so the product that is shown
// is the very one that placed the node.

import { MathUtils, Matrix4, Vector3 } from 'three';
import type { Triple } from '../data';

export type Recipe =
  | { kind: 'T' | 'S' | 'H'; vector: Triple }
  | { kind: 'R'; vector: Triple; degrees: number }
  | { kind: 'named'; name: string };

export class Factor extends Matrix4 {
  /** Set if it is a product. */
  parts?: Factor[];
  recipe?: Recipe;
  /** Set if it is a node's world matrix. */
  slot?: number;
}

/** As in the editor, a formula with no finite value is left out. */
function made(recipe: Recipe, set: (factor: Factor) => void): Factor {
  const factor = new Factor();
  set(factor);
  if (!factor.elements.every(Number.isFinite)) {
    return product();
  }
  factor.recipe = recipe;
  return factor;
}

export function product(...parts: Factor[]): Factor {
  const whole = new Factor();
  for (const part of parts) {
    whole.multiply(part);
  }
  whole.parts = parts;
  return whole;
}

export function named(name: string, matrix: Matrix4): Factor {
  return made({ kind: 'named', name }, (factor) => factor.copy(matrix));
}

export function translate(x: number, y: number, z: number): Factor {
  return made({ kind: 'T', vector: [x, y, z] }, (factor) => factor.makeTranslation(x, y, z));
}

export function rotate(degrees: number, x: number, y: number, z: number): Factor {
  const radians = MathUtils.degToRad(degrees % 360);
  return made({ kind: 'R', vector: [x, y, z], degrees }, (factor) =>
    factor.makeRotationAxis(new Vector3(x, y, z), radians),
  );
}

export function scale(x: number, y: number, z: number): Factor {
  return made({ kind: 'S', vector: [x, y, z] }, (factor) => factor.makeScale(x, y, z));
}

function shear(xy: number, xz: number, yz: number): Factor {
  return made({ kind: 'H', vector: [xy, xz, yz] }, (factor) => factor.makeShear(0, 0, xy, 0, xz, yz));
}

function turned(frameFromNode: Factor, turn: Factor): Factor {
  const origin = new Vector3().setFromMatrixPosition(frameFromNode);
  const aboutOrigin = new Matrix4().copy(turn).setPosition(origin.clone().sub(origin.clone().applyMatrix4(turn)));
  return product(named('LookAt', aboutOrigin), frameFromNode);
}

export const helpers = {
  product,
  translate,
  rotate,
  scale,
  shear,
  turned,
  uniformScale: (factor: number): Factor => scale(factor, factor, factor),
  vec: (x: number, y: number, z: number): Triple => [x, y, z],
  cell: (matrix: Factor, row: number, column: number): number => matrix.elements[4 * column + row],
  fromAxes: (x: Triple, y: Triple, z: Triple): Factor =>
    new Factor().fromArray([...x, 0, ...y, 0, ...z, 0, 0, 0, 0, 1]),
  times: (left: Factor, right: Factor): Factor => new Factor().multiplyMatrices(left, right),
  count: (table: number[]): number => table.length,
};

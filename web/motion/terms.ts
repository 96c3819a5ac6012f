import { Matrix4, Quaternion, Vector3 } from 'three';
import type { BoardData, Triple } from '../data';
import { brief } from '../numbers';
import { type Factor, type Recipe, rotate, scale, translate } from './factors';
import { axisAndAngle, inverseOf, times } from './matrices';

/** One matrix of a product as it is written. */
export interface Term {
  slot: number;
  /** Its place among its node's factors, or -1 for one of a shape's. */
  index: number;
  /** How many factors its node has. */
  count: number;
  recipe: Recipe;
  isInverse: boolean;
  /** If this is an inverse, it has been inverted already. */
  matrix: Matrix4;
}

/** A node's own factors, and the node whose world matrix stands to their left. */
function takenApart(world: Factor): { carrier: number; factors: Factor[] } {
  const found = { carrier: 0, factors: [] as Factor[] };
  const visit = (factor: Factor): void => {
    if (factor.slot !== undefined && factor !== world) {
      found.carrier = factor.slot;
    } else if (factor.parts) {
      factor.parts.forEach(visit);
    } else {
      found.factors.push(factor);
    }
  };
  visit(world);
  return found;
}

export function carrierOf(pose: Factor[], slot: number): number {
  return takenApart(pose[slot]).carrier;
}

/** A factor with no recipe is the turn of a path. */
function recipeOf(factor: Factor): Recipe {
  const { axis, degrees } = axisAndAngle(factor);
  return factor.recipe ?? { kind: 'R', vector: axis.toArray(), degrees };
}

function doesSomething({ recipe, matrix }: Term): boolean {
  const identity = new Matrix4().elements;
  const least = recipe.kind === 'named' || recipe.kind === 'R' ? 1e-12 : 0;
  return matrix.elements.some((value, index) => Math.abs(value - identity[index]) > least);
}

/** The inverses on the way from the frame up to the common ancestor, and then the factors down to the node. */
export function termsBetween(pose: Factor[], node: number, frame: number): Term[] {
  const [up, down] = [frame, node].map((end) => {
    const chain: number[] = [];
    for (let slot = end; slot !== 0; slot = carrierOf(pose, slot)) {
      chain.push(slot);
    }
    return chain;
  });
  while (up.length > 0 && up[up.length - 1] === down[down.length - 1]) {
    up.pop();
    down.pop();
  }
  const termsOf = (slot: number, isInverse: boolean): Term[] =>
    takenApart(pose[slot]).factors.map((factor, index, all) => {
      const matrix = isInverse ? (inverseOf(factor) ?? new Matrix4()) : factor;
      return { slot, index, count: all.length, recipe: recipeOf(factor), isInverse, matrix };
    });
  const inverses = up.flatMap((slot) => termsOf(slot, true).reverse());
  return [...inverses, ...down.reverse().flatMap((slot) => termsOf(slot, false))].filter(doesSomething);
}

/** Those of the first shape of the board's node. */
export function shapeTerms({ node, shape }: BoardData): Term[] {
  if (!shape) {
    return [];
  }
  const [x, y, z] = shape.rotation;
  return [translate(...shape.offset), rotate(z, 0, 0, 1), rotate(y, 0, 1, 0), rotate(x, 1, 0, 0), scale(...shape.scale)]
    .map((factor) => ({ slot: node, index: -1, count: 0, recipe: recipeOf(factor), isInverse: false, matrix: factor }))
    .filter(doesSomething);
}

function symbolOf(recipe: Recipe): string {
  if (recipe.kind === 'named') {
    return recipe.name;
  }
  const list = (vector: Triple): string =>
    vector.map((part) => brief(Math.abs(part) < 1e-9 * Math.hypot(...vector) ? 0 : part)).join(', ');
  if (recipe.kind !== 'R') {
    const isUniform = recipe.kind === 'S' && new Set(recipe.vector).size === 1;
    return `${recipe.kind}(${isUniform ? brief(recipe.vector[0]) : list(recipe.vector)})`;
  }
  const axis = recipe.vector.findIndex((part) => Math.abs(part) > 1 - 1e-12);
  return axis < 0
    ? `R((${list(recipe.vector)}), ${brief(recipe.degrees)})`
    : `R${'xyz'[axis]}(${brief(recipe.degrees * Math.sign(recipe.vector[axis]))})`;
}

/** "T(3, 0, -3)" or "Ry(-60)⁻¹" */
export function labelOf(term: Term): string {
  return symbolOf(term.recipe) + (term.isInverse ? '⁻¹' : '');
}

/** The identity at 0 and the whole of it at 1, by the path that it names. */
function partly({ recipe, isInverse, matrix }: Term, share: number): Matrix4 {
  if (recipe.kind === 'R') {
    return rotate(recipe.degrees * (isInverse ? -share : share), ...recipe.vector);
  }
  if (recipe.kind !== 'named') {
    return new Matrix4().fromArray(
      new Matrix4().elements.map((one, index) => one + (matrix.elements[index] - one) * share),
    );
  }
  const [position, turn, size] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(position, turn, size);
  return new Matrix4().compose(
    position.multiplyScalar(share),
    new Quaternion().slerp(turn, share),
    new Vector3(1, 1, 1).lerp(size, share),
  );
}

/** The product when only so many of them have acted, from the right. With a fraction, the next one is on its way. */
export function productSoFar(terms: Term[], step: number): Matrix4 {
  return times(
    ...terms.map((term, index) => {
      const share = step - (terms.length - 1 - index);
      return share >= 1 ? term.matrix : partly(term, Math.max(0, share));
    }),
  );
}

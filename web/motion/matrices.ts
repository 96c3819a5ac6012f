import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';

export function originOf(matrix: Matrix4): Vector3 {
  return new Vector3().setFromMatrixPosition(matrix);
}

export function axisOf(matrix: Matrix4, axis: number): Vector3 {
  return new Vector3().setFromMatrixColumn(matrix, axis);
}

export function unitAxis(axis: number): Vector3 {
  return new Vector3().setComponent(axis, 1);
}

export function times(...matrices: Matrix4[]): Matrix4 {
  return matrices.reduce((left, right) => left.multiply(right), new Matrix4());
}

/** Null if there is none. */
export function inverseOf(matrix: Matrix4): Matrix4 | null {
  const inverse = times(matrix).invert();
  return inverse.elements[15] !== 0 && inverse.elements.every(Number.isFinite) ? inverse : null;
}

/** What is left without scale, shear and mirroring: x keeps its direction, and y is made perpendicular to it. */
export function rotationOf(matrix: Matrix4): Matrix4 {
  const x = axisOf(matrix, 0).normalize();
  const z = x.clone().cross(axisOf(matrix, 1)).normalize();
  return z.lengthSq() > 0 ? new Matrix4().makeBasis(x, z.clone().cross(x), z) : new Matrix4();
}

export function axisAndAngle(rotation: Matrix4): { axis: Vector3; degrees: number } {
  const turn = new Quaternion().setFromRotationMatrix(rotation);
  const axis = new Vector3(turn.x, turn.y, turn.z).multiplyScalar(turn.w < 0 ? -1 : 1);
  const degrees = MathUtils.radToDeg(2 * Math.atan2(axis.length(), Math.abs(turn.w)));
  return { axis: axis.normalize(), degrees };
}

/** The least turn from the axes of one to those of the other. */
export function degreesBetween(first: Matrix4, second: Matrix4): number {
  return axisAndAngle(rotationOf(first).transpose().multiply(rotationOf(second))).degrees;
}

export function byRows(matrix: Matrix4): number[] {
  return times(matrix).transpose().toArray();
}

import type { Vector3 } from 'three';

/** At most this many decimals, with no trailing zeros and never "-0". */
export function rounded(value: number, decimals: number): string {
  if (!Number.isFinite(value)) {
    return '–';
  }
  return String(Math.abs(value) >= 1e10 ? Number(value.toPrecision(6)) : Number(value.toFixed(decimals)));
}

/** As the editor's briefNumber writes it. */
export function brief(value: number): string {
  const size = Math.abs(value);
  const isShort = Math.abs(Number(value.toPrecision(6)) - value) <= 1e-11 * size;
  if (size >= 1e-12 && size < (isShort ? 1e6 : 1)) {
    return String(Number(value.toPrecision(isShort ? 6 : 4)));
  }
  return rounded(value, rounded(value, 2).includes('.') ? 2 : 5);
}

export function roundedVector(vector: Vector3, decimals: number): string {
  return vector
    .toArray()
    .map((value) => rounded(value, decimals))
    .join(', ');
}

/** The least of 1, 2, 5, 10, 20 and so on that is no less than this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => least <= factor * power) ?? 10);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The whole numbers from `first` up to `end`, which is left out. */
export function range(first: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
}

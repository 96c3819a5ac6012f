import type { Vector3 } from 'three';

/** At most this many decimals, with no trailing zeros and never "-0". */
export function rounded(value: number, decimals: number): string {
  if (!Number.isFinite(value)) {
    return '–';
  }
  return String(Math.abs(value) >= 1e10 ? Number(value.toPrecision(6)) : Number(value.toFixed(decimals)));
}

/** Two decimals, unless that would hide a small number. */
export function brief(value: number): string {
  const size = Math.abs(value);
  return size < 0.1 && size >= 1e-12 ? String(Number(value.toPrecision(2))) : rounded(value, 2);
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

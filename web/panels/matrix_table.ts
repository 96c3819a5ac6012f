import type { Matrix4 } from 'three';
import { byRows } from '../motion/matrices';
import { range, rounded } from '../numbers';
import { make, setText } from './dom';

/** A 4x4 matrix between brackets, with each axis's column in its colour. A sum breaks only before its signs. */
export function matrixTable(cells: string[][] = range(0, 4).map(() => ['', '', '', ''])): HTMLTableElement {
  const unbroken = (text: string): string => text.replace(/ (?![-+] )/g, '\u00a0').replace(/-/g, '−');
  return make(
    'table',
    'matrix',
    ...cells.map((row) => make('tr', '', ...row.map((cell) => make('td', '', unbroken(cell))))),
  );
}

export function showNumbers(table: HTMLTableElement, matrix: Matrix4 | null): void {
  const numbers = matrix ? byRows(matrix) : [];
  table.querySelectorAll('td').forEach((cell, index) => {
    setText(cell, rounded(numbers[index], 3).replace('-', '−'));
  });
}

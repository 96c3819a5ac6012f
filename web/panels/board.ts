import { Vector3, Vector4 } from 'three';
import type { BoardData, SymbolsData, Triple } from '../data';
import { rounded } from '../numbers';
import type { Session } from '../session';
import { make, type Panel, still, tinted } from './dom';
import { matrixTable } from './matrix_table';
import type { Pane } from './pane';
import { factorSpan, litTerm, productLine } from './product';

export function symbolsCard(session: Session, { factors, matrix, legend }: SymbolsData): Panel {
  const line = productLine(factors.map(({ label, slot }) => factorSpan(session, label, slot)));
  const element = make('section', 'card symbols', make('p', 'product', ...line));
  element.append(matrix ? make('div', 'wide', matrixTable(matrix)) : make('small', '', session.words.tooLong));
  for (const { label, slot, matrix: own } of matrix ? [] : factors) {
    if (own) {
      element.append(factorSpan(session, label, slot), make('div', 'wide', matrixTable(own)));
    }
  }
  element.append(...legend.map(({ slot, text }) => tinted(make('small', '', text), session.colorOf(slot))));
  return still(element);
}

export function codeCard(session: Session, { code }: BoardData): Panel {
  const lines = code.map(({ text, slot, isAdded }) =>
    tinted(make(isAdded ? 'ins' : 'span', '', text), session.colorOf(slot)),
  );
  return {
    element: make('section', 'card', make('code', 'listing', ...lines)),
    refresh: () => {
      const term = litTerm(session, session.terms());
      // A baked node has other factors than its lines.
      const own = code.filter(({ slot, isFactor }) => isFactor && slot === term?.slot);
      const lit = own.length === term?.count ? own[term.index] : undefined;
      lines.forEach((line, index) => {
        line.classList.toggle('lit', code[index] === lit);
      });
    },
  };
}

/** One point in each space on its way to a pixel of the pane. The matrices are OpenGL's. */
export function screenCard(session: Session, node: number, point: Triple, pane: Pane): Panel {
  const table = make('table', 'spaces');
  const row = (name: string, numbers: number[], color = ''): HTMLElement =>
    make(
      'tr',
      '',
      tinted(make('th', '', name), color),
      ...numbers.map((value) => make('td', '', rounded(value, Math.abs(value) >= 100 ? 1 : 3))),
    );
  return {
    element: make('section', 'card', table),
    refresh: () => {
      const { stage, words, tick } = session;
      table.replaceChildren();
      for (let frame = node; frame >= 0; frame = table.rows.length > 30 && frame > 0 ? 0 : stage.nodes[frame].parent) {
        const matrix = stage.transform(node, frame, tick);
        table.append(
          row(
            session.nameOf(frame),
            matrix ? new Vector3(...point).applyMatrix4(matrix).toArray() : [],
            session.colorOf(frame),
          ),
        );
      }
      if (!pane.picture) {
        return;
      }
      const { projection, posed } = pane.picture;
      const { distance, clip: [near, far] = [distance / 100, distance * 100] } = projection.camera;
      const inPane = new Vector3(...point).applyMatrix4(posed.pose[node]);
      const view = projection.toView(inPane).multiplyScalar(distance);
      const clip = new Vector4(view.x, view.y, view.z, 1).applyMatrix4(projection.clipFromView(near, far, distance));
      table.append(
        row(words.viewSpace, view.toArray()),
        row(words.clipSpace, clip.toArray()),
        row(words.deviceSpace, clip.w > 0 ? [clip.x / clip.w, clip.y / clip.w, clip.z / clip.w] : []),
        row(words.pixel, projection.toPixel(inPane)?.toArray() ?? []),
      );
    },
  };
}

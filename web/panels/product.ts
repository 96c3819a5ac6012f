import { labelOf, productSoFar, type Term } from '../motion/terms';
import type { Session } from '../session';
import { fill } from '../words';
import { group, make, nodePicker, type Panel, rangeInput, tinted } from './dom';
import { matrixTable, showNumbers } from './matrix_table';

const mostShownFactors = 100;

/** The factor that is acting, while they are stepped through. */
export function litTerm(session: Session, terms: Term[]): Term | undefined {
  return session.factorsApplied === null
    ? undefined
    : terms[terms.length - Math.ceil(Math.min(session.factorsApplied, terms.length))];
}

export function productLine(factors: HTMLElement[]): (HTMLElement | string)[] {
  return factors.flatMap((factor, index) => (index === 0 ? [factor] : [' * ', factor]));
}

export function factorSpan(session: Session, label: string, slot: number): HTMLElement {
  const span = tinted(make('span', '', label.replace('^-1', '⁻¹').replace(/-/g, '−')), session.colorOf(slot));
  span.title = session.nameOf(slot);
  return span;
}

function factorsPanel(session: Session): Panel {
  const element = make('p', 'product');
  return {
    element,
    refresh: () => {
      const terms = session.terms();
      const lit = litTerm(session, terms);
      const spans = terms.slice(0, mostShownFactors).map((term) => {
        const span = factorSpan(session, labelOf(term), term.slot);
        span.classList.toggle('lit', term === lit);
        return span;
      });
      if (terms.length > spans.length) {
        spans.push(make('span', '', fill(session.words.moreFactors, terms.length - spans.length)));
      }
      const { node, frame } = session.explained;
      const otherwise = node === 0 && frame === 0 ? make('small', '', session.words.tapNode) : session.words.identity;
      element.replaceChildren(...(spans.length > 0 ? productLine(spans) : [otherwise]));
      // While numbers run, the line may wrap and unwrap, and what is under it should hold still.
      element.style.minHeight = session.isPlaying ? `${element.offsetHeight}px` : '';
    },
  };
}

function resultPanel(session: Session): Panel {
  const element = matrixTable();
  return {
    element,
    refresh: () => {
      const { stage, explained, factorsApplied, tick } = session;
      element.hidden = explained.node === 0 && explained.frame === 0;
      showNumbers(
        element,
        factorsApplied === null
          ? stage.transform(explained.node, explained.frame, tick)
          : productSoFar(session.terms(), factorsApplied),
      );
    },
  };
}

/** At its right end, all the factors have acted. */
function stepThrough(session: Session): Panel {
  const input = rangeInput(session.words.stepThrough, 0, 1, 0.05, (step) => {
    session.factorsApplied = step < session.terms(true).length ? step : null;
    session.onChange();
  });
  return {
    element: make('label', 'step-through', make('span', '', session.words.stepThrough), input),
    refresh: () => {
      const count = session.terms(true).length;
      input.max = String(count);
      input.valueAsNumber = session.factorsApplied ?? count;
    },
  };
}

/** The live product of the step's node, or of the one that is tapped. */
export function productCard(session: Session): Panel {
  const { words } = session;
  const board = session.stage.data.step?.board;
  const pickers = group('pickers', [
    nodePicker(
      session,
      words.node,
      () => session.explained.node,
      (slot) => session.select(slot, session.explained.frame),
    ),
    nodePicker(
      session,
      words.in,
      () => session.explained.frame,
      (slot) => {
        session.explained.frame = slot;
        session.onChange();
      },
    ),
  ]);
  const [factors, result] = [factorsPanel(session), resultPanel(session)];
  const card = group('card explain', [pickers, factors, board?.stepThrough && stepThrough(session), result], 'section');
  return {
    element: card.element,
    refresh: () => {
      card.refresh();
      const isTheStepsOwn = board && session.selected === 0;
      factors.element.hidden = Boolean(isTheStepsOwn && !board.product && !board.stepThrough && board.matrix);
      result.element.hidden ||= Boolean(isTheStepsOwn && !board.matrix);
    },
  };
}

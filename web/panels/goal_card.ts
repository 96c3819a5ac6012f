import type { GoalData } from '../data';
import { type Nearness, nearnessOf } from '../motion/goal';
import { rounded } from '../numbers';
import type { Session } from '../session';
import { fill, type Words } from '../words';
import { button, make, type Panel, richText, setText } from './dom';

function inWords({ distance, degrees, gap }: Nearness, words: Words): string {
  const parts: [string, number | undefined][] = [
    [words.fromGhost, distance],
    [words.turnedFromGhost, degrees],
    [words.offBy, gap],
  ];
  return parts
    .flatMap(([sentence, amount = Number.NaN]) =>
      Number.isFinite(amount) && amount >= 5e-4
        ? [fill(sentence, rounded(amount, amount < 1 ? 3 : amount < 10 ? 2 : 1))]
        : [],
    )
    .join(', ');
}

/** How near the student is, and the hint. */
export function goalCard(session: Session, goal: GoalData): Panel {
  const { words, stage } = session;
  const isLast = session.step === session.stepCount;
  const verdict = make('strong');
  const distance = make('span', 'nearness');
  const bar = make('progress');
  const next = button('onward primary', words.next, () => session.showStep(session.step + 1));
  const element = make('section', 'card goal', make('p', '', verdict, distance, next), bar);
  const { hint: text } = goal;
  const hint = text && richText('', () => stage.htmlAt(text, session.tick));
  verdict.setAttribute('role', 'status');
  bar.setAttribute('aria-label', words.goal);
  if (hint) {
    element.append(make('details', 'hint', make('summary', '', words.hint), hint.element));
  }
  return {
    element,
    refresh: () => {
      const nearness = nearnessOf(goal, stage, session.tick);
      element.classList.toggle('met', nearness.isMet);
      setText(verdict, nearness.isMet ? `✓ ${isLast ? words.lessonDone : words.goalMet}` : words.goal);
      setText(distance, nearness.isMet ? '' : inWords(nearness, words) || words.notYet);
      next.hidden = !nearness.isMet || isLast;
      bar.value = nearness.share;
      hint?.refresh();
    },
  };
}

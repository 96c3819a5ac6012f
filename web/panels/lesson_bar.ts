import backIcon from '../../resources/icons/back.svg';
import forwardIcon from '../../resources/icons/forward.svg';
import themeIcon from '../../resources/icons/theme.svg';
import { range } from '../numbers';
import type { Session } from '../session';
import { fill } from '../words';
import { button, iconButton, make, type Panel, richText, still } from './dom';

function stepButtons(session: Session): HTMLElement {
  const { words, step, stepCount } = session;
  if (step === 0) {
    return make('nav', '', ...(stepCount > 0 ? [button('start primary', words.start, () => session.showStep(1))] : []));
  }
  const previous = iconButton('previous', backIcon, words.previous, () => session.showStep(step - 1));
  const next = iconButton('next', forwardIcon, words.next, () => session.showStep(step + 1));
  next.disabled = step === stepCount;
  const dots = range(1, stepCount + 1).map((number) => {
    const dot = button(session.completed.has(number) ? 'dot done' : 'dot', String(number), () =>
      session.showStep(number),
    );
    dot.title = `${fill(words.step, number)}: ${session.data.stages[number].step?.name}`;
    dot.setAttribute('aria-current', String(number === step));
    return dot;
  });
  return make(
    'nav',
    '',
    previous,
    make('span', 'dots', ...dots),
    make('span', 'count', `${step} / ${stepCount}`),
    next,
  );
}

function viewButtons(session: Session): HTMLElement[] {
  const theme = iconButton('theme', themeIcon, session.words.theme, () => {
    session.isDark = !session.isDark;
    session.onRenewal();
  });
  const language = button('language', session.words.otherLanguage, () => {
    session.language = session.language === 'en' ? 'ja' : 'en';
    session.onRenewal();
  });
  return [theme, language];
}

export function lessonBar(session: Session): Panel {
  const { sliders, goal } = { ...session.stage.data, ...session.stage.data.step };
  const again =
    sliders.length > 0 || goal
      ? [button('try-again', session.words.tryAgain, () => session.showStep(session.step))]
      : [];
  return still(
    make(
      'header',
      '',
      make('h1', '', document.title),
      stepButtons(session),
      ...again,
      make('span', 'settings', ...viewButtons(session)),
    ),
  );
}

/** Before the lesson, it has the project's notes. */
export function caption(session: Session): Panel | null {
  const { step } = session.stage.data;
  if (!step) {
    return session.data.notes ? still(make('section', 'caption', make('p', 'notes', session.data.notes))) : null;
  }
  const text = richText('', () => session.stage.htmlAt(step.caption, session.tick));
  return { element: make('section', 'caption', make('h2', '', step.name), text.element), refresh: text.refresh };
}

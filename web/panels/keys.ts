import type { KeyClock } from '../motion/key_clock';
import type { Session } from '../session';
import { fill } from '../words';
import { button, group, make, type Panel, setText } from './dom';

/** `way` is -1 for the button that runs a held key backwards. */
function keyButton(session: Session, clock: KeyClock, way: number): Panel {
  const { key, cap, slot, isToggle } = clock.data;
  const { words } = session;
  const element = button('key', '', () => (isToggle ? session.useKey(key, 1) : undefined));
  const caption = make('span');
  element.append(make('kbd', '', way < 0 ? `⇧${cap}` : cap), caption);
  if (!isToggle) {
    const isPress = (event: Event): boolean =>
      !(event instanceof KeyboardEvent) || (!event.repeat && [' ', 'Enter'].includes(event.key));
    for (const type of ['pointerdown', 'keydown']) {
      element.addEventListener(type, (event) => (isPress(event) ? session.useKey(key, way) : undefined));
    }
    for (const type of ['pointerup', 'pointerleave', 'pointercancel', 'keyup', 'blur']) {
      element.addEventListener(type, () =>
        clock.rateAfter(session.tick) === way ? session.useKey(key, 0) : undefined,
      );
    }
    element.addEventListener('contextmenu', (event) => event.preventDefault());
  }
  return {
    element,
    refresh: () => {
      const isOn = clock.rateAfter(session.tick) === way;
      const sentence = isToggle ? (isOn ? words.on : words.off) : way < 0 ? words.holdBack : words.hold;
      element.setAttribute('aria-pressed', String(isOn));
      setText(caption, fill(sentence, session.nameOf(slot)));
    },
  };
}

export function keyButtons(session: Session): Panel | null {
  const buttons = session.stage.clocks
    .filter((clock) => clock.data.isLive)
    .flatMap((clock) => (clock.data.isToggle ? [1] : [1, -1]).map((way) => keyButton(session, clock, way)));
  return buttons.length > 0 ? group('card keys', buttons, 'section') : null;
}

/** As a project names it. Shift must not turn a digit into a sign. */
function keyNameOf({ key, code }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : code.startsWith('Digit') ? code.slice(5) : key.replace('Arrow', '');
  return name.toLowerCase();
}

/** The scene's own keys, Space to play, and the page keys for the steps. */
export function watchKeyboard(session: Session): void {
  const held = new Set<string>();
  const sceneKeyOf = (event: KeyboardEvent): string | undefined =>
    session.stage.data.clocks.find(({ key, isLive }) => isLive && key.toLowerCase() === keyNameOf(event))?.key;
  document.addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isForControl =
      target.matches('select') ||
      (target.matches('button, summary') && event.key === ' ') ||
      (target.matches('input') && event.key.length > 1);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isForControl) {
      return;
    }
    const key = sceneKeyOf(event);
    const step = session.step + ({ PageDown: 1, PageUp: -1 }[event.key] ?? 0);
    if (key) {
      if (!event.repeat) {
        held.add(key);
        session.useKey(key, event.shiftKey ? -1 : 1);
      }
    } else if (event.key === ' ') {
      session.setPlaying(!session.isPlaying);
    } else if (step !== session.step && step >= 0 && step <= session.stepCount) {
      session.showStep(step);
    } else {
      return;
    }
    event.preventDefault();
  });
  const release = (key = ''): void => (held.delete(key) ? session.useKey(key, 0) : undefined);
  document.addEventListener('keyup', (event) => release(sceneKeyOf(event)));
  window.addEventListener('blur', () => held.forEach(release));
}

import type { SliderData } from '../data';
import { clamp, rounded } from '../numbers';
import type { Session } from '../session';
import { fill } from '../words';
import { button, group, make, type Panel, rangeInput, setText } from './dom';

function sliderRow(session: Session, slider: SliderData, valueNow: () => number): Panel {
  const { label, step, first, last, place } = slider;
  const goTo = (notch: number): void => session.give(place, Number((clamp(notch, first, last) * step).toPrecision(12)));
  const input = rangeInput(label, first, last, 1, goTo);
  // On a phone, a slider has more notches than a finger can tell apart.
  const [less, more] = [-1, 1].map((way) => {
    const nudge = button(way < 0 ? 'icon less' : 'icon more', way < 0 ? '−' : '+', () =>
      goTo(Math.round(valueNow() / step) + way),
    );
    nudge.setAttribute('aria-label', fill(way < 0 ? session.words.less : session.words.more, label));
    return nudge;
  });
  const readout = make('span', 'readout');
  return {
    element: make('div', 'slider', make('span', 'name', label), readout, less, input, more),
    refresh: () => {
      const text = rounded(valueNow(), Math.max(2, Math.ceil(-Math.log10(step)))) + (slider.isAngle ? '°' : '');
      input.valueAsNumber = Math.round(valueNow() / step);
      input.setAttribute('aria-valuetext', text);
      setText(readout, text);
    },
  };
}

/** A step has the sliders that its teacher allowed. Outside the lesson, every joint has one. */
export function sliders(session: Session): Panel | null {
  const { stage } = session;
  let jointValues: number[] = [];
  const rows = stage.data.step
    ? stage.data.sliders.map((slider) => sliderRow(session, slider, () => stage.givenAt(slider.place) ?? slider.start))
    : stage.data.joints.flatMap(({ slider }, index) =>
        slider ? [sliderRow(session, slider, () => jointValues[index])] : [],
      );
  const all = group('card sliders', rows, 'section');
  const refresh = (): void => {
    jointValues = stage.jointsAt(session.tick);
    all.refresh();
  };
  return rows.length > 0 ? { element: all.element, refresh } : null;
}

import type { PlotData } from './data';
import { codeCard, screenCard, symbolsCard } from './panels/board';
import { group, type Panel } from './panels/dom';
import { goalCard } from './panels/goal_card';
import { keyButtons } from './panels/keys';
import { caption, lessonBar } from './panels/lesson_bar';
import { Pane } from './panels/pane';
import { Plot } from './panels/plot';
import { productCard } from './panels/product';
import { sliders } from './panels/sliders';
import { timeline } from './panels/timeline';
import { Renderer } from './picture/renderer';
import type { Session } from './session';

/** After a pause in drawing, as in a hidden tab, the motion goes on from where it was. */
const longestStride = 0.25;

/** Puts the panels together, and draws them whenever something has changed. */
export class Page {
  private readonly renderer: Renderer | null;
  private shown: Panel | null = null;
  private isFramePending = false;
  private lastPlayed: number | null = null;

  constructor(private readonly session: Session) {
    session.onChange = () => this.askForFrame();
    session.onRenewal = () => this.renew();
    this.renderer = Renderer.start(session.data, session.onChange);
    window.addEventListener('resize', session.onChange);
  }

  private panels(): Panel {
    const { session } = this;
    const { step, view } = session.stage.data;
    const board = step?.board;
    const panes = session.panes.map((_, index) => new Pane(session, index, this.renderer));
    const plots = view.overlays
      .filter((overlay): overlay is PlotData => overlay.kind === 'plot')
      .map((plot) => new Plot(session, plot));
    const leadsWithProduct = board && (board.product || board.matrix || board.stepThrough);
    const maths = [
      board?.symbols && symbolsCard(session, board.symbols),
      board && board.code.length > 0 && codeCard(session, board),
      board?.point && screenCard(session, board.node, board.point, panes[0]),
    ];
    maths.splice(leadsWithProduct ? 0 : maths.length, 0, productCard(session));
    const side = group(
      'side',
      [step?.goal && goalCard(session, step.goal), sliders(session), keyButtons(session), ...maths],
      'aside',
    );
    return group('page', [
      lessonBar(session),
      group(`panes of-${panes.length}`, panes),
      timeline(session),
      group('sheet', [caption(session), side, plots.length > 0 && group('plots', plots)]),
    ]);
  }

  private renew(): void {
    const { palette, language, isDark } = this.session;
    const root = document.documentElement;
    root.lang = language;
    root.style.colorScheme = isDark ? 'dark' : 'light';
    for (const [name, color] of [
      ...Object.entries(palette.named),
      ...palette.axes.map((each, axis) => ['xyz'[axis], each]),
    ]) {
      root.style.setProperty(`--${name}`, color);
    }
    // Whoever works by keyboard stays on the same button, or goes on to the next step's.
    const focused = document.activeElement?.closest('button')?.className;
    this.shown?.element.remove();
    this.shown = this.panels();
    document.body.append(this.shown.element);
    document.querySelector('.dot[aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
    if (focused) {
      const current = '.dot[aria-current=true]';
      const same = focused.startsWith('dot') ? current : `.${focused.replace(/ /g, '.')}`;
      [same, '.next', current, '.previous', '.start']
        .map((selector) => document.querySelector<HTMLElement>(`header ${selector}:enabled`))
        .find((button) => button?.offsetParent)
        ?.focus();
    }
    this.lastPlayed = null;
    this.shown.refresh();
    this.askForFrame();
  }

  private askForFrame(): void {
    if (!this.isFramePending) {
      this.isFramePending = true;
      requestAnimationFrame((milliseconds) => this.drawFrame(milliseconds / 1000));
    }
  }

  private drawFrame(now: number): void {
    const { session } = this;
    this.isFramePending = false;
    if (session.isPlaying) {
      session.advance(Math.min(now - (this.lastPlayed ?? now), longestStride));
      this.askForFrame();
    }
    this.lastPlayed = session.isPlaying ? now : null;
    this.shown?.refresh();
  }
}

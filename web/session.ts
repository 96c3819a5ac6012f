import type { PageData, PaletteData, PaneData } from './data';
import { nearnessOf } from './motion/goal';
import { Stage } from './motion/stage';
import { shapeTerms, type Term, termsBetween } from './motion/terms';
import { clamp } from './numbers';
import { languages, type Words } from './words';

/** All that the reader has chosen. The panels change it and show it, and never talk to each other. */
export class Session {
  /** From 1, or 0 before the lesson. */
  step = 0;
  stage!: Stage;
  panes!: PaneData[];
  isPlaying = false;
  /** The node that was tapped, or the world. */
  selected = 0;
  /** The node and the frame of the product. */
  explained = { node: 0, frame: 0 };
  /** How many factors have acted, or null while they are not being stepped through. */
  factorsApplied: number | null = null;
  /** The steps whose goals were met when they were left. */
  readonly completed = new Set<number>();
  isDark = !matchMedia('(prefers-color-scheme: light)').matches;
  language: keyof typeof languages = navigator.language.startsWith('ja') ? 'ja' : 'en';

  /** Something that is shown has changed. */
  onChange = (): void => {};
  /** The panels must be made anew. */
  onRenewal = (): void => {};

  private exactTick = 0;

  constructor(readonly data: PageData) {
    this.showStep(0);
  }

  get words(): Words {
    return languages[this.language];
  }

  get palette(): PaletteData {
    return this.isDark ? this.data.dark : this.data.light;
  }

  get stepCount(): number {
    return this.data.stages.length - 1;
  }

  /** Baked motion is exact only on whole frames. */
  get tick(): number {
    return this.stage.data.isBaked ? Math.floor(this.exactTick) : this.exactTick;
  }

  nameOf(slot: number): string {
    return slot === 0 ? this.words.world : this.stage.nodes[slot].name;
  }

  colorOf(slot: number): string {
    const { world, frames } = this.palette;
    return slot === 0 ? world : frames[(this.stage.nodes[slot].id - 1) % frames.length];
  }

  /** It throws away what was done to the step before, also if that is the same one. */
  showStep(step: number): void {
    const goal = this.step > 0 && this.stage.data.step?.goal;
    if (goal && nearnessOf(goal, this.stage, this.tick).isMet) {
      this.completed.add(this.step);
    }
    const data = this.data.stages[step];
    const board = data.step?.board;
    this.step = step;
    this.stage = new Stage(data, this.data.trees[data.tree]);
    this.panes = data.view.panes.map((pane) => ({ ...pane, cameras: { ...pane.cameras } }));
    this.exactTick = Math.min(data.view.frame, data.length);
    this.isPlaying = data.view.playing;
    this.selected = 0;
    this.explained = { node: board?.node ?? 0, frame: board?.frame ?? 0 };
    this.factorsApplied = null;
    this.onRenewal();
  }

  select(node: number, frame: number): void {
    const board = this.stage.data.step?.board;
    this.selected = node;
    this.explained = node === 0 && board ? { node: board.node, frame: board.frame } : { node, frame };
    this.factorsApplied = null;
    this.onChange();
  }

  /** While they are stepped through, those of the node's first shape are among them. */
  terms(withShape = this.factorsApplied !== null): Term[] {
    const board = this.stage.data.step?.board;
    const terms = termsBetween(this.stage.poseAt(this.tick), this.explained.node, this.explained.frame);
    return withShape && board?.node === this.explained.node ? [...terms, ...shapeTerms(board)] : terms;
  }

  give(place: number, value: number): void {
    this.stage.give(place, value);
    this.onChange();
  }

  setPlaying(isPlaying: boolean): void {
    const isAtEnd = this.exactTick >= this.stage.data.length;
    this.exactTick = isPlaying && isAtEnd ? 0 : Math.floor(this.exactTick);
    this.isPlaying = isPlaying;
    this.onChange();
  }

  seek(tick: number): void {
    this.isPlaying = false;
    this.exactTick = clamp(Math.round(tick), 0, this.stage.data.length);
    this.onChange();
  }

  advance(seconds: number): void {
    const { fps, length, view } = this.stage.data;
    this.exactTick += seconds * fps * view.speed;
    if (this.exactTick < length) {
      return;
    }
    if (!view.loop || length === 0) {
      this.seek(length);
      return;
    }
    this.exactTick %= length;
    if (this.stage.clocks.length > 0) {
      for (const clock of this.stage.clocks) {
        clock.carryOver(length);
      }
      this.stage.forget();
    }
  }

  /** `way` is 1 for a press, -1 for one that runs a held key backwards, and 0 for letting go. */
  useKey(key: string, way: number): void {
    const clocks = this.stage.clocks.filter((clock) => clock.data.isLive && clock.data.key === key);
    if (way !== 0 && !this.isPlaying) {
      this.setPlaying(true);
    }
    for (const clock of clocks) {
      if (!clock.data.isToggle) {
        clock.setRateAfter(this.tick, way);
      } else if (way !== 0) {
        clock.setRateAfter(this.tick, 1 - clock.rateAfter(this.tick));
      }
    }
    this.stage.forget();
    this.onChange();
  }
}

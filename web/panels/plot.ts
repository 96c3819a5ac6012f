import type { PlotData } from '../data';
import { type Series, seriesOf } from '../motion/series';
import { range, rounded, roundStep } from '../numbers';
import { fontFamily, fontSize } from '../picture/labels';
import type { Session } from '../session';
import { fill } from '../words';
import { contextOf, make, type Panel, setText, tinted } from './dom';

const margins = { left: 44, right: 10, top: 6, bottom: 20 };
const dashes = [[], [7, 4], [2, 3], [9, 3, 2, 3]];

function limitsOf({ joint }: Series['curves'][number]): number[] {
  return [joint?.min, joint?.max].filter((limit) => typeof limit === 'number');
}

function valueRange({ curves }: Series): [number, number] {
  const values = curves.flatMap((curve) => [...curve.values, ...limitsOf(curve)]).filter(Number.isFinite);
  const [low, high] = values.reduce(
    ([least, most], value) => [Math.min(least, value), Math.max(most, value)],
    [values[0] ?? 0, values[0] ?? 0],
  );
  const [middle, half] = [(low + high) / 2, (high - low) / 2];
  // Rounding in a value that never changes should not look like a curve.
  const reach = half > 1e-6 * Math.abs(middle) + 1e-10 ? 1.08 * half : Math.max(1, Math.abs(middle) / 2);
  return [middle - reach, middle + reach];
}

/** One plot over the timeline. A drag scrubs. */
export class Plot implements Panel {
  readonly element: HTMLElement;

  private readonly canvas = make('canvas');
  private readonly readouts: HTMLElement[];
  private readonly nodes: number[];
  private series: Series;
  private version: number;

  constructor(
    private readonly session: Session,
    private readonly plot: PlotData,
  ) {
    this.series = seriesOf(session.stage, plot);
    this.version = session.stage.version;
    this.nodes = [...new Set([plot.node, ...plot.with])];
    this.readouts = this.series.curves.map((curve) => tinted(make('span'), this.colorOf(curve)));
    const title = fill(
      session.words.plots[plot.quantity],
      this.nodes.map((node) => session.nameOf(node)).join(', '),
      session.nameOf(plot.in),
    );
    this.element = make(
      'figure',
      'plot',
      make('figcaption', '', make('span', 'name', title), ...this.readouts),
      this.canvas,
    );
    for (const type of ['pointerdown', 'pointermove'] as const) {
      this.canvas.addEventListener(type, (event) => {
        // A finger that has only come down may be about to scroll.
        if (event.buttons === 1 && (type === 'pointermove' || event.pointerType === 'mouse')) {
          session.seek(
            ((event.offsetX - margins.left) / (this.canvas.clientWidth - margins.left - margins.right)) *
              session.stage.data.length,
          );
        }
      });
    }
  }

  refresh(): void {
    const { stage, tick } = this.session;
    if (this.version !== stage.version) {
      this.series = seriesOf(stage, this.plot);
      this.version = stage.version;
    }
    const row = this.series.ticks.findIndex((each) => each >= Math.floor(tick));
    this.series.curves.forEach(({ node, axis, values, joint }, index) => {
      const name =
        joint?.name ??
        [this.nodes.length > 1 ? this.session.nameOf(node) : '', axis === null ? '' : 'xyz'[axis]].join(' ');
      setText(this.readouts[index], `■ ${name} ${rounded(values[row], 2)}`);
    });
    const context = contextOf(this.canvas);
    if (context) {
      this.paint(context);
    }
  }

  private colorOf({ node, axis }: Series['curves'][number]): string {
    return axis === null ? this.session.colorOf(node) : this.session.palette.axes[axis];
  }

  private paint(context: CanvasRenderingContext2D): void {
    const { named } = this.session.palette;
    const { fps, length } = this.session.stage.data;
    const { clientWidth, clientHeight } = this.canvas;
    const [width, height] = [clientWidth - margins.left - margins.right, clientHeight - margins.top - margins.bottom];
    const [low, high] = valueRange(this.series);
    const x = (tick: number): number => margins.left + (width * tick) / Math.max(1, length);
    const y = (value: number): number => margins.top + (height * (high - value)) / (high - low);
    const stroke = (path: string, color: string, lineWidth = 1, dash: number[] = []): void => {
      Object.assign(context, { strokeStyle: color, lineWidth });
      context.setLineDash(dash);
      context.stroke(new Path2D(path));
    };
    context.clearRect(0, 0, clientWidth, clientHeight);
    Object.assign(context, {
      font: `${fontSize()}px ${fontFamily}`,
      fillStyle: named.faint,
      textBaseline: 'middle',
      textAlign: 'right',
    });
    const valueStep = roundStep(((high - low) * 1.4 * fontSize()) / Math.max(1, height));
    for (const value of range(Math.ceil(low / valueStep), Math.floor(high / valueStep) + 1).map(
      (count) => count * valueStep,
    )) {
      stroke(`M${x(0)} ${y(value)}H${x(length)}`, value === 0 ? named.faint : named.border);
      context.fillText(String(Number(value.toPrecision(6))), margins.left - 5, y(value));
    }
    const { time } = this.session.words;
    context.fillText(time, clientWidth - 4, clientHeight - margins.bottom / 2);
    context.textAlign = 'center';
    const timeStep = roundStep(((Math.max(1, length) / fps) * 60) / Math.max(1, width));
    for (const seconds of range(0, Math.floor(length / fps / timeStep) + 1).map((count) => count * timeStep)) {
      stroke(`M${x(seconds * fps)} ${y(low)}V${y(high)}`, named.border);
      if (x(seconds * fps) + 20 < clientWidth - context.measureText(time).width) {
        context.fillText(String(Number(seconds.toPrecision(6))), x(seconds * fps), clientHeight - margins.bottom / 2);
      }
    }
    for (const curve of this.series.curves) {
      const { values } = curve;
      stroke(
        limitsOf(curve)
          .map((limit) => `M${x(0)} ${y(limit)}H${x(length)}`)
          .join(''),
        this.colorOf(curve),
        1,
        dashes[1],
      );
      const path = this.series.ticks.map((tick, row) =>
        Number.isFinite(values[row])
          ? `${Number.isFinite(values[row - 1]) ? 'L' : 'M'}${x(tick)} ${y(values[row])}`
          : '',
      );
      stroke(
        path.join(''),
        this.colorOf(curve),
        1.8,
        curve.axis === null ? [] : dashes[this.nodes.indexOf(curve.node) % dashes.length],
      );
    }
    stroke(`M${x(this.session.tick)} ${y(low)}V${y(high)}`, named.text);
  }
}

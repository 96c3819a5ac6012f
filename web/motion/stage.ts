import { Matrix4, type Vector3 } from 'three';
import type { NamedData, NodeData, StageData, TextData, TreeData } from '../data';
import { clamp, rounded } from '../numbers';
import { type Factor, helpers, named, product } from './factors';
import { KeyClock } from './key_clock';
import { degreesBetween, inverseOf, originOf, times } from './matrices';

interface Program {
  motions: { pose(seconds: number): Factor[]; joints(seconds: number): number[] }[];
  formulas: ((seconds: number, tick: number, named: number[]) => number)[];
}

type Surroundings = typeof helpers & {
  given(place: number, own: number): number;
  clockAt(index: number, seconds: number): number;
  handedAt(seconds: number, holder: number, node: number): Factor;
};

/** Orrery writes it into the page, with the writer of its code exports. */
declare function orreryProgram(surroundings: Surroundings): Program;

/** Trails and plots ask for the same poses again and again. */
const mostKeptMatrices = 40_000;

/** The scene of one step, with what the reader has done to it. */
export class Stage {
  readonly nodes: NodeData[];
  readonly clocks: KeyClock[];
  /** It grows whenever the motion changes. */
  version = 0;

  private readonly program: Program;
  private readonly given = new Map<number, number>();
  private readonly poses = new Map<number, Factor[]>();
  private readonly offsets = new Map<string, Factor>();

  constructor(
    readonly data: StageData,
    readonly tree: TreeData,
  ) {
    this.nodes = tree.nodes;
    this.clocks = data.clocks.map((clock) => new KeyClock(clock));
    for (const slider of data.sliders) {
      this.given.set(slider.place, slider.start);
    }
    this.program = orreryProgram({
      ...helpers,
      given: (place, own) => this.given.get(place) ?? own,
      clockAt: (index, seconds) => this.clocks[index].ticksAt(this.tickOf(seconds)) / data.fps,
      handedAt: (seconds, holder, node) => this.offsetFromHolder(seconds, holder, node),
    });
  }

  /** A time within a millionth of a frame is that frame. */
  tickOf(seconds: number): number {
    const tick = seconds * this.data.fps;
    return Math.abs(tick - Math.round(tick)) <= 1e-6 ? Math.round(tick) : tick;
  }

  /** By slot, in the world. */
  poseAt(tick: number): Factor[] {
    let pose = this.poses.get(tick);
    if (!pose) {
      pose = this.evaluate(tick / this.data.fps);
      if (this.poses.size * pose.length > mostKeptMatrices) {
        this.poses.clear();
      }
      this.poses.set(tick, pose);
    }
    return pose;
  }

  /** One node in the frame of another. Null if that has no inverse. */
  transform(node: number, frame: number, tick: number): Matrix4 | null {
    const pose = this.poseAt(tick);
    return inverseOf(pose[frame])?.multiply(pose[node]) ?? null;
  }

  /** In units and in degrees a second. Where the motion turns back at once, the two speeds do not drop. */
  ratesAt(node: number, frame: number, tick: number): { velocity: Vector3; speed: number; turning: number } | null {
    // Baked motion is exact only on whole frames, and keys often end with the timeline.
    const { isBaked, length, fps } = this.data;
    const span = isBaked ? 1 : 1 / 512;
    const first = Math.max(0, isBaked ? Math.floor(tick) - 1 : Math.min(tick - span / 2, length - 1.5 * span));
    const [from, middle, to] = [0, isBaked ? 0 : 0.5, 1].map((share) =>
      this.transform(node, frame, first + share * span),
    );
    if (!from || !middle || !to) {
      return null;
    }
    const [start, halfway, end] = [from, middle, to].map(originOf);
    return {
      speed: ((start.distanceTo(halfway) + halfway.distanceTo(end)) * fps) / span,
      turning: ((degreesBetween(from, middle) + degreesBetween(middle, to)) * fps) / span,
      velocity: end.sub(start).multiplyScalar(fps / span),
    };
  }

  /** So many poses can be worked out for one picture. */
  affordableSamples(wanted: number): number {
    return clamp(Math.floor(mostKeptMatrices / 2 / this.nodes.length), 8, wanted);
  }

  jointsAt(tick: number): number[] {
    return this.program.motions[this.data.motion].joints(tick / this.data.fps);
  }

  givenAt(place: number): number | undefined {
    return this.given.get(place);
  }

  give(place: number, value: number): void {
    this.given.set(place, value);
    this.forget();
  }

  /** It must follow any change of a clock. */
  forget(): void {
    this.poses.clear();
    this.offsets.clear();
    this.version += 1;
  }

  /** One of the formulas of the step's caption and goal. */
  formulaAt(index: number, tick: number): number {
    const values = (this.data.step?.named ?? []).map((value) => this.measure(value, tick));
    return this.program.formulas[index](tick / this.data.fps, tick, values);
  }

  htmlAt(text: TextData, tick: number): string {
    const values = text.formulas.map((index) => rounded(this.formulaAt(index, tick), 2));
    return text.pieces.map((piece, index) => piece + (values[index] ?? '')).join('');
  }

  private evaluate(seconds: number): Factor[] {
    const pose = [product(), ...this.program.motions[this.data.motion].pose(seconds)];
    pose.forEach((matrix, slot) => {
      matrix.slot = slot;
    });
    return pose;
  }

  /** At the time of a handover the node still has its earlier frame, which is the first part of its product. */
  private offsetFromHolder(seconds: number, holder: number, node: number): Factor {
    const key = `${seconds} ${node}`;
    let offset = this.offsets.get(key);
    if (!offset) {
      const pose = this.evaluate(seconds);
      offset = named(
        'Handover',
        times(inverseOf(pose[holder]) ?? new Matrix4(), pose[node].parts?.[0] ?? new Matrix4()),
      );
      this.offsets.set(key, offset);
    }
    return offset;
  }

  private measure(value: NamedData, tick: number): number {
    if (value.kind === 'number') {
      return this.given.get(value.place) ?? value.own ?? Number.NaN;
    }
    if (value.kind === 'joint') {
      return this.jointsAt(tick)[value.index];
    }
    const matrix = this.transform(value.node, value.frame, tick);
    if (!matrix) {
      return Number.NaN;
    }
    return value.quantity === 3 ? originOf(matrix).length() : originOf(matrix).getComponent(value.quantity);
  }
}

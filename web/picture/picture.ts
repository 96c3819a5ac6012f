import { Color, Matrix4, Vector2, Vector3 } from 'three';
import type { PaneData, ShapeData } from '../data';
import { axisOf, originOf, times } from '../motion/matrices';
import { range } from '../numbers';
import type { Session } from '../session';
import type { Label } from './labels';
import type { Posed } from './posed';
import type { Projection } from './projection';

/** How a line is drawn. Its width is in pixels. */
export interface Stroke {
  color: Color | string;
  opacity?: number;
  width?: number;
  isDashed?: boolean;
  /** Not hidden by shapes. */
  isOnTop?: boolean;
  /** Where its two ends lie in a disc of radius 1, toward whose rim it fades. */
  fade?: [number, number, number, number];
}

export interface Line {
  from: Vector3;
  to: Vector3;
  stroke: Stroke;
}

export interface DrawnShape {
  slot: number;
  shape: ShapeData;
  paneFromMesh: Matrix4;
  color: Color;
  opacity: number;
  /** It is no part of the scene, and so casts no shadow and takes no tap. */
  isGhost: boolean;
}

export function blend(from: Color | string | number, to: string, share: number): Color {
  return new Color(from).lerp(new Color(to), share);
}

/** One picture in the making. Points and matrices are in the pane's frame. */
export class Picture {
  readonly shapes: DrawnShape[] = [];
  readonly lines: Line[] = [];
  /** The most important first. */
  readonly labels: Label[] = [];
  readonly legend: { color: string; text: string }[] = [];

  constructor(
    readonly session: Session,
    readonly pane: PaneData,
    readonly posed: Posed,
    readonly projection: Projection,
  ) {}

  /** The axis that the grids' plane lies across. */
  get gridNormal(): number {
    return this.pane.gridPlane === 'ground'
      ? this.session.stage.data.up
      : ['yz', 'xz', 'xy'].indexOf(this.pane.gridPlane);
  }

  /** A camera sees nothing of its own grid. */
  get showsOwnGrid(): boolean {
    return this.pane.grid && !this.projection.camera.clip;
  }

  /** The shortest start of the frame's name that tells it from the other frames in view. */
  tagOf(slot: number): string {
    // The world is W in every language, as in textbooks.
    const nameOf = (frame: number): string => (frame === 0 ? 'World' : this.session.nameOf(frame));
    const others = [...this.session.panes.map((pane) => pane.from), ...this.pane.otherGrids]
      .filter((frame) => frame !== slot)
      .map(nameOf);
    const letters = [...nameOf(slot)].slice(0, 10);
    const starts = range(1, letters.length + 1).map((length) => letters.slice(0, length).join(''));
    return starts.find((start) => !others.some((other) => other.startsWith(start))) ?? letters.join('');
  }

  addLine(from: Vector3, to: Vector3, stroke: Stroke): void {
    this.lines.push({ from, to, stroke });
  }

  addArrow(from: Vector3, to: Vector3, stroke: Stroke): void {
    this.addLine(from, to, stroke);
    const tail = this.projection.toPixel(from.clone().lerp(to, 0.75));
    const tip = this.projection.toPixel(to);
    if (!tail || !tip || tail.distanceTo(tip) < 3) {
      return;
    }
    const back = tail.sub(tip).setLength((4 + 2 * (stroke.width ?? 1)) * this.projection.unitsPerPixel(to));
    for (const side of [-0.45, 0.45]) {
      const barb = new Vector3(back.x - side * back.y, -back.y - side * back.x, 0);
      this.addLine(to, barb.applyMatrix4(this.projection.axes).add(to), { ...stroke, isDashed: false });
    }
  }

  /** The true directions and proportions of a frame's axes, at this size on the screen. */
  addSmallAxes(paneFromNode: Matrix4, pixels: number, opacity = 1): void {
    const origin = originOf(paneFromNode);
    const size = (pixels * this.projection.unitsPerPixel(origin)) / (paneFromNode.getMaxScaleOnAxis() || 1);
    this.session.palette.axes.forEach((color, axis) => {
      this.addLine(origin, axisOf(paneFromNode, axis).multiplyScalar(size).add(origin), {
        color,
        opacity,
        width: 2,
        isOnTop: true,
      });
    });
  }

  addShapes(
    slot: number,
    paneFromNode: Matrix4,
    look: { opacity: number; isGhost: boolean; tint?: [string, number] },
  ): void {
    const { shapes } = this.session.stage.nodes[slot];
    for (const shape of shapes) {
      const color = look.tint ? blend(shape.color, ...look.tint) : new Color(shape.color);
      const paneFromMesh = times(paneFromNode, new Matrix4().fromArray(shape.matrix));
      this.shapes.push({
        slot,
        shape,
        paneFromMesh,
        color,
        opacity: look.opacity * shape.opacity,
        isGhost: look.isGhost,
      });
    }
    if (shapes.length === 0 && look.isGhost) {
      this.addSmallAxes(paneFromNode, 16, Math.min(1, 2 * look.opacity));
    }
  }

  addCallout(point: Vector3, title: string, color: string, detail = ''): void {
    const anchor = this.projection.toPixel(point);
    if (anchor) {
      this.labels.push({ anchor, title, color, detail, direction: new Vector2(1, -1), isCallout: true });
    }
  }
}
